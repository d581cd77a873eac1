package dev.parlor.spades;

import static dev.parlor.spades.Spades.TEXTS;

import dev.parlor.api.table.Sign;
import dev.parlor.api.table.Table;
import java.util.List;

/** The points and bags of the two sides, which are named by South and West. */
final class ScoreSheet {
  private static final int FLOOR = -200;

  private ScoreSheet() {}

  static int points(Table table, Seat side) {
    return table.counter("points " + side.hand);
  }

  private static int bags(Table table, Seat side) {
    return table.counter("bags " + side.hand);
  }

  /** Adds a finished deal to both sides' scores. */
  static Table scored(Table before) {
    Table table = scored(scored(before, Seat.SOUTH), Seat.WEST);
    int ours = points(table, Seat.SOUTH) - points(before, Seat.SOUTH);
    int theirs = points(table, Seat.WEST) - points(before, Seat.WEST);
    return shown(table).withMessage(TEXTS.get("say.scored", ours, theirs));
  }

  private static Table scored(Table table, Seat side) {
    int points = 0;
    int bid = 0;
    int taken = 0;
    int bags = 0;
    for (Seat seat : List.of(side, side.partner())) {
      if (seat.bid(table) == 0) {
        points += seat.tricks(table) == 0 ? 100 : -100;
        bags += seat.tricks(table);
      } else {
        bid += seat.bid(table);
        taken += seat.tricks(table);
      }
    }
    bags += Math.max(0, taken - bid);
    int allBags = bags(table, side) + bags;
    points += (taken >= bid ? 10 : -10) * bid + bags - 100 * (allBags / 10);
    return table.plus("points " + side.hand, points).withCounter("bags " + side.hand, allBags % 10);
  }

  static Table shown(Table table) {
    return table
        .withScore(points(table, Seat.SOUTH))
        .with(
            Sign.of(TEXTS.get("sheet"), 4.8, 0, 2.4)
                .withLine(TEXTS.get("sheet.us"), line(table, Seat.SOUTH))
                .withLine(TEXTS.get("sheet.them"), line(table, Seat.WEST)));
  }

  private static String line(Table table, Seat side) {
    return TEXTS.get("sheet.points", points(table, side), bags(table, side));
  }

  static boolean hasWon(Table table, Seat side) {
    int own = points(table, side);
    int other = points(table, side == Seat.SOUTH ? Seat.WEST : Seat.SOUTH);
    return own > other && (own >= table.options().number("target") || other <= FLOOR);
  }
}
