package dev.parlor.api.grid;

/**
 * Something that the mouse did at a cell of a grid. Immutable.
 *
 * @since 1.1
 */
public final class MouseInput {
  /**
   * What the mouse did. A later release may add more.
   *
   * @since 1.1
   */
  public enum Gesture {
    /** A button went down. */
    PRESS,
    /** The mouse came to another cell with a button held. */
    DRAG,
    /** A button came up. */
    RELEASE,
    /** The wheel turned away from the player. */
    WHEEL_UP,
    /** The wheel turned towards the player. */
    WHEEL_DOWN
  }

  /**
   * A button of the mouse.
   *
   * @since 1.1
   */
  public enum MouseButton {
    /** The main button. */
    LEFT,
    /** The middle button, or the wheel. */
    MIDDLE,
    /** The other button. */
    RIGHT
  }

  private final Gesture gesture;
  private final MouseButton button;
  private final int column;
  private final int row;

  private MouseInput(Gesture gesture, MouseButton button, int column, int row) {
    this.gesture = gesture;
    this.button = button;
    this.column = column;
    this.row = row;
  }

  /** Returns a gesture at a cell. Columns and rows count from 0. */
  public static MouseInput of(Gesture gesture, MouseButton button, int column, int row) {
    return new MouseInput(gesture, button, column, row);
  }

  /** Returns what the mouse did. */
  public Gesture gesture() {
    return gesture;
  }

  /** Returns the button, which is the middle one for the wheel. */
  public MouseButton button() {
    return button;
  }

  /** Returns the column, which may be outside the grid. */
  public int column() {
    return column;
  }

  /** Returns the row, which may be outside the grid. */
  public int row() {
    return row;
  }

  @Override
  public String toString() {
    return gesture + " " + button + " at " + column + "," + row;
  }
}
