package dev.parlor.hearts;

import dev.parlor.api.Fact;
import dev.parlor.api.GameInfo;
import dev.parlor.api.Option;
import dev.parlor.api.Options;
import dev.parlor.api.Tally;
import dev.parlor.api.Texts;
import dev.parlor.api.Tool;
import dev.parlor.api.seats.Ranking;
import dev.parlor.api.seats.Seat;
import dev.parlor.api.seats.Seats;
import dev.parlor.api.table.Table;
import dev.parlor.hearts.player.HeartsDeal;
import dev.parlor.hearts.player.HeartsRules;
import dev.parlor.tricks.FourHandedGame;
import dev.parlor.tricks.MatchState;
import dev.parlor.tricks.Passing;
import dev.parlor.tricks.SharedOptions;
import dev.parlor.tricks.Variant;
import dev.parlor.tricks.advise.AdviseTool;
import dev.parlor.tricks.advise.Requests;
import dev.parlor.tricks.search.CardOrder;
import dev.parlor.tricks.search.Deal;
import dev.parlor.tricks.search.Sides;
import java.util.List;
import java.util.stream.Stream;

/** Hearts, against three computer players. */
public final class Hearts extends FourHandedGame {
  static final Texts TEXTS = Texts.of(Hearts.class);

  /** By how many seats to the left the cards go, deal after deal: left, right, across, hold. */
  private static final int[] PASSES = {1, 3, 2, 0};

  @Override
  public GameInfo info() {
    return GameInfo.of("hearts", "Hearts")
        .withSummary(TEXTS.get("summary"))
        .withRules(TEXTS.get("rules"))
        .withNotation(TEXTS.get("notation"))
        .withFamily(TEXTS.get("family"))
        .withOtherNames("Black Lady")
        .withPublisher("parlor")
        .withFeatured()
        .withOptions(
            SharedOptions.level(),
            Option.number("target", TEXTS.get("option.target"), 100, 25, 500),
            SharedOptions.houseRule(TEXTS, "jack"),
            SharedOptions.houseRule(TEXTS, "queen-breaks"),
            SharedOptions.houseRule(TEXTS, "early-points"),
            SharedOptions.houseRule(TEXTS, "moon-subtracts"),
            SharedOptions.houseRule(TEXTS, "no-trick-bonus"),
            SharedOptions.houseRule(TEXTS, "no-passing"),
            SharedOptions.houseRule(TEXTS, "partners"))
        .withPreferences(SharedOptions.pace())
        .withSecretDeal();
  }

  @Override
  protected Seats seats(Table table) {
    return Seats.against(TEXTS.get("west"), TEXTS.get("north"), TEXTS.get("east"));
  }

  @Override
  protected Variant variant(Options options) {
    return new HeartsVariant(
        new HeartsRules(
            options.number("target"),
            options.flag("partners") ? Sides.PARTNERS : Sides.SOLO,
            options.flag("jack"),
            options.flag("queen-breaks"),
            options.flag("early-points"),
            options.flag("moon-subtracts"),
            options.flag("no-trick-bonus")));
  }

  @Override
  protected Table dealOut(Table shuffled) {
    Table table = dealHands(shuffled, Deal.TRICKS, Ranking.NO_TRUMPS, Seat.SOUTH);
    MatchState state = MatchState.of(table);
    int distance = table.options().flag("no-passing") ? 0 : PASSES[state.deals() % PASSES.length];
    Passing passing = Passing.of(HeartsDeal.PASS_SIZE, distance, List.of(Seat.values()));
    MatchState next = state.withNextDeal();
    return refreshed(
        table.withValue(distance == 0 ? next.withFirst(leader(table)) : next.withPassing(passing)));
  }

  @Override
  protected Seat leader(Table table) {
    int two = CardOrder.ACES.id(HeartsRules.TWO_OF_CLUBS);
    return Stream.of(Seat.values())
        .filter(seat -> table.pile(seat.hand()).cards().anyMatch(card -> card == two))
        .findFirst()
        .orElseThrow();
  }

  /** The shell takes a higher score to be better, so the points are a fact and not the score. */
  @Override
  public List<Fact> facts(Table table, Tally tally) {
    MatchState state = MatchState.of(table);
    int points = state.totals(variant(table.options()).sides())[0];
    return List.of(
        Fact.of(TEXTS.get("fact.deal"), state.deals()).withKey("deal"),
        Fact.of(TEXTS.get("fact.points"), points).withKey("points"));
  }

  @Override
  public List<Tool> tools() {
    return List.of(new AdviseTool(Requests::hearts));
  }
}
