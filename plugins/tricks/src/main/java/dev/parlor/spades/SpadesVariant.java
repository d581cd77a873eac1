package dev.parlor.spades;

import static dev.parlor.spades.Spades.TEXTS;

import dev.parlor.api.cards.Suit;
import dev.parlor.api.seats.Ranking;
import dev.parlor.api.seats.Seat;
import dev.parlor.api.table.Sign;
import dev.parlor.api.table.Table;
import dev.parlor.spades.player.SpadesDeal;
import dev.parlor.spades.player.SpadesPlayer;
import dev.parlor.spades.player.SpadesRules;
import dev.parlor.spades.player.SpadesRules.HouseRule;
import dev.parlor.spades.player.SpadesRules.Result;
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
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The rules of one match of Spades, as the table needs them. */
record SpadesVariant(SpadesRules rules) implements Variant {
  @Override
  public Sides sides() {
    return rules.sides();
  }

  @Override
  public CardOrder order() {
    return rules.order();
  }

  Ranking ranking() {
    long aboveAce = order().deck() & (-2L << CardSets.card(CardSets.SPADES, CardSets.ACE));
    return Ranking.trumps(Suit.SPADES, CardSets.stream(aboveAce).map(order()::id).toArray());
  }

  @Override
  public int winner(int[] totals) {
    return rules.winner(totals);
  }

  /** Returns each side's bags after so many deals. */
  private int[] bags(MatchState state, int deals) {
    return IntStream.range(0, sides().count())
        .map(side -> deals < 1 ? 0 : ((Result) state.sheet().get(deals - 1).get(side)).bagsAfter())
        .toArray();
  }

  /** Returns each seat's bid, or {@link SpadesDeal#NO_BID}. */
  private static int[] bids(MatchState state) {
    return IntStream.range(0, Deal.SEATS)
        .map(seat -> Math.floorMod(seat - state.first().number(), Deal.SEATS))
        .map(turn -> turn < state.bids().size() ? state.bids().get(turn) : SpadesDeal.NO_BID)
        .toArray();
  }

  static String bidLabel(int bid) {
    return SpadesRules.isNil(bid)
        ? TEXTS.get(bid == SpadesRules.NIL ? "nil" : "blind")
        : String.valueOf(bid);
  }

  @Override
  public Deal fresh(MatchState state) {
    return new SpadesDeal(
        rules, state.totalsBefore(sides()), bags(state, state.deals() - 1), state.first().number());
  }

  @Override
  public SeatPlayer player(MatchState state, SeatView view) {
    return new SpadesPlayer(
        rules, state.totalsBefore(sides()), bags(state, state.deals() - 1), view);
  }

  @Override
  public List<SideScore> score(MatchState state) {
    return IntStream.range(0, sides().count())
        .<SideScore>mapToObj(side -> result(state, side))
        .toList();
  }

  private Result result(MatchState state, int side) {
    int[] bids = Arrays.stream(bids(state)).map(bid -> Math.max(SpadesRules.NIL, bid)).toArray();
    return rules.score(side, bids, state.taken(order()), bags(state, state.deals() - 1)[side]);
  }

  @Override
  public String refusal(Deal deal) {
    boolean lowClub = deal.gone == 0 && rules.has(HouseRule.LOW_CLUB);
    return TEXTS.get(!deal.isPlaying() ? "why.bidding" : lowClub ? "why.club" : "why.broken");
  }

  @Override
  public String reason(Deal known, Plan plan) {
    return new SpadesReasons((SpadesDeal) known).of(plan.choice());
  }

  @Override
  public String caption(MatchState state, Seat seat) {
    int bid = bids(state)[seat.number()];
    int tricks = state.tricks().takenBy(seat).size();
    if (bid == SpadesDeal.NO_BID) {
      return state.name(seat);
    }
    String key =
        bid == SpadesRules.BLIND_NIL ? "seat.blind" : bid == SpadesRules.NIL ? "seat.nil" : "seat";
    return TEXTS.get(key, state.name(seat), bid, tricks);
  }

  @Override
  public Sign standings(MatchState state) {
    Sign sign =
        ScoreSigns.corner(rules.target())
            .withHeadings("", TEXTS.get("tricks"), TEXTS.get("part.bags"), TEXTS.get("total"));
    int[] totals = state.totals(sides());
    int[] bags = bags(state, state.sheet().size());
    for (int side = 0; side < totals.length; side++) {
      Result now = result(state, side);
      String tricks = state.bids().size() < Deal.SEATS ? "" : now.made() + "/" + now.bid();
      sign =
          sign.withRow(ScoreSigns.sideName(state, sides(), side), tricks, bags[side], totals[side]);
    }
    return sign;
  }

  @Override
  public Map<String, String> parts(SideScore score) {
    Result own = (Result) score;
    Map<String, String> parts = new LinkedHashMap<>();
    parts.put(TEXTS.get("tricks"), TEXTS.get("part.made", own.made(), own.bid()));
    parts.put(TEXTS.get("part.contract"), String.valueOf(own.contract()));
    parts.put(TEXTS.get("part.nils"), String.valueOf(own.nils()));
    parts.put(TEXTS.get("part.bags"), String.valueOf(own.bags()));
    parts.put(TEXTS.get("part.penalty"), String.valueOf(own.penalty()));
    return parts;
  }

  @Override
  public Table sheet(MatchState state, Table bare) {
    List<String> headings = new ArrayList<>(List.of(TEXTS.get("deal"), ""));
    headings.addAll(parts(state.sheet().get(0).get(0)).keySet());
    headings.addAll(List.of(TEXTS.get("score"), TEXTS.get("total")));
    Sign sign =
        Sign.of(TEXTS.get("sheet", rules.target()), 0, 0, 7.2)
            .withHeadings(headings.toArray(String[]::new));
    for (int deal = 1; deal <= state.sheet().size(); deal++) {
      for (int side = 0; side < sides().count(); side++) {
        SideScore score = state.sheet().get(deal - 1).get(side);
        List<Object> cells =
            new ArrayList<>(
                List.of(side == 0 ? deal : "", ScoreSigns.sideName(state, sides(), side)));
        parts(score).values().forEach(part -> cells.add(part.equals("0") ? "" : part));
        cells.addAll(List.of(score.total(), state.totals(sides(), deal)[side]));
        sign = sign.withRow(cells.toArray());
      }
    }
    return bare.with(sign).withMessage(TEXTS.get("sheet.key"));
  }
}
