package dev.parlor.racing.view;

import dev.parlor.racing.night.Prices;
import javax.swing.JTextField;
import javax.swing.text.AttributeSet;
import javax.swing.text.BadLocationException;
import javax.swing.text.PlainDocument;

/** A field for a number of chips. It takes only digits, which leaves the letters to the game. */
final class StakeField extends JTextField {

  StakeField() {
    super(new DigitsOnlyDocument(), "", 4);
    setName("stake");
    setHorizontalAlignment(CENTER);
  }

  long chips() {
    return getText().isEmpty() ? 0 : Long.parseLong(getText());
  }

  void setChips(long chips) {
    if (chips() != chips) {
      setText(String.valueOf(chips));
    }
  }

  private static final class DigitsOnlyDocument extends PlainDocument {
    private static final int MOST = String.valueOf(Prices.LARGEST_STAKE).length();

    @Override
    public void insertString(int at, String text, AttributeSet style) throws BadLocationException {
      if (text.matches("[0-9]+") && getLength() + text.length() <= MOST) {
        super.insertString(at, text, style);
      }
    }
  }
}
