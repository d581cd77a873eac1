package dev.parlor.spades;

import dev.parlor.api.GameInfo;
import dev.parlor.api.Hint;
import dev.parlor.api.Option;
import dev.parlor.api.Options;
import dev.parlor.api.Preset;
import dev.parlor.api.Progress;
import dev.parlor.api.Texts;
import dev.parlor.api.Tool;
import dev.parlor.api.seats.Seat;
import dev.parlor.api.seats.Seats;
import dev.parlor.api.table.Button;
import dev.parlor.api.table.Move;
import dev.parlor.api.table.Table;
import dev.parlor.spades.player.NilPass;
import dev.parlor.spades.player.SpadesDeal;
import dev.parlor.spades.player.SpadesRules;
import dev.parlor.spades.player.SpadesRules.HouseRule;
import dev.parlor.tricks.FourHandedGame;
import dev.parlor.tricks.MatchState;
import dev.parlor.tricks.Passing;
import dev.parlor.tricks.SharedOptions;
import dev.parlor.tricks.advise.AdviseTool;
import dev.parlor.tricks.advise.Requests;
import dev.parlor.tricks.search.CardOrder;
import dev.parlor.tricks.search.CardSets;
import dev.parlor.tricks.search.Deal;
import dev.parlor.tricks.search.Level;
import dev.parlor.tricks.search.Plan;
import dev.parlor.tricks.search.Sides;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** Spades, with a computer partner against two computer rivals. */
public final class Spades extends FourHandedGame {
  static final Texts TEXTS = Texts.of(Spades.class);

  private static final String BID = "bid ";
  private static final String BLIND = BID + "blind";
  private static final String LOOK = "look";

  @Override
  public GameInfo info() {
    Option trumps =
        Option.choice("trumps", TEXTS.get("option.trumps"), "aces")
            .withHelp(TEXTS.get("help.trumps"));
    for (CardOrder order : CardOrder.values()) {
      trumps = trumps.withChoice(key(order), TEXTS.get("trumps." + key(order)));
    }
    List<Option> options = new ArrayList<>();
    options.add(SharedOptions.level());
    options.add(Option.number("target", TEXTS.get("option.target"), 200, 50, 1000));
    Stream.of(HouseRule.values())
        .forEach(rule -> options.add(SharedOptions.houseRule(TEXTS, key(rule))));
    options.add(SharedOptions.houseRule(TEXTS, "solo"));
    options.add(trumps);
    return GameInfo.of("spades", "Spades")
        .withSummary(TEXTS.get("summary"))
        .withRules(TEXTS.get("rules"))
        .withNotation(TEXTS.get("notation"))
        .withFamily(TEXTS.get("family"))
        .withPublisher("parlor")
        .withPredecessor("dev.parlor.spades.Spades")
        .withFeatured()
        .withOptions(options.toArray(Option[]::new))
        .withPresets(
            Preset.of("to-200", TEXTS.get("preset", 200)).with("target", 200),
            Preset.of("to-500", TEXTS.get("preset", 500)).with("target", 500))
        .withPreferences(SharedOptions.pace())
        .withSecretDeal();
  }

