package dev.parlor.minesweeper.rules;

import java.util.Optional;

/**
 * Turns buttons going down and up into clicks, as the classic programs do. The window and the
 * replay reader share it, so a recorded game and a live one are counted alike.
 *
 * <p>A cell opens when the left button comes up over it, and a flag goes on when the right one goes
 * down. With both down, the first to come up chords and the second does nothing. That also gives
 * the 1.5 click: flag with the right button, keep it down, and click the left one on a number.
 */
public final class ClickDecoder {
  /** A mouse button. */
  public enum Button {
    LEFT,
    MIDDLE,
    RIGHT
  }

  /**
   * A gesture that counts as one click. It is wasted if the rules do not allow its action.
   *
   * @param leftChord whether it is a chord made with the left button alone
   */
  public record Click(Action action, int cell, boolean leftChord) {}

  private boolean leftChords;
  private boolean questionMarks;
  private boolean left;
  private boolean middle;
  private boolean right;
  private boolean shifted;

  /** The button that is still down has had its effect, so that its release has none. */
  private boolean spent;

  public void setLeftChords(boolean on) {
    leftChords = on;
  }

  public void setQuestionMarks(boolean on) {
    questionMarks = on;
  }

  /** Returns what a right click does to a cell: a flag, perhaps a question mark, then nothing. */
  public static Action marking(Cover cover, boolean questionMarks) {
    boolean asks = cover == Cover.QUESTION || (cover == Cover.FLAG && questionMarks);
    return asks ? Action.MARK : Action.FLAG;
  }

  /** Takes a button going down over a cell, or {@link Size#NOWHERE}. */
  public Optional<Click> press(Button button, boolean shift, Field field, int cell) {
    boolean alone = !left && !middle;
    spent = false;
    switch (button) {
      case LEFT -> {
        left = true;
        shifted = shift;
      }
      case MIDDLE -> middle = true;
      case RIGHT -> right = true;
    }
    if (button == Button.RIGHT && alone && cell != Size.NOWHERE && !field.isOpen(cell)) {
      spent = true;
      return Optional.of(new Click(marking(field.cover(cell), questionMarks), cell, false));
    }
    return Optional.empty();
  }

  /** Takes a button coming up over a cell. Off the board, that cancels the click. */
  public Optional<Click> release(Button button, Field field, int cell) {
    if (!isDown(button)) {
      return Optional.empty();
    }
    boolean chord = isChording();
    boolean counts = !spent && cell != Size.NOWHERE;
    left &= button != Button.LEFT;
    middle &= button != Button.MIDDLE;
    right &= button != Button.RIGHT;
    spent = true;
    if (!counts) {
      return Optional.empty();
    }
    if (chord) {
      return Optional.of(new Click(Action.CHORD, cell, false));
    }
    if (button == Button.RIGHT) {
      // The press was on an open cell, and no chord came of it.
      return field.isOpen(cell)
          ? Optional.of(new Click(Action.FLAG, cell, false))
          : Optional.empty();
    }
    boolean leftChord = leftChords && field.isOpen(cell);
    return Optional.of(new Click(leftChord ? Action.CHORD : Action.OPEN, cell, leftChord));
  }

  /** Forgets the buttons, when their release will not be seen. */
  public void reset() {
    left = false;
    middle = false;
    right = false;
  }

  /** Returns whether a release would open something. */
  public boolean isPushing() {
    return (left || middle) && !spent;
  }

  /** Returns whether a cell shows as pushed in while the pointer is over another, or over it. */
  public boolean pushes(Field field, int pointer, int cell) {
    if (!isPushing() || pointer == Size.NOWHERE || !field.cover(cell).opensOnClick()) {
      return false;
    }
    Size size = field.size();
    int reach = isChording() || (leftChords && field.isOpen(pointer)) ? 1 : 0;
    return Math.abs(size.x(cell) - size.x(pointer)) <= reach
        && Math.abs(size.y(cell) - size.y(pointer)) <= reach;
  }

  private boolean isChording() {
    return middle || (left && (right || shifted));
  }

  public boolean isDown(Button button) {
    return switch (button) {
      case LEFT -> left;
      case MIDDLE -> middle;
      case RIGHT -> right;
    };
  }
}
