package dev.parlor.api.table;

import dev.parlor.api.CardGame;
import dev.parlor.api.CharGrid;
import dev.parlor.api.InputException;
import dev.parlor.api.Options;
import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.api.Status;
import dev.parlor.api.Tally;
import dev.parlor.api.cards.Decks;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * A game of piles, with each rule stated once. A subclass gives {@link #info}, {@link #layout},
 * {@link #dealOut} and {@link #isWon}, and its moves through {@link #canMove}, {@link #tap} or
 * {@link #buttons}. The move list, notation, drag and drop, keyboard play, text board and hints
 * follow from those.
 *
 * <p>The notation is {@code s} to tap a pile, {@code w>t3} to move a card, {@code t3:2>t5} to move
 * the top two, and {@code h:qs>p} to play a card from a hand. With no count, as many cards go as
 * fit, and a target with no number is the first of its kind that takes them. A face-up card's name
 * may stand for its pile ({@code 7h>8s}), and alone it is a click on that card. A button that takes
 * chosen cards is its word and their names: {@code pass qs ah kh}.
 *
 * @since 1.0
 */
public abstract class TableGame implements CardGame<Table> {

  private static final long SAMPLE_SEED = 7;

  /** Makes the game, which holds no state. */
  protected TableGame() {}

  /**
   * Adds the empty piles to a bare table. If none is a {@link Role#STOCK}, the cards are dealt from
   * an unseen one named {@code deck}.
   */
  protected abstract Table layout(Table table);

  /** Returns the cards to shuffle for the next deal: by default, the 52. */
  protected int[] deck(Table table) {
    return Decks.standard();
  }

  /** Deals, from a table on which the whole deck lies face down on the stock. */
  protected abstract Table dealOut(Table table);

  /**
   * Returns whether a run may be put on a pile. It is asked only of face-up cards and another pile,
   * and only of the top card unless the source is a {@link Role#TABLEAU} or a {@link Role#HAND}.
   */
  protected boolean canMove(Table table, Run run, Pile target) {
    return false;
  }

  /**
   * Returns the table with what follows from moving a run, such as turning up the card under it.
   *
   * @param table with the run already on the target
   * @param target as it stood before
   */
  protected Table afterMove(Table table, Run run, Pile target) {
    return table;
  }

  /** Returns the table after a tap on a pile, as for a draw, or nothing if that is no move. */
  protected Optional<Table> tap(Table table, Pile pile) {
    return Optional.empty();
  }

  /** Returns the buttons that may be pressed now. */
  public List<Button> buttons(Table table) {
    return List.of();
  }

  /**
   * Returns the buttons that only show something. They are offered whoever's turn it is, and after
   * the match has ended.
   *
   * @since 1.1
   */
  public List<ShowButton> showButtons(Table table) {
    return List.of();
  }

  /** Returns whether the player has won. */
  protected abstract boolean isWon(Table table);

  /**
   * Returns whether the player has lost. It is asked only if they have not won. A patience need not
   * say: the shell sees a dead end.
   */
  protected boolean isLost(Table table) {
    return false;
  }

  /**
   * Returns whether the next move is for {@link #automaticMove} to pick. That is a tap, a button or
   * a run like any other, but it may come from a face-down hand. The computer's buttons are never
   * shown.
   */
  protected boolean isComputersTurn(Table table) {
    return false;
  }

  /**
   * Returns how long a table is shown before the computer's move, as for cards to be remembered.
   */
  public Duration pause(Table table) {
    return Duration.ofMillis(400);
  }

  /**
   * Returns the pause for a game that lets the player choose its pace. By default it is {@link
   * #pause(Table)}.
   *
   * @param preferences the player's values of the game's preferences
   * @since 1.1
   */
  public Duration pause(Table table, Options preferences) {
    return pause(table);
  }

  /**
   * Returns a move to a foundation that can never cost the game. The window makes these moves for
   * the player, unless they have turned that off.
   *
   * <p>By default it is the top card of a column or a cell, if {@link #canMove} shows that no card
   * in play could need to lie on it, and that no other card competes for its foundation. Override
   * it to know better, or return nothing if the order of such moves matters in the game.
   *
   * @since 1.1
   */
  public Optional<Move> safeMove(Table table) {
    return SafeMoves.find(this, table);
  }

  /**
   * Guides the shell's search: a table with a higher value is tried sooner. By default it counts
   * cards on the foundations, less face-down cards outside the stock.
   */
  public int promise(Table table) {
    int value = 0;
    for (Pile pile : table.piles()) {
      value += pile.role() == Role.FOUNDATION ? pile.size() : 0;
      value -= pile.role() == Role.STOCK ? 0 : pile.faceDown();
    }
    return value;
  }

  /** Returns every legal move: runs pile by pile, then taps, then buttons. */
  public final List<Move> legalMoves(Table table) {
    return takesMoves(table) ? Notation.all(this, table) : List.of();
  }

  /** Returns the legal move that a text stands for. */
  public final Optional<Move> parse(Table table, String text) {
    return takesMoves(table) ? Notation.parse(this, table, text) : Optional.empty();
  }

  /** Returns the table after a move that was listed or parsed for this same table. */
  public final Table after(Table table, Move move) {
    if (move.run().isPresent()) {
      Run run = move.run().get();
      Pile target = move.target().orElseThrow();
      Table moved = table.move(run.source().name(), run.index(), run.size(), target.name());
      return afterMove(moved, run, target);
    }
    if (move.target().isPresent()) {
      return tap(table, move.target().get()).orElseThrow();
    }
    return move.button().orElseThrow().press(move.chosenCards());
  }

  /**
   * Returns the move for a click on a card, or with index -1 on an empty place. By default it is a
   * tap, or else the run's move to a foundation, onto cards, to an empty column, or anywhere else.
   */
  public Optional<Move> obviousMove(Table table, Pile pile, int index) {
    return ObviousMoves.click(legalMoves(table), pile, index);
  }

  private boolean takesMoves(Table table) {
    Status status = status(table);
    return status == Status.PLAYING || status == Status.AUTOMATIC;
  }

  @Override
  public final Table start(Options options) {
    Table table = layout(Table.of(options));
    if (table.piles(Role.STOCK).isEmpty()) {
      table = table.with(Pile.of("deck", Role.STOCK, 0, 0).withoutOutline());
    }
    return table.withDealDue(true);
  }

  @Override
  public Status status(Table table) {
    if (table.isDealDue()) {
      return Status.DEALING;
    }
    if (isWon(table)) {
      return Status.WON;
    }
    if (isLost(table)) {
      return Status.LOST;
    }
    return isComputersTurn(table) ? Status.AUTOMATIC : Status.PLAYING;
  }

  /** Shuffles the {@link #deck}. The first card of the text is the first to be dealt. */
  @Override
  public String deal(Table table, Rng rng, Progress progress) {
    return Decks.format(Decks.shuffled(deck(table), rng));
  }

  /**
   * Returns one deal under some options, always the same. It is a plain shuffle, so it is quick
   * even where {@link #deal} is slow. The shell measures and pictures the table with it.
   *
   * @since 1.1
   */
  public final Table sampleDeal(Options options) {
    Table start = start(options);
    return dealt(start, Decks.format(Decks.shuffled(deck(start), Rng.of(SAMPLE_SEED))));
  }

  /**
   * Clears every pile, gives it back the caption that it has in the {@link #layout}, puts the deck
   * face down on the stock, and calls {@link #dealOut}. Since 1.1 a game may override it, together
   * with {@link #deal}, for a redeal of only some piles.
   */
  @Override
  @SuppressWarnings("ReferenceEquality") // Only to skip a copy.
  public Table dealt(Table table, String deal) {
    int[] order = Decks.parse(deal, deck(table));
    int[] stock = new int[order.length];
    Arrays.setAll(stock, i -> order[order.length - 1 - i]);
    Table cleared = withFirstCaptions(table).withDealDue(false);
    for (Pile pile : cleared.piles()) {
      Pile bare = (pile.isEmpty() ? pile : pile.withCards(0)).withMarkedCards().withGapsBefore();
      cleared = bare == pile ? cleared : cleared.with(bare);
    }
    return dealOut(cleared.with(cleared.stock().withCards(stock.length, stock)));
  }

  /** A caption does not outlive its deal: each pile gets back the one that the layout gives it. */
  private Table withFirstCaptions(Table table) {
    if (table.piles().stream().allMatch(Pile::isEmpty)) {
      return table;
    }
    Table first = layout(Table.of(table.options()));
    Table reset = table;
    for (Pile pile : table.piles()) {
      String caption = first.indexOf(pile.name()) < 0 ? "" : first.pile(pile.name()).caption();
      reset = reset.with(pile.withCaption(caption));
    }
    return reset;
  }

  @Override
  public String plainDeal(String typed) {
    return Decks.format(Decks.find(typed));
  }

  /** Refuses a text that has the shape of this table's columns, as it is likely to be a board. */
  @Override
  public String plainDeal(String typed, Options options) {
    String deal = plainDeal(typed);
    if (ColumnShape.matches(typed, () -> dealt(start(options), deal))) {
      throw new InputException(Table.TEXTS.get("deal.columns", info().name()));
    }
    return deal;
  }

  @Override
  public final List<String> moves(Table table) {
    List<String> texts = new ArrayList<>();
    for (Move move : legalMoves(table)) {
      texts.add(move.text());
    }
    return texts;
  }

  @Override
  public final Optional<Table> play(Table table, String move) {
    return parse(table, move).map(legal -> after(table, legal));
  }

  @Override
  public final String text(Table table) {
    return TableText.of(table).grid().toString();
  }

  @Override
  public final CharGrid board(Table table, Options preferences) {
    return TableText.of(table).grid();
  }

  /** Says what is wrong with the move's piles, or else asks {@link #whyNotOnto}. */
  @Override
  public String whyNot(Table table, String move) {
    return MoveWording.refusal(this, table, move)
        .orElseGet(() -> Table.TEXTS.get("why.unread", InputException.quote(move)));
  }

  /** Returns a sentence that says why {@link #canMove} said no. */
  protected String whyNotOnto(Table table, Run run, Pile target) {
    return MoveWording.misfit(run, target);
  }

  /**
   * Returns a sentence that says why {@link #tap} gave nothing, such as "Fill every column first."
   *
   * @since 1.1
   */
  protected String whyNotTap(Table table, Pile pile) {
    return Table.TEXTS.get("why.tap", pile.label());
  }

  /** Puts a move into words. It never names a card that is face down both before and after. */
  @Override
  public String describe(Table before, String move) {
    return parse(before, move).map(legal -> MoveWording.describe(this, before, legal)).orElse(move);
  }

  @Override
  public Optional<String> message(Table table) {
    return Optional.of(table.message()).filter(line -> !line.isEmpty());
  }

  /** Returns the tap on the stock, or else the first button that takes no cards. */
  @Override
  public Optional<String> defaultMove(Table table) {
    return parse(table, table.stock().name())
        .map(Move::text)
        .or(
            () ->
                buttons(table).stream()
                    .filter(button -> !button.takesCards())
                    .findFirst()
                    .map(Button::move));
  }

  /** Returns the moves to the foundations, if every card is face up and they alone win. */
  @Override
  public List<String> finish(Table table) {
    return ObviousMoves.finish(this, table);
  }

  @Override
  public OptionalLong score(Table table, Tally tally) {
    return table.scoreIfAny();
  }

  /**
   * Returns the cards, the counters and the value, without the score, message, captions or spreads.
   */
  @Override
  public Object key(Table table) {
    return table.position();
  }
}
