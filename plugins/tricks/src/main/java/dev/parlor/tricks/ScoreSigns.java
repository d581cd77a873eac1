package dev.parlor.tricks;

import static dev.parlor.tricks.FourHandedGame.TEXTS;

import dev.parlor.api.cards.Cards;
import dev.parlor.api.seats.Seat;
import dev.parlor.api.table.Sign;
import dev.parlor.api.table.Table;
import dev.parlor.tricks.search.Deal;
import dev.parlor.tricks.search.SideScore;
import dev.parlor.tricks.search.Sides;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Writes the captions, signs and message on the table, and helps the games with their own signs.
 */
public final class ScoreSigns {
  private ScoreSigns() {}

  /** Returns an empty sign for the top right corner, with the target as its title. */
  public static Sign corner(int target) {
    return Sign.of(TEXTS.get("target", target), 4.8, 0, 2.45);
  }

  /** Returns the name of a side: of its one seat, or "We" and "They". */
  public static String sideName(MatchState state, Sides sides, int side) {
    return sides == Sides.SOLO ? state.name(Seat.of(side)) : TEXTS.get(side == 0 ? "we" : "they");
  }

  /** Returns a first cell, and then one for each side. */
  public static String[] row(String label, Sides sides, IntFunction<Object> cell) {
    Stream<String> cells = IntStream.range(0, sides.count()).mapToObj(cell).map(String::valueOf);
    return Stream.concat(Stream.of(label), cells).toArray(String[]::new);
  }

  /** Returns the table with all its text brought up to date. */
  static Table refreshed(Table before, Variant variant) {
    MatchState state = MatchState.of(before);
    Table table = before.with(variant.standings(state)).withoutSign(TEXTS.get("result"));
    for (Seat seat : Seat.values()) {
      table =
          table
              .with(seat.hand(), hand -> hand.withCaption(variant.caption(state, seat)))
              .with(
                  seat.place(),
                  place -> state.isScored() ? place.withoutOutline() : place.withMark(""));
    }
    return state.isScored()
        ? table.with(result(state, variant)).withMessage(outcome(state, variant))
        : table.withMessage(prompt(table, state));
  }

  /** Explains the deal's score where the tricks lay. A part that is 0 for all is left out. */
  private static Sign result(MatchState state, Variant variant) {
    Sides sides = variant.sides();
    List<SideScore> scores = state.sheet().get(state.deals() - 1);
    List<Map<String, String>> parts = scores.stream().map(variant::parts).toList();
    Sign sign =
        Sign.of(TEXTS.get("result"), 1.95, 1.45, 3.4)
            .withHeadings(row("", sides, side -> sideName(state, sides, side)));
    for (String label : parts.get(0).keySet()) {
      if (parts.stream().anyMatch(own -> !"0".equals(own.get(label)))) {
        sign =
            sign.withRow(
                (Object[]) row(label, sides, side -> parts.get(side).getOrDefault(label, "")));
      }
    }
    return sign.withLit(sign.rows().size())
        .withRow((Object[]) row(TEXTS.get("result.sum"), sides, side -> scores.get(side).total()));
  }

  private static String outcome(MatchState state, Variant variant) {
    int[] totals = state.totals(variant.sides());
    int winner = variant.winner(totals);
    String whose = variant.sides() == Sides.SOLO ? "solo" : "partners";
    if (winner < 0) {
      int points = state.sheet().get(state.deals() - 1).get(0).total();
      return TEXTS.get("say.scored." + whose, points, totals[0]);
    }
    return TEXTS.get(
        (winner == 0 ? "say.won." : "say.lost.") + whose,
        totals[0],
        totals[winner == 0 ? 1 : winner],
        state.name(Seat.of(winner)),
        state.name(Seat.of(winner + 2)));
  }

  private static String prompt(Table table, MatchState state) {
    Passing passing = state.passing();
    boolean own = state.toMove() == Seat.SOUTH && !state.tricks().isFull() && !state.playingOut();
    if (passing.isDue()) {
      String to = state.name(passing.receiver(Seat.SOUTH));
      return own
          ? TEXTS.get("say.pass", passing.size(), to, TEXTS.get("way." + passing.distance()))
          : "";
    }
    String turn =
        !own ? "" : TEXTS.get(state.tricks().open().cards().isEmpty() ? "say.lead" : "say.play");
    Seat giver = passing.giver(Seat.SOUTH);
    if (passing.passedBy(giver).isEmpty() || table.pile(Seat.SOUTH.hand()).size() < Deal.TRICKS) {
      return turn;
    }
    String cards =
        passing.passedBy(giver).stream().map(Cards::shortName).collect(Collectors.joining(" "));
    return (TEXTS.get("say.received", state.name(giver), cards) + " " + turn).strip();
  }
}
