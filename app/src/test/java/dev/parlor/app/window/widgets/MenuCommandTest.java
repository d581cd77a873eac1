package dev.parlor.app.window.widgets;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.KeyStroke;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MenuCommandTest {
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void shortcutsDifferAndLeavePlainKeysToTheBoards(boolean mac) {
    int menuKey = mac ? InputEvent.META_DOWN_MASK : InputEvent.CTRL_DOWN_MASK;
    List<KeyStroke> shortcuts =
        Stream.of(MenuCommand.values()).flatMap(command -> command.shortcut(mac).stream()).toList();
    assertThat(shortcuts)
        .contains(KeyStroke.getKeyStroke(KeyEvent.VK_Z, menuKey))
        .doesNotHaveDuplicates()
        .allMatch(
            keys ->
                (keys.getModifiers() & menuKey) != 0
                    || (keys.getKeyCode() >= KeyEvent.VK_F1
                        && keys.getKeyCode() <= KeyEvent.VK_F12));
  }
}
