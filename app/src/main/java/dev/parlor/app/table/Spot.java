package dev.parlor.app.table;

import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Run;
import dev.parlor.api.table.Table;

/**
 * Something that can be pointed at: a card, an empty place or a button.
 *
 * @param index of the card from the bottom of its pile, -1 for the empty place, or of the button
 */
public record Spot(String pile, int index) {
  /** The pile name that stands for the buttons. A real pile never has an empty name. */
  private static final String BUTTONS = "";

  /** The top card, or the empty place. */
  public static Spot top(Pile pile) {
    return new Spot(pile.name(), pile.size() - 1);
  }

  public static Spot of(Run run) {
    return new Spot(run.source().name(), run.index());
  }

  public static Spot button(int index) {
    return new Spot(BUTTONS, index);
  }

  public boolean isButton() {
    return pile.equals(BUTTONS);
  }

  public boolean isOn(Pile other) {
    return pile.equals(other.name());
  }

  /** The last card that would be lifted with this one. */
  public Spot endOfRun(Table table) {
    Pile on = table.pile(pile);
    return on.role() == Role.HAND ? this : top(on);
  }

  /** Whether another card would be lifted with this one. */
  public boolean carries(Spot other, Table table) {
    return pile.equals(other.pile) && other.index >= index && other.index <= endOfRun(table).index;
  }
}
