package dev.parlor.minesweeper.rules;

/** The names of the options, the preferences and the view's notes. Saved matches hold them. */
public final class OptionKeys {
  public static final String WIDTH = "width";
  public static final String HEIGHT = "height";
  public static final String MINES = "mines";
  public static final String NO_GUESS = "no-guess";
  public static final String LOGIC = "logic";
  public static final String FIRST_CLICK = "first-click";

  public static final String BOMB = "bomb";
  public static final String HIDDEN = "hidden";
  public static final String BORDER = "border";
  public static final String LEFT_CHORD = "left-chord";
  public static final String SWAP_BUTTONS = "swap-buttons";
  public static final String QUESTION_MARKS = "question-marks";

  /** The note for a click that made no move. */
  public static final String WASTED_CLICK = "wasted";

  /** The note for a chord made with the left button alone, which classic rankings do not allow. */
  public static final String LEFT_CHORD_USED = "leftchord";

  private OptionKeys() {}
}
