package dev.parlor.hearts;

import static dev.parlor.hearts.Hearts.TEXTS;

import dev.parlor.api.seats.Seat;
import dev.parlor.api.table.Sign;
import dev.parlor.api.table.Table;
import dev.parlor.hearts.player.HeartsDeal;
import dev.parlor.hearts.player.HeartsPlayer;
import dev.parlor.hearts.player.HeartsRules;
import dev.parlor.hearts.player.HeartsRules.Parts;
import dev.parlor.tricks.MatchState;
import dev.parlor.tricks.ScoreSigns;
import dev.parlor.tricks.Variant;
import dev.parlor.tricks.search.CardOrder;
import dev.parlor.tricks.search.CardSets;
import dev.parlor.tricks.search.Deal;
import dev.parlor.tricks.search.Plan;
import dev.parlor.tricks.search.SeatPlayer;
import dev.parlor.tricks.search.SeatView;
import dev.parlor.tricks.search.SideScore;
import dev.parlor.tricks.search.Sides;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The rules of one match of Hearts, as the table needs them. */
record HeartsVariant(HeartsRules rules) implements Variant {
  @Override
  public Sides sides() {
    return rules.sides();
  }

  @Override
  public CardOrder order() {
    return CardOrder.ACES;
  }

  @Override
  public int winner(int[] totals) {
    return rules.winner(totals);
  }

  @Override
  public Deal fresh(MatchState state) {
    return new HeartsDeal(rules, state.totalsBefore(sides()), 0, state.first().number());
  }

  @Override
  public SeatPlayer player(MatchState state, SeatView view) {
    int distance = state.passing().isDue() ? state.passing().distance() : 0;
    return new HeartsPlayer(rules, state.totalsBefore(sides()), distance, view);
  }

  @Override
  public List<SideScore> score(MatchState state) {
    long[] taken = state.taken(order());
    return IntStream.range(0, sides().count())
        .<SideScore>mapToObj(side -> rules.score(side, taken))
        .toList();
  }

  @Override
  public String refusal(Deal deal) {
    return TEXTS.get(deal.gone != 0 ? "why.broken" : deal.trick == 0 ? "why.two" : "why.first");
  }

  @Override
  public String reason(Deal known, Plan plan) {
    return new HeartsReasons((HeartsDeal) known, rules).of(plan);
  }

  @Override
  public String caption(MatchState state, Seat seat) {
    int points = points(state.taken(order())[seat.number()]);
    return points == 0 ? state.name(seat) : TEXTS.get("seat", state.name(seat), points);
  }

  private int points(long cards) {
    boolean jack = rules.jack() && CardSets.has(cards, HeartsRules.JACK_OF_DIAMONDS);
    return HeartsRules.penalty(cards) + (jack ? HeartsRules.JACK_POINTS : 0);
  }

  @Override
  public Sign standings(MatchState state) {
    Sign sign = ScoreSigns.corner(rules.target());
    int[] totals = state.totals(sides());
    for (int side = 0; side < totals.length; side++) {
      sign = sign.withLine(ScoreSigns.sideName(state, sides(), side), totals[side]);
    }
    return sign;
  }

  @Override
  public Map<String, String> parts(SideScore score) {
    Parts own = (Parts) score;
    Map<String, String> parts = new LinkedHashMap<>();
    parts.put(TEXTS.get("part.hearts"), String.valueOf(own.hearts()));
    parts.put(TEXTS.get("part.queen"), String.valueOf(own.queen()));
    parts.put(TEXTS.get("part.moon"), String.valueOf(own.moon()));
    parts.put(TEXTS.get("part.jack"), String.valueOf(own.jack()));
    parts.put(TEXTS.get("part.none"), String.valueOf(own.noTricks()));
    return parts;
  }

  @Override
  public Table sheet(MatchState state, Table bare) {
    Sign sign =
        Sign.of(TEXTS.get("sheet", rules.target()), 0, 0, 7.2)
            .withHeadings(
                ScoreSigns.row(
                    TEXTS.get("fact.deal"),
                    sides(),
                    side -> ScoreSigns.sideName(state, sides(), side)));
    for (List<SideScore> deal : state.sheet()) {
      String number = String.valueOf(sign.rows().size() + 1);
      boolean moon = deal.stream().anyMatch(score -> ((Parts) score).moon() != 0);
      sign =
          sign.withRow(
              (Object[])
                  ScoreSigns.row(number, sides(), side -> explained((Parts) deal.get(side), moon)));
    }
    int[] totals = state.totals(sides());
    return bare.with(
            sign.withLit(sign.rows().size())
                .withRow(
                    (Object[])
                        ScoreSigns.row(TEXTS.get("sheet.total"), sides(), side -> totals[side])))
        .withMessage(
            TEXTS.get("sheet.key") + (rules.jack() ? " " + TEXTS.get("sheet.key.jack") : ""));
  }

  /** Returns a score with what made it, such as "♥×4+Q♠ = 17". */
  private String explained(Parts parts, boolean moon) {
    List<String> causes = new ArrayList<>();
    if (moon && parts.moon() == (rules.moonSubtracts() ? -HeartsRules.MOON : 0)) {
      causes.add(TEXTS.get("cause.shot"));
    } else if (parts.moon() != 0) {
      causes.add(TEXTS.get("cause.moon"));
    }
    if (parts.hearts() > 0) {
      causes.add(TEXTS.get("cause.hearts", parts.hearts()));
    }
    if (parts.queen() > 0) {
      causes.add(TEXTS.get("cause.queen"));
    }
    if (parts.jack() != 0) {
      causes.add(TEXTS.get("cause.jack"));
    }
    if (parts.noTricks() != 0) {
      causes.add(TEXTS.get("cause.none"));
    }
    return causes.isEmpty() ? "0" : String.join("+", causes) + " = " + parts.total();
  }
}
