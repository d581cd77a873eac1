package dev.parlor.spades;

import dev.parlor.api.Coach;
import dev.parlor.api.GameInfo;
import dev.parlor.api.Option;
import dev.parlor.api.Rng;
import dev.parlor.api.Texts;
import dev.parlor.api.cards.Cards;
import dev.parlor.api.table.Button;
import dev.parlor.api.table.Move;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Run;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableGame;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Partnership Spades. A full trick lies for a step, and is then taken by a tap on its winner. */
public final class Spades extends TableGame {
  static final Texts TEXTS = Texts.of(Spades.class);

  /** Diamonds, clubs, hearts, spades, so that the colours alternate. */
  private static final Comparator<Integer> BY_SUIT =
      Comparator.comparing((Integer card) -> "DCHS".indexOf(Cards.suit(card).letter()))
          .thenComparing(Cards::highRank);

  @Override
  public GameInfo info() {
    return GameInfo.of("spades", "Spades")
        .withSummary(TEXTS.get("summary"))
        .withRules(TEXTS.get("rules"))
        .withNotation(TEXTS.get("notation"))
        .withOptions(Option.number("target", TEXTS.get("option.target"), 200, 50, 1000))
        .withSecretDeal();
  }

  @Override
  protected Table layout(Table bare) {
    Table table =
        bare.with(
            Pile.of("tricks", Role.STOCK, 0, 0).withLabel(TEXTS.get("tricks")).withoutOutline());
    table = seated(table, Seat.SOUTH, 1, 3.1, 3, 2.1);
    table = seated(table, Seat.WEST, 0, 1.6, 2, 1.6);
    table = seated(table, Seat.NORTH, 2.5, 0, 3, 1.1);
    return ScoreSheet.shown(seated(table, Seat.EAST, 5.3, 1.6, 4, 1.6));
  }

  private static Table seated(Table table, Seat seat, double x, double y, double toX, double toY) {
    String own = seat == Seat.SOUTH ? ".own" : "";
    Pile hand = Pile.of(seat.hand, Role.HAND, x, y).withoutOutline();
    Pile place = Pile.of(seat.place, Role.OTHER, toX, toY);
    return table
        .with(hand.withLabel(TEXTS.get("hand" + own, seat.label())))
        .with(place.withLabel(TEXTS.get("place" + own, seat.label())));
  }

  @Override
  protected Table dealOut(Table shuffled) {
    Table table = shuffled;
    for (Seat seat : Seat.values()) {
      table = seat.withTricks(seat.withBid(table, -1), 0).dealFaceDown("tricks", 13, seat.hand);
    }
    table = table.with(Seat.SOUTH.hand, hand -> hand.withFaceDown(0).sorted(BY_SUIT));
    return labelled(Seat.SOUTH.after(table.counter("deals")).toMoveNext(table).plus("deals", 1));
  }

  static boolean isBidding(Table table) {
    return !Seat.toMove(table).hasBid(table);
  }

  static boolean isScored(Table table) {
    return table.pile("tricks").size() == 52;
  }

  @Override
  public List<Button> buttons(Table table) {
    if (isScored(table)) {
      return List.of(Button.of("deal", TEXTS.get("deal"), () -> table.withDealDue(true)));
    }
    Seat seat = Seat.toMove(table);
    return IntStream.rangeClosed(0, isBidding(table) ? 13 : -1)
        .mapToObj(
            bid -> Button.of("bid " + bid, bidLabel(bid), () -> passed(seat.withBid(table, bid))))
        .toList();
  }

  private static String bidLabel(int bid) {
    return bid == 0 ? TEXTS.get("nil") : String.valueOf(bid);
  }

  @Override
  protected boolean canMove(Table table, Run run, Pile target) {
    Seat seat = Seat.toMove(table);
    return run.source().name().equals(seat.hand)
        && target.name().equals(seat.place)
        && target.isEmpty()
        && !isBidding(table)
        && new Trick(table).allows(seat, run.bottom());
  }

  @Override
  protected String whyNotOnto(Table table, Run run, Pile target) {
    if (isBidding(table)) {
      return TEXTS.get("why.turn");
    }
    if (!run.source().name().equals(Seat.SOUTH.hand) || !target.name().equals(Seat.SOUTH.place)) {
      return TEXTS.get("why.place");
    }
    Trick trick = new Trick(table);
    return trick.size() == 0
        ? TEXTS.get("why.broken")
        : TEXTS.get("why.follow", trick.led().label());
  }

  @Override
  protected Table afterMove(Table table, Run run, Pile target) {
    return passed(table);
  }

  private static Table passed(Table table) {
    return labelled(Seat.toMove(table).after(1).toMoveNext(table));
  }

  @Override
  protected Optional<Table> tap(Table full, Pile pile) {
    Trick trick = new Trick(full);
    if (pile.isEmpty() || trick.size() < 4 || !pile.name().equals(trick.winner().place)) {
      return Optional.empty();
    }
    Seat winner = trick.winner();
    Table table = winner.toMoveNext(winner.withTricks(full, winner.tricks(full) + 1));
    for (Seat seat : Seat.values()) {
      table = table.dealFaceDown(seat.place, 1, "tricks");
    }
    return Optional.of(isScored(table) ? ScoreSheet.scored(labelled(table)) : labelled(table));
  }

  /** Writes each player's tricks and bid under their hand, and says what the person is to do. */
  private static Table labelled(Table before) {
    Table table = before;
    for (Seat seat : Seat.values()) {
      String caption =
          seat.hasBid(table)
              ? TEXTS.get("seat", seat.label(), bidLabel(seat.bid(table)), seat.tricks(table))
              : seat.label();
      table = table.with(seat.hand, hand -> hand.withCaption(caption));
    }
    boolean waiting = Seat.toMove(table) != Seat.SOUTH || new Trick(table).size() == 4;
    return table.withMessage(waiting ? "" : TEXTS.get(isBidding(table) ? "say.bid" : "say.play"));
  }

  @Override
  protected boolean isComputersTurn(Table table) {
    return !isScored(table) && (Seat.toMove(table) != Seat.SOUTH || new Trick(table).size() == 4);
  }

  @Override
  public String automaticMove(Table table, Rng rng) {
    return new Tactics(table, legalMoves(table)).choice().move().orElseThrow();
  }

  @Override
  public Optional<Coach<Table>> coach() {
    return Optional.of(
        (history, progress) ->
            new Tactics(history.current(), legalMoves(history.current())).choice());
  }

  @Override
  public String describe(Table before, String text) {
    Optional<Move> move = parse(before, text);
    String who = Seat.toMove(before).label();
    if (move.isEmpty() || isScored(before)) {
      return super.describe(before, text);
    }
    if (isBidding(before)) {
      return TEXTS.get("did.bid", who, super.describe(before, text));
    }
    return move.get()
        .run()
        .map(run -> TEXTS.get("did.play", who, Cards.name(run.bottom())))
        .orElseGet(() -> TEXTS.get("did.take", new Trick(before).winner().label()));
  }

  @Override
  protected boolean isWon(Table table) {
    return ScoreSheet.hasWon(table, Seat.SOUTH);
  }

  @Override
  protected boolean isLost(Table table) {
    return ScoreSheet.hasWon(table, Seat.WEST);
  }
}
