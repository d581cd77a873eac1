package dev.parlor.api.table;

import dev.parlor.api.Options;
import dev.parlor.api.Texts;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The state of a {@link TableGame}: piles, signs, counters, a value of the game's own, a score and
 * a message. Immutable, so each change returns a new table. A method that is given an unknown
 * pile's name throws {@link IllegalArgumentException}.
 *
 * @since 1.0
 */
public final class Table {
  static final Texts TEXTS = Texts.of(Table.class);

  /** A card fills about this much of its column and of its row. */
  private static final double NEAR = 0.79;

  private final Options options;
  private final Pile[] piles;
  private final Extras extras;

  /** What a table holds besides cards, apart so that a move need not copy it. */
  private record Extras(
      Map<String, Integer> counters,
      OptionalLong score,
      String message,
      boolean dealDue,
      List<Sign> signs,
      @Nullable Object value) {}

  private Table(Options options, Pile[] piles, Extras extras) {
    this.options = options;
    this.piles = piles;
    this.extras = extras;
  }

  /** Returns a table with no piles. */
  public static Table of(Options options) {
    return new Table(
        options,
        new Pile[0],
        new Extras(Map.of(), OptionalLong.empty(), "", false, List.of(), null));
  }

  /** Returns the table with this pile added, or in place of the one that has its name. */
  public Table with(Pile pile) {
    int index = indexOf(pile.name());
    Pile[] changed = Arrays.copyOf(piles, piles.length + (index < 0 ? 1 : 0));
    changed[index < 0 ? piles.length : index] = pile;
    return new Table(options, changed, extras);
  }

  /** Returns the table with this sign added, or in place of the one that has its title. */
  public Table with(Sign sign) {
    List<Sign> changed = new ArrayList<>(withoutSign(sign.title()).signs());
    changed.add(sign);
    return withSignsAndValue(List.copyOf(changed), extras.value());
  }

  /** Returns the table with one pile changed. */
  public Table with(String pile, UnaryOperator<Pile> change) {
    return with(change.apply(pile(pile)));
  }

  /**
   * Returns the table without the sign that has this title, if there is one.
   *
   * @since 1.1
   */
  public Table withoutSign(String title) {
    return withSignsAndValue(
        signs().stream().filter(sign -> !sign.title().equals(title)).toList(), extras.value());
  }

  private Table withSignsAndValue(List<Sign> signs, @Nullable Object value) {
    return new Table(
        options,
        piles,
        new Extras(extras.counters(), extras.score(), message(), isDealDue(), signs, value));
  }

  /**
   * Returns the table with a row of empty piles like the given one, a column apart, with a number
   * after each name and label. Four of a pile named {@code t} are {@code t1} to {@code t4}, and
   * four of {@code t5} are {@code t5} to {@code t8}.
   *
   * @throws IllegalArgumentException if one of the names is taken
   */
  public Table withRow(int count, Pile first) {
    Table table = this;
    for (int i = 0; i < count; i++) {
      Pile pile = first.nextInRow(i);
      if (indexOf(pile.name()) >= 0) {
        throw new IllegalArgumentException("The table already has a pile " + pile.name());
      }
      table = table.with(pile);
    }
    return table;
  }

  /** Returns the options of the match. */
  public Options options() {
    return options;
  }

  /** Returns every pile, in the order of the layout. */
  public List<Pile> piles() {
    return Collections.unmodifiableList(Arrays.asList(piles));
  }

  /** Returns the piles that have a role, in the order of the layout. */
  public List<Pile> piles(Role role) {
    List<Pile> found = new ArrayList<>();
    for (Pile pile : piles) {
      if (pile.role() == role) {
        found.add(pile);
      }
    }
    return found;
  }

  /** Returns the signs. They are no part of the position. */
  public List<Sign> signs() {
    return extras.signs();
  }

