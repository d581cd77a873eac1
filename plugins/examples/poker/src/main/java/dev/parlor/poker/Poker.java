package dev.parlor.poker;

import dev.parlor.api.Coach;
import dev.parlor.api.Fact;
import dev.parlor.api.GameInfo;
import dev.parlor.api.Option;
import dev.parlor.api.Tally;
import dev.parlor.api.Texts;
import dev.parlor.api.table.Button;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Sign;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableGame;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Five-card draw against a pay table. The score is the chips, less any open bet. */
public final class Poker extends TableGame {
  static final Texts TEXTS = Texts.of(Poker.class);
  private static final int CHIPS = 100;

  @Override
  public GameInfo info() {
    return GameInfo.of("poker", "Draw Poker")
        .withSummary(TEXTS.get("summary"))
        .withRules(TEXTS.get("rules"))
        .withNotation(TEXTS.get("notation"))
        .withOptions(Option.number("hands", TEXTS.get("option.hands"), 10, 1, 100))
        .withSecretDeal();
  }

  @Override
  protected Table layout(Table bare) {
    Table table =
        bare.with(Pile.of("s", Role.STOCK, 3, 0))
            .with(Pile.of("d", Role.WASTE, 4, 0))
            .withRow(5, Pile.of("c", Role.CELL, 0, 2.2).withLabel(TEXTS.get("card")));
    return withSigns(table.withScore(CHIPS).withMessage(TEXTS.get("say.bet")), PokerHand.NOTHING);
  }

  /** The first deck is shuffled before the first bet, so it stays on the stock until that bet. */
  @Override
  protected Table dealOut(Table table) {
    return isHolding(table) ? table.dealAround(5, table.piles(Role.CELL)) : table;
  }

  static boolean isHolding(Table table) {
    return table.counter("bet") > 0;
  }

  static boolean isHeld(Table table, Pile card) {
    return table.counter(card.name()) > 0;
  }

  @Override
  public List<Button> buttons(Table table) {
    if (isHolding(table)) {
      return List.of(Button.of("draw", TEXTS.get("draw"), () -> draw(table)));
    }
    return IntStream.of(1, 5, 10)
        .filter(chips -> chips <= table.score())
        .mapToObj(
            chips -> Button.of("bet " + chips, TEXTS.get("bet", chips), () -> bet(table, chips)))
        .toList();
  }

  private Table bet(Table table, int chips) {
    Table withBet =
        table.withCounter("bet", chips).plus("hands", 1).withScore(table.score() - chips);
    Table next = withSigns(withBet.withMessage(TEXTS.get("say.hold")), PokerHand.NOTHING);
    return table.counter("hands") == 0 ? dealOut(next) : next.withDealDue(true);
  }

  @Override
  protected Optional<Table> tap(Table table, Pile pile) {
    return isHolding(table) && pile.role() == Role.CELL
        ? Optional.of(hold(table, pile, !isHeld(table, pile)))
        : Optional.empty();
  }

  private static Table hold(Table table, Pile card, boolean held) {
    return table
        .withCounter(card.name(), held ? 1 : 0)
        .with(card.withLit(held).withCaption(held ? TEXTS.get("held") : ""));
  }

  private static Table draw(Table before) {
    Table table = before;
    for (Pile card : before.piles(Role.CELL)) {
      table =
          isHeld(before, card)
              ? hold(table, card, false)
              : table.dealFaceDown(card.name(), 1, "d").deal("s", 1, card.name());
    }
    PokerHand hand = PokerHand.of(hand(table));
    int paid = hand.pays * table.counter("bet");
    String message =
        paid == 0 ? TEXTS.get("say.nothing") : TEXTS.get("say.paid", TEXTS.get(hand.name()), paid);
    return withSigns(
        table.withCounter("bet", 0).withScore(table.score() + paid).withMessage(message), hand);
  }

  static int[] hand(Table table) {
    return table.piles(Role.CELL).stream().mapToInt(Pile::top).toArray();
  }

  private static Table withSigns(Table table, PokerHand made) {
    Sign pays = Sign.of(TEXTS.get("pays"), 0, 0, 2.6);
    for (PokerHand hand : PokerHand.values()) {
      pays = hand.pays == 0 ? pays : pays.withLine(TEXTS.get(hand.name()), hand.pays);
    }
    String hands = TEXTS.get("chips.of", table.counter("hands"), table.options().number("hands"));
    return table
        .with(pays.withLit(made.pays == 0 ? -1 : made.ordinal()))
        .with(
            Sign.of(TEXTS.get("chips"), 3, 1.2, 1.8)
                .withLine(TEXTS.get("chips.chips"), table.score())
                .withLine(TEXTS.get("chips.bet"), table.counter("bet"))
                .withLine(TEXTS.get("chips.hand"), hands));
  }

  /** Adds the match's result to that of the last hand. */
  @Override
  public Optional<String> message(Table table) {
    long gain = table.score() - CHIPS;
    String result =
        TEXTS.get(gain > 0 ? "end.up" : gain < 0 ? "end.down" : "end.even", Math.abs(gain));
    return isOver(table) ? Optional.of(table.message() + " " + result) : super.message(table);
  }

  @Override
  public List<Fact> facts(Table table, Tally tally) {
    long gain = table.score() - CHIPS;
    String key = gain < 0 ? "lost" : "won";
    return isOver(table)
        ? List.of(Fact.of(TEXTS.get("fact." + key), Math.abs(gain)).withKey(key))
        : List.of();
  }

  @Override
  protected boolean isWon(Table table) {
    return isOver(table) && table.score() > CHIPS;
  }

  @Override
  protected boolean isLost(Table table) {
    return isOver(table);
  }

  private static boolean isOver(Table table) {
    boolean last = table.counter("hands") == table.options().number("hands");
    return !isHolding(table) && (last || table.score() == 0);
  }

  @Override
  public Optional<Coach<Table>> coach() {
    return Optional.of(new BestHoldCoach());
  }
}
