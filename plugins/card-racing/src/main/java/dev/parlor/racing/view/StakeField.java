package dev.parlor.racing.view;

import dev.parlor.racing.night.Prices;
import javax.swing.JTextField;
import javax.swing.text.AttributeSet;
import javax.swing.text.BadLocationException;
import javax.swing.text.PlainDocument;

/** A field for a number of chips. It takes only digits, which leaves the letters to the game. */
final class StakeField extends JTextField {
  private static final long[] STEPS = {
    1,
    2,
    5,
    10,
    15,
    20,
    25,
    30,
    40,
    50,
    75,
    100,
    150,
    200,
    300,
    500,
    1000,
    2000,
    5000,
    10_000,
    20_000,
    50_000,
    100_000,
    200_000,
    500_000,
    Prices.LARGEST_STAKE
  };

  StakeField() {
    super(new DigitsOnlyDocument(), "", 4);
    setName("stake");
    setHorizontalAlignment(CENTER);
  }

  long chips() {
    return getText().isEmpty() ? 0 : Long.parseLong(getText());
  }

  void setChips(long chips) {
    setText(String.valueOf(chips));
  }

  /** Goes up or down to the next round number that a purse allows. */
  void shift(int direction, long purse) {
    long now = chips();
    long next = direction > 0 ? Prices.LARGEST_STAKE : 1;
    for (long step : STEPS) {
      if (direction > 0 ? step > now && step < next : step < now) {
        next = step;
      }
    }
    setChips(Math.max(1, Math.min(next, purse)));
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
