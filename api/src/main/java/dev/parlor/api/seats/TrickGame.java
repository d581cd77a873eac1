package dev.parlor.api.seats;

import static dev.parlor.api.seats.Seats.TEXTS;

import dev.parlor.api.Rng;
import dev.parlor.api.cards.Cards;
import dev.parlor.api.table.Move;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Run;
import dev.parlor.api.table.ShowButton;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableGame;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * A game of tricks for two to four seats. It lays out the hands, keeps the turn, makes each seat
 * follow suit, gives a trick to its winner, and shows the last trick on request. A subclass gives
 * {@link #info}, {@link #seats}, {@link #dealOut} (by way of {@link #dealHands}) and {@link
 * #isWon}, and {@link #computerMove}.
 *
 * <p>A card is played as {@code h:qs>ps}, or just {@code qs}. A full trick lies for one step, and
 * is then taken by an automatic tap on its winner's place, onto the stock {@link #TAKEN}.
 *
 * @since 1.1
 */
public abstract class TrickGame extends TableGame {
  /** The pile from which the cards are dealt, and on which the tricks end up. */
  public static final String TAKEN = "tricks";

  /** The column and row of each seat's hand, and of its place in the trick. */
  private static final double[][] HANDS = {{1, 3.1}, {0, 1.6}, {2.6, 0}, {5.4, 1.6}};

  private static final double[][] PLACES = {{3.2, 2.1}, {2.2, 1.6}, {3.2, 1.1}, {4.2, 1.6}};

  /** Makes the game, which holds no state. */
  protected TrickGame() {}

  /** Returns who plays. */
  protected abstract Seats seats(Table table);

  /**
   * Returns the play so far. By default it is the table's value. A game that keeps a value of its
   * own puts the tricks in that, and overrides this and {@link #withTricks}.
   */
  protected Tricks tricks(Table table) {
    return table.value(Tricks.class);
  }

  /** Returns the table with the play so far stored in it. */
  protected Table withTricks(Table table, Tricks tricks) {
    return table.withValue(tricks);
  }

  /**
   * Lays out the seats, with the stock at column 0 of row 0. Column 1.2 of that row is left free
   * for a pile of the game's own, such as a trump card, and the corner from column 4.8 for a sign.
   */
  @Override
  protected Table layout(Table bare) {
    Seats seats = seats(bare);
    Table table =
        bare.with(Pile.of(TAKEN, Role.STOCK, 0, 0).withLabel(TEXTS.get("taken")).withoutOutline());
    for (Seat seat : seats.all()) {
      double[] hand = HANDS[seat.number()];
      table = table.with(seats.hand(seat, hand[0], hand[1])).with(place(seats, seat, 0, 0));
    }
    return withTricks(table, Tricks.of(seats, Ranking.NO_TRUMPS));
  }

  private static Pile place(Seats seats, Seat seat, double left, double up) {
    double[] at = PLACES[seat.number()];
    return Pile.of(seat.place(), Role.OTHER, at[0] - left, at[1] - up)
        .withLabel(TEXTS.get(seat == Seat.SOUTH ? "place.own" : "place", seats.name(seat)));
  }

  /** Deals so many cards to each seat, sorts the player's, and starts the play of a deal. */
  protected final Table dealHands(Table table, int count, Ranking ranking, Seat leader) {
    Seats seats = seats(table).withTurn(leader);
    Table dealt =
        seats
            .deal(table, TAKEN, count)
            .with(Seat.SOUTH.hand(), hand -> hand.sorted(ranking.handOrder()));
    return withTricks(dealt, Tricks.of(seats, ranking));
  }

  /**
   * Returns why the seat to move may not play a card of its hand, or nothing if it may. By default
   * it must follow suit. Override it for other rules, and to bar all cards during bids.
   */
  protected Optional<String> objection(Table table, int card) {
    Tricks tricks = tricks(table);
    return tricks.open().isFollowedBy(card, table.pile(tricks.seats().toMove().hand()))
        ? Optional.empty()
        : tricks.open().led().map(suit -> TEXTS.get("why.follow", suit.label()));
  }

  /**
   * Returns the table with what follows from a card played or a trick taken, such as captions or
   * the score of a finished deal.
   */
  protected Table afterStep(Table table) {
    return table;
  }

  /** Returns whether the last trick of a deal has been taken. */
  protected final boolean isPlayedOut(Table table) {
    Tricks tricks = tricks(table);
    return !tricks.taken().isEmpty()
        && tricks.open().cards().isEmpty()
        && table.pile(Seat.SOUTH.hand()).isEmpty();
  }

  private boolean isPlay(Table table, Run run, Pile target) {
    Tricks tricks = tricks(table);
    Seat seat = tricks.seats().toMove();
    return run.source().name().equals(seat.hand())
        && target.name().equals(seat.place())
        && !tricks.isFull();
  }

  @Override
  protected final boolean canMove(Table table, Run run, Pile target) {
    return isPlay(table, run, target) && objection(table, run.bottom()).isEmpty();
  }

  @Override
  protected final String whyNotOnto(Table table, Run run, Pile target) {
    return isPlay(table, run, target)
        ? objection(table, run.bottom()).orElse("")
        : TEXTS.get(isComputersTurn(table) ? "why.turn" : "why.place");
  }

  /** Gives the rule's own reason when a card is refused that was named alone, or clicked. */
  @Override
  public String whyNot(Table table, String move) {
    OptionalInt card = move.matches("[0-9]+") ? OptionalInt.empty() : Cards.tryParse(move);
    Pile hand = table.pile(Seat.SOUTH.hand());
    boolean held =
        hand.cards().skip(hand.faceDown()).anyMatch(own -> card.equals(OptionalInt.of(own)));
    return super.whyNot(table, held ? move + ">" + Seat.SOUTH.place() : move);
  }

  @Override
  protected final Table afterMove(Table table, Run run, Pile target) {
    Tricks tricks = tricks(table).withCard(run.bottom());
    Table played = withTricks(table, tricks);
    return afterStep(
        tricks.isFull()
            ? played.with(tricks.open().winner().place(), pile -> pile.withLit(true))
            : played);
  }

  @Override
  protected Optional<Table> tap(Table full, Pile pile) {
    Tricks tricks = tricks(full);
    if (!tricks.isFull() || !pile.name().equals(tricks.open().winner().place())) {
      return Optional.empty();
    }
    Table table = full.with(pile.withLit(false));
    for (Seat seat : tricks.seats().all()) {
      table = table.dealFaceDown(seat.place(), 1, TAKEN);
    }
    return Optional.of(afterStep(withTricks(table, tricks.withTrickTaken())));
  }

  @Override
  protected boolean isComputersTurn(Table table) {
    Tricks tricks = tricks(table);
    return tricks.isFull() || (tricks.seats().isComputersTurn() && !isPlayedOut(table));
  }

  /** Takes a full trick, and leaves every choice to {@link #computerMove}. */
  @Override
  public String automaticMove(Table table, Rng rng) {
    Tricks tricks = tricks(table);
    return tricks.isFull() ? tricks.open().winner().place() : computerMove(table, rng);
  }

  /**
   * Returns the choice of the seat to move: a button's move, or a card's from {@link #moveFor}. By
   * default it is the first legal move.
   */
  protected String computerMove(Table table, Rng rng) {
    return moves(table).get(0);
  }

  /** Returns the cards that the seat to move may play now, in the order of its hand. */
  public final List<Integer> legalCards(Table table) {
    return legalMoves(table).stream()
        .flatMap(move -> move.run().stream())
        .map(Run::bottom)
        .toList();
  }

  /**
   * Returns the move that plays a card.
   *
   * @throws IllegalArgumentException if it is not among the {@link #legalCards}
   */
  public final String moveFor(Table table, int card) {
    return legalMoves(table).stream()
        .filter(move -> move.run().filter(run -> run.bottom() == card).isPresent())
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException(Cards.name(card) + " may not be played"))
        .text();
  }

  /** Leaves a full trick on the table for longer than a card. */
  @Override
  public Duration pause(Table table) {
    return Duration.ofMillis(tricks(table).isFull() ? 1000 : 400);
  }

  @Override
  public String describe(Table before, String move) {
    Tricks tricks = tricks(before);
    Optional<Move> legal = parse(before, move).filter(found -> found.button().isEmpty());
    if (legal.isPresent() && tricks.isFull()) {
      return TEXTS.get("did.take", tricks.seats().name(tricks.open().winner()));
    }
    String name = tricks.seats().name(tricks.seats().toMove());
    Optional<Run> card = legal.flatMap(Move::run);
    if (card.isPresent()) {
      return TEXTS.get("did.play", name, Cards.name(card.get().bottom()));
    }
    String done = super.describe(before, move);
    return isComputersTurn(before) ? TEXTS.get("did.press", name, done) : done;
  }

  /** Offers the last trick, once there is one, as {@code last} and on the key L. */
  @Override
  public List<ShowButton> showButtons(Table table) {
    return tricks(table).taken().isEmpty()
        ? List.of()
        : List.of(
            ShowButton.of("last", TEXTS.get("last"), progress -> lastTrick(table)).withKey('l'));
  }

  private Table lastTrick(Table table) {
    Seats seats = tricks(table).seats();
    List<Trick> taken = tricks(table).taken();
    Trick trick = taken.get(taken.size() - 1);
    Table shown = Table.of(table.options());
    for (Seat seat : seats.all()) {
      // Spread wider than in play, to leave room for the names.
      Pile place = place(seats, seat, 2.2, 1.1);
      shown =
          shown.with(
              place
                  .withPlace(place.x() * 1.2, place.y() * 1.2)
                  .withCards(0, trick.cardOf(seat))
                  .withCaption(seats.name(seat))
                  .withLit(seat == trick.winner()));
    }
    return shown.withMessage(
        TEXTS.get("last.line", seats.name(trick.seats().get(0)), seats.name(trick.winner())));
  }
}
