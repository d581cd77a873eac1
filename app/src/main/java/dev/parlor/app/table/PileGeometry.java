package dev.parlor.app.table;

import dev.parlor.api.table.Fan;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Table;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Where the piles of a table lie in relation to each other, in columns and rows. */
public final class PileGeometry {
  /** Piles that are nearer than this in both directions overlap. */
  private static final double TOUCHING = 0.86;

  private PileGeometry() {}

  /** The table as it is shown: masked, and mirrored for a left-handed player. */
  public static Table forDisplay(Table state, boolean leftHanded) {
    Table masked = state.masked();
    boolean patience =
        masked.piles(Role.HAND).isEmpty() && !masked.piles(Role.FOUNDATION).isEmpty();
    // Mirroring a game with seats would reverse the direction of play, and signs stay put.
    return leftHanded && patience && masked.signs().isEmpty() ? mirrored(masked) : masked;
  }

  /** The columns move as a block and keep their order, so that digits still count from the left. */
  private static Table mirrored(Table table) {
    double sides = sumOfEnds(visiblePiles(table));
    double columns = sumOfEnds(table.piles(Role.TABLEAU));
    Table mirrored = table;
    for (Pile pile : visiblePiles(table)) {
      double x = pile.role() == Role.TABLEAU ? sides - columns + pile.x() : sides - pile.x();
      double room = roomToTheRight(table, pile);
      if (pile.fan() == Fan.RIGHT && room < Double.POSITIVE_INFINITY) {
        // It still fans to the right, so it starts at the far end of its room.
        x -= Math.min(1, room - 1);
      }
      mirrored = mirrored.with(movedTo(pile, x));
    }
    return mirrored;
  }

  private static double sumOfEnds(List<Pile> piles) {
    return piles.stream().mapToDouble(Pile::x).min().orElse(0)
        + piles.stream().mapToDouble(Pile::x).max().orElse(0);
  }

  private static Pile movedTo(Pile pile, double x) {
    Pile moved =
        Pile.of(pile.name(), pile.role(), x, pile.y())
            .withFan(pile.fan())
            .withSpread(pile.spread())
            .withLabel(pile.label())
            .withCaption(pile.caption())
            .withLit(pile.isLit())
            .withCards(pile.faceDown(), pile.cards().toArray());
    return pile.hasOutline() ? moved.withMark(pile.mark()) : moved.withoutOutline();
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

  /** The columns from a pile to the next in its row, or infinity. */
  public static double roomToTheRight(Table table, Pile pile) {
    return room(table, pile, Pile::x, Pile::y);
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
      if (ahead >= 1 && aside < TOUCHING) {
        room = Math.min(room, ahead);
      }
    }
    return room;
  }
}
