package dev.parlor.app.window.widgets;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.plaf.basic.BasicHTML;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WidgetsTest {
  @ParameterizedTest
  @ValueSource(strings = {"<html><b>bold", "<HTML>x", "<html>\n<i>y"})
  void textThatLooksLikeMarkupStaysText(String text) {
    assertThat(new JLabel(text).getClientProperty(BasicHTML.propertyKey)).isNotNull();
    assertThat(
            List.<JComponent>of(
                Widgets.label(text),
                Widgets.wrapped(text, 10),
                Widgets.button("name", text, () -> {}),
                new JLabel(Widgets.plain(text))))
        .allMatch(widget -> widget.getClientProperty(BasicHTML.propertyKey) == null);
  }

  @Test
  void aWordThatIsLongerThanTheLineIsBrokenAndNotCutOff() {
    Paragraph path = Widgets.wrapped("n".repeat(30), 10);
    assertThat(path.getPreferredSize().height)
        .isEqualTo(3 * Widgets.wrapped("n", 10).getPreferredSize().height);
  }
}
