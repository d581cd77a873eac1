package dev.parlor.app.table;

import dev.parlor.api.Status;
import dev.parlor.api.table.Fan;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableGame;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Where the piles of a table lie in relation to each other, in columns and rows. */
public final class PileGeometry {
  /** Piles that are nearer than this in both directions overlap. */
  private static final double TOUCHING = 0.86;

  private static final int SHORT_FAN = 3;

  private PileGeometry() {}

  /** The table as it is shown: masked, and mirrored for a left-handed player. */
  public static Table forDisplay(Table state, boolean leftHanded) {
    Table masked = state.masked();
    boolean patience =
        masked.piles(Role.HAND).isEmpty()
            && !masked.piles(Role.FOUNDATION).isEmpty()
            && masked.piles(Role.TABLEAU).stream().noneMatch(pile -> pile.fan() == Fan.RIGHT);
    // Mirroring a game with seats would reverse the direction of play, signs stay put, and rows
    // need their room.
    return leftHanded && patience && masked.signs().isEmpty() ? mirrored(masked) : masked;
  }

  /** The columns move as a block and keep their order, so that digits still count from the left. */
  private static Table mirrored(Table table) {
    double sides = sumOfEnds(visiblePiles(table));
    double columns = sumOfEnds(table.piles(Role.TABLEAU));
    Table mirrored = table;
    for (Pile pile : visiblePiles(table)) {
      double x = pile.role() == Role.TABLEAU ? sides - columns + pile.x() : sides - pile.x();
      Pile moved = pile.withPlace(x, pile.y());
      double room = roomAlongRow(table, pile);
      if (pile.fan() == Fan.RIGHT && pile.role() != Role.TABLEAU) {
        if (pile.fansToLeft()) {
          moved = moved.withFan(Fan.RIGHT);
        } else if (room < Double.POSITIVE_INFINITY && pile.spread() <= SHORT_FAN) {
          // A short fan still goes to the right, so it starts at the far end of its room.
          moved = moved.withPlace(x - Math.min(1, room - 1), pile.y());
        } else {
          moved = moved.withFanToLeft();
        }
      }
      mirrored = mirrored.with(moved);
    }
    return mirrored;
  }

  private static double sumOfEnds(List<Pile> piles) {
    return piles.stream().mapToDouble(Pile::x).min().orElse(0)
        + piles.stream().mapToDouble(Pile::x).max().orElse(0);
  }

  /** Every pile but an unseen stock that has been dealt out. */
  public static List<Pile> visiblePiles(Table table) {
    return table.piles().stream()
        .filter(pile -> pile.role() != Role.STOCK || isDrawn(pile))
        .toList();
  }

  public static boolean isDrawn(Pile pile) {
    return !pile.isEmpty() || pile.hasOutline();
  }

  /** The lowest card that is not hidden under others in a squared pile. */
  public static int firstShown(Pile pile) {
    return Math.max(0, pile.size() - (pile.fan() == Fan.NONE ? 1 : pile.spread()));
  }

  /** The columns from a pile to the next one in the direction of its sideways fan, or infinity. */
  public static double roomAlongRow(Table table, Pile pile) {
    return room(table, pile, other -> pile.fansToLeft() ? -other.x() : other.x(), Pile::y);
  }

  /** Whether a table has any button, counting Sort. */
  public static boolean hasButtons(TableGame game, Table table) {
    return DisplayedTable.hasLargeHand(table)
        || (!table.isDealDue() && !game.showButtons(table).isEmpty())
        || (game.status(table) == Status.PLAYING && !game.buttons(table).isEmpty());
  }

  /** The rows from a pile to the next under it, or infinity. */
  public static double roomBelow(Table table, Pile pile) {
    return room(table, pile, Pile::y, Pile::x);
  }

  private static double room(
      Table table, Pile pile, ToDoubleFunction<Pile> along, ToDoubleFunction<Pile> across) {
    double room = Double.POSITIVE_INFINITY;
    for (Pile other : visiblePiles(table)) {
      double ahead = along.applyAsDouble(other) - along.applyAsDouble(pile);
      double aside = Math.abs(across.applyAsDouble(other) - across.applyAsDouble(pile));
      // A hand does not give way to a place that shows nothing.
      if (ahead >= 1 && aside < TOUCHING && (pile.role() != Role.HAND || isDrawn(other))) {
        room = Math.min(room, ahead);
      }
    }
    return room;
  }
}