  /** Returns a pile by its name. */
  public Pile pile(String name) {
    int index = indexOf(name);
    if (index < 0) {
      throw new IllegalArgumentException("The table has no pile " + name);
    }
    return piles[index];
  }

  int indexOf(String name) {
    for (int i = 0; i < piles.length; i++) {
      if (piles[i].name().equals(name)) {
        return i;
      }
    }
    return -1;
  }

  /** Returns the number of cards on all the piles that have a role. */
  public int cardsOn(Role role) {
    int count = 0;
    for (Pile pile : piles) {
      count += pile.role() == role ? pile.size() : 0;
    }
    return count;
  }

  /** Returns whether a later pile of the layout has cards, and overlaps this one's place. */
  public boolean isCovered(Pile pile) {
    for (int i = indexOf(pile.name()) + 1; i < piles.length; i++) {
      Pile other = piles[i];
      if (!other.isEmpty()
          && Math.abs(other.x() - pile.x()) < NEAR
          && Math.abs(other.y() - pile.y()) < NEAR) {
        return true;
      }
    }
    return false;
  }

  /** Moves the top cards of a pile to another as a block. They land face up. */
  public Table move(String from, int count, String to) {
    return move(from, pile(from).size() - count, count, to);
  }

  Table move(String from, int index, int count, String to) {
    Pile source = pile(from);
    int[] block = source.slice(index, count);
    return with(source.minus(index, count)).with(to, target -> target.plus(block, true));
  }

  /**
   * Moves some cards, wherever they lie in a pile, to the top of another, in the order given. If
   * they land face down, any cards under them are turned down too.
   *
   * @throws IllegalArgumentException if the pile lacks one of them
   * @since 1.1
   */
  public Table moveCards(String from, int[] cards, String to, boolean faceUp) {
    Pile source = pile(from);
    for (int card : cards) {
      source = source.minusCard(card);
    }
    return with(source).with(to, target -> target.plus(cards, faceUp));
  }

  /** Deals up to so many cards, one by one and face up, from the top of a pile to another. */
  public Table deal(String from, int count, String to) {
    return deal(from, count, to, true);
  }

  /** Deals face up from the stock to each of the piles in turn, until so many cards are out. */
  public Table dealAround(int count, List<Pile> targets) {
    return dealInTurn(count, targets, true);
  }

  /**
   * Deals as {@link #dealAround} does, but face down.
   *
   * @since 1.1
   */
  public Table dealAroundFaceDown(int count, List<Pile> targets) {
    return dealInTurn(count, targets, false);
  }

  private Table dealInTurn(int count, List<Pile> targets, boolean faceUp) {
    Table table = this;
    for (int i = 0; i < count; i++) {
      table = table.deal(stock().name(), 1, targets.get(i % targets.size()).name(), faceUp);
    }
    return table;
  }

  /**
   * Deals as {@link #deal} does, but face down, and any cards under them are turned down too.
   * Dealing a whole waste to the stock this way turns it over.
   */
  public Table dealFaceDown(String from, int count, String to) {
    return deal(from, count, to, false);
  }

  private Table deal(String from, int count, String to, boolean faceUp) {
    Pile source = pile(from);
    int[] dealt = new int[Math.min(count, source.size())];
    Arrays.setAll(dealt, i -> source.card(source.size() - 1 - i));
    Table taken = with(source.minus(source.size() - dealt.length, dealt.length));
    return dealt.length == 0 ? this : taken.with(to, target -> target.plus(dealt, faceUp));
  }

  Pile stock() {
    return piles(Role.STOCK).get(0);
  }

  /** Turns a pile's top card face up, if it has one that is not. */
  public Table turnUp(String name) {
    Pile pile = pile(name);
    return pile.isEmpty() || pile.faceDown() < pile.size()
        ? this
        : with(pile.withFaceDown(pile.size() - 1));
  }

