package dev.parlor.api.table;

import java.util.function.Supplier;

/**
 * A move that is made with a button, such as a bid. Immutable.
 *
 * @since 1.0
 */
public final class Button {
  private final String move;
  private final String label;
  private final Supplier<Table> result;

  private Button(String move, String label, Supplier<Table> result) {
    this.move = move;
    this.label = label;
    this.result = result;
  }

  /**
   * Returns a button.
   *
   * @param move what is typed for it, in lower case; not the name of a pile
   * @param result the table after it is pressed
   */
  public static Button of(String move, String label, Supplier<Table> result) {
    return new Button(move, label, result);
  }

  /** Returns what is typed for it. */
  public String move() {
    return move;
  }

  /** Returns what is written on it. */
  public String label() {
    return label;
  }

  Table press() {
    return result.get();
  }
}