  private static String key(Enum<?> value) {
    return value.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  @Override
  protected Seats seats(Table table) {
    return Seats.against(TEXTS.get("west"), TEXTS.get("north"), TEXTS.get("east"));
  }

  @Override
  protected SpadesVariant variant(Options options) {
    Set<HouseRule> house = EnumSet.allOf(HouseRule.class);
    house.removeIf(rule -> !options.flag(key(rule)));
    return new SpadesVariant(
        new SpadesRules(
            options.number("target"),
            options.flag("solo") ? Sides.SOLO : Sides.PARTNERS,
            CardOrder.valueOf(options.text("trumps").toUpperCase(Locale.ROOT)),
            house));
  }

  @Override
  protected Table dealOut(Table shuffled) {
    Seat first = Seat.of(MatchState.of(shuffled).deals());
    Table dealt = dealHands(shuffled, Deal.TRICKS, variant(shuffled.options()).ranking(), first);
    Table table = dealt.withValue(MatchState.of(dealt).withNextDeal());
    return refreshed(mayBidBlind(table, Seat.SOUTH) ? withHandDown(table, Deal.TRICKS) : table);
  }

  private boolean mayBidBlind(Table table, Seat seat) {
    SpadesRules rules = variant(table.options()).rules();
    return rules.allowsBlindNil(
        rules.sides().of(seat.number()), MatchState.of(table).totals(rules.sides()));
  }

  private static Table withHandDown(Table table, int cards) {
    return table.with(Seat.SOUTH.hand(), hand -> hand.withFaceDown(cards));
  }

  private static boolean isBidding(Table table) {
    return MatchState.of(table).deals() > 0 && MatchState.of(table).bids().size() < Deal.SEATS;
  }

  /** Returns whether the player is to bid, and has not yet looked at their cards. */
  private static boolean isUnseen(Table table) {
    return MatchState.of(table).toMove() == Seat.SOUTH
        && table.pile(Seat.SOUTH.hand()).faceDown() > 0;
  }

  @Override
  protected Table refreshed(Table before) {
    MatchState state = MatchState.of(before);
    Table table =
        super.refreshed(before).withScore(state.totals(variant(before.options()).sides())[0]);
    return isBidding(table) && state.toMove() == Seat.SOUTH
        ? table.withMessage(TEXTS.get(isUnseen(table) ? "say.blind" : "say.bid"))
        : table;
  }

  @Override
  public List<Button> buttons(Table table) {
    if (!isBidding(table)) {
      return super.buttons(table);
    }
    List<Button> buttons = new ArrayList<>();
    Seat seat = MatchState.of(table).toMove();
    long legal = known(table).legal();
    if (isUnseen(table)) {
      buttons.add(Button.of(LOOK, TEXTS.get("look"), () -> refreshed(withHandDown(table, 0))));
    } else {
      CardSets.stream(legal).forEach(bid -> buttons.add(bidButton(table, bid)));
    }
    boolean unseen = table.pile(seat.hand()).faceDown() > 0;
    if (unseen && mayBidBlind(table, seat) && CardSets.has(legal, SpadesRules.NIL)) {
      buttons.add(bidButton(table, SpadesRules.BLIND_NIL));
    }
    return buttons;
  }

  private Button bidButton(Table table, int bid) {
    String move = bid == SpadesRules.BLIND_NIL ? BLIND : BID + bid;
    return Button.of(move, SpadesVariant.bidLabel(bid), () -> withBid(table, bid));
  }

  private Table withBid(Table before, int bid) {
    MatchState state = MatchState.of(before).withBid(bid);
    Table table = (isUnseen(before) ? withHandDown(before, 0) : before).withValue(state);
    if (isBidding(table)) {
      return refreshed(table);
    }
    SpadesDeal deal = (SpadesDeal) known(table);
    List<Seat> passers =
        Stream.of(Seat.values()).filter(seat -> deal.passes(seat.number())).toList();
    return refreshed(table.withValue(state.withPassing(Passing.of(NilPass.SIZE, 2, passers))));
  }

  @Override
  protected Hint decide(Table table, Level level, Progress progress) {
    SpadesDeal deal = (SpadesDeal) known(table);
    int seat = MatchState.of(table).toMove().number();
    if (MatchState.of(table).passing().isDue()) {
      String key = SpadesRules.isNil(deal.bid(seat)) ? "hint.pass.nil" : "hint.pass.partner";
      return Hint.of(passMove(table, NilPass.of(deal, seat)), TEXTS.get(key));
    }
    if (!isBidding(table)) {
      return super.decide(table, level, progress);
    }
    if (parse(table, BLIND).isPresent() && deal.wantsBlindNil()) {
      return Hint.of(BLIND, TEXTS.get("hint.blind"));
    }
    if (isUnseen(table)) {
      return Hint.of(LOOK, TEXTS.get("hint.look"));
    }
    Plan plan = player(table).choose(level, progress);
    return Hint.of(BID + plan.choice(), variant(table.options()).reason(deal, plan));
  }

  @Override
  public String describe(Table before, String text) {
    MatchState state = MatchState.of(before);
    return parse(before, text)
        .filter(move -> text.startsWith(BID))
        .flatMap(Move::button)
        .map(bid -> TEXTS.get("did.bid", state.name(state.toMove()), bid.label()))
        .orElseGet(() -> super.describe(before, text));
  }

  @Override
  public String whyNot(Table table, String move) {
    if (!isBidding(table) || !move.matches("bid\\b.*|[0-9]+|nil")) {
      return super.whyNot(table, move);
    }
    return isUnseen(table)
        ? TEXTS.get("why.look")
        : TEXTS.get("why.bid", CardSets.lowest(known(table).legal()));
  }

  @Override
  public List<Tool> tools() {
    return List.of(new AdviseTool(Requests::spades));
  }
}