  /**
   * Returns the table as a player sees it: with {@code Cards.HIDDEN} for each face-down card, and
   * without the game's {@link #value}.
   */
  public Table masked() {
    Pile[] shown = new Pile[piles.length];
    Arrays.setAll(shown, i -> piles[i].masked());
    return new Table(options, shown, extras).withSignsAndValue(signs(), null);
  }

  private Table withExtras(
      Map<String, Integer> counters, OptionalLong score, String line, boolean due) {
    return new Table(
        options, piles, new Extras(counters, score, line, due, signs(), extras.value()));
  }

  /** Returns a number that the game keeps, such as the passes made. Each starts at 0. */
  public int counter(String name) {
    return extras.counters().getOrDefault(name, 0);
  }

  Map<String, Integer> counters() {
    return extras.counters();
  }

  /** Returns the table with a counter set. Counters are part of the position. */
  public Table withCounter(String name, int value) {
    Map<String, Integer> changed = new TreeMap<>(extras.counters());
    changed.put(name, value);
    changed.remove(name, 0);
    return withExtras(changed, extras.score(), message(), isDealDue());
  }

  /** Returns the table with an amount added to a counter. */
  public Table plus(String counter, int amount) {
    return withCounter(counter, counter(counter) + amount);
  }

  /**
   * Returns the game's own value.
   *
   * @throws IllegalStateException if the table has none of this type
   * @since 1.1
   */
  public <T> T value(Class<T> type) {
    Object value = extras.value();
    if (value == null || !type.isInstance(value)) {
      throw new IllegalStateException("The table has no value of " + type + "; set one in layout");
    }
    return type.cast(value);
  }

  /**
   * Returns the table with a value of the game's own in place of any earlier one, such as a record
   * of the turn and the bids. It must be immutable, with {@code equals}. It is part of the
   * position, is kept over a deal, and may hold secrets, as it is never shown.
   *
   * @since 1.1
   */
  public Table withValue(Object value) {
    return withSignsAndValue(signs(), value);
  }

  /** Returns the score, which starts at 0. */
  public long score() {
    return extras.score().orElse(0);
  }

  /** Returns the table with a score, which the shell then shows. It is no part of the position. */
  public Table withScore(long score) {
    return withExtras(extras.counters(), OptionalLong.of(score), message(), isDealDue());
  }

  OptionalLong scoreIfAny() {
    return extras.score();
  }

  /** Returns the line for the player, which may be empty. */
  public String message() {
    return extras.message();
  }

  /** Returns the table with a line for the player, which stays until it is changed. */
  public Table withMessage(String line) {
    return withExtras(extras.counters(), extras.score(), line, isDealDue());
  }

  /** Returns whether the cards are to be gathered, shuffled and dealt next. */
  public boolean isDealDue() {
    return extras.dealDue();
  }

  /**
   * Returns the table with a new deal due, or not. A deal clears every pile, and keeps the
   * counters, the value and the score. To deal from a shoe, return the cards that are left from
   * {@code TableGame.deck}.
   */
  public Table withDealDue(boolean due) {
    return withExtras(extras.counters(), extras.score(), message(), due);
  }

  /** Returns the cards, the counters and the game's value, in a compact form. */
  Object position() {
    StringBuilder key = new StringBuilder(96);
    for (Pile pile : piles) {
      for (int i = 0; i < pile.size(); i++) {
        key.append((char) (pile.card(i) + (i < pile.faceDown() ? 128 : 64)));
      }
      key.append('/');
    }
    String cards = key.append(isDealDue() ? "!" : "").append(extras.counters()).toString();
    return extras.value() == null ? cards : List.of(cards, extras.value());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Table that
        && Arrays.equals(piles, that.piles)
        && extras.equals(that.extras)
        && options.equals(that.options);
  }

  @Override
  public int hashCode() {
    return Objects.hash(Arrays.hashCode(piles), extras.counters());
  }

  @Override
  public String toString() {
    return Arrays.toString(piles) + " " + extras;
  }
}
