package dev.parlor.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Component;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import org.junit.jupiter.api.Test;

class KeyPositionsTest {
  private static KeyEvent pressed(Component on, int modifiers, int code, char shown, char place) {
    KeyEvent event = new KeyEvent(on, KeyEvent.KEY_PRESSED, 0, modifiers, code, shown);
    KeyPositions.rewrite(event, place);
    return event;
  }

  @Test
  void aRussianOrGreekKeyIsTheLatinOneInItsPlace() {
    KeyEvent undo = pressed(new JPanel(), InputEvent.CTRL_DOWN_MASK, 0, '\u001A', 'z');
    assertThat(KeyStroke.getKeyStrokeForEvent(undo)).isEqualTo(KeyStroke.getKeyStroke("ctrl Z"));
    assertThat(pressed(new JPanel(), 0, 0, 'φ', 'f').getKeyChar()).isEqualTo('f');
    assertThat(pressed(new JTextField(), 0, 0, 'я', 'z').getKeyChar()).isEqualTo('я');
  }

  @Test
  void aLatinLayoutKeepsItsOwnLettersAndSigns() {
    assertThat(pressed(new JPanel(), 0, KeyEvent.VK_A, 'a', 'q').getKeyChar()).isEqualTo('a');
    assertThat(pressed(new JPanel(), 0, KeyEvent.VK_COMMA, ',', 'm').getKeyChar()).isEqualTo(',');
    KeyEvent percent = pressed(new JPanel(), InputEvent.SHIFT_DOWN_MASK, KeyEvent.VK_5, '%', '5');
    assertThat(percent.getKeyChar()).isEqualTo('%');
  }

  @Test
  void theTopRowOfAzertyGivesDigits() {
    KeyEvent two = pressed(new JPanel(), 0, 0, 'é', '2');
    assertThat(two.getKeyChar()).isEqualTo('2');
    assertThat(two.getKeyCode()).isEqualTo(KeyEvent.VK_2);
  }
}
