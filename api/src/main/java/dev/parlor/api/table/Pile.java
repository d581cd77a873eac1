package dev.parlor.api.table;

import dev.parlor.api.cards.Cards;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A named place on the table, with its cards from the bottom up. The lowest of them may lie face
 * down. Immutable.
 *
 * <p>Places are measured in columns and rows, each a card and its gap, and may be fractions. Where
 * piles overlap, the later one in the layout lies on top.
 *
 * @since 1.0
 */
public final class Pile {
  /** The mark of a stock that can be refilled: a turning arrow. */
  public static final String REFILL = "↻";

  /** The mark of a stock that cannot: a cross. */
  public static final String SPENT = "×";

  private static final Pattern NAME = Pattern.compile("[a-z]+[0-9]*");

  private final Place place;
  private final PileStyle style;
  private final int[] cards;
  private final int faceDown;

  private record Place(String name, Role role, double x, double y) {}

  private Pile(Place place, PileStyle style, int[] cards, int faceDown) {
    this.place = place;
    this.style = style;
    this.cards = cards;
    this.faceDown = faceDown;
  }

  /**
   * Returns an empty pile.
   *
   * @param name for moves: lower-case letters and perhaps a number, such as {@code t3}
   * @param x the column, from 0
   * @param y the row, from 0
   */
  public static Pile of(String name, Role role, double x, double y) {
    if (!NAME.matcher(name).matches()) {
      throw new IllegalArgumentException("A pile's name is like s or t3, not " + name);
    }
    String number = name.substring(family(name).length());
    String label = Table.TEXTS.get("role." + role.name().toLowerCase(Locale.ROOT), number).strip();
    Fan fan = role == Role.TABLEAU ? Fan.DOWN : role == Role.HAND ? Fan.RIGHT : Fan.NONE;
    PileStyle style =
        new PileStyle(fan, Integer.MAX_VALUE, label, "", "", false, PileStyle.Details.NONE);
    return new Pile(new Place(name, role, x, y), style, new int[0], 0);
  }

  /** Returns a name without its number. */
  static String family(String name) {
    int end = name.length();
    while (end > 0 && Character.isDigit(name.charAt(end - 1))) {
      end--;
    }
    return name.substring(0, end);
  }

  /** Returns an empty pile like this one, so many columns further on and numbered accordingly. */
  Pile nextInRow(int columns) {
    String family = family(name());
    String digits = name().substring(family.length());
    int number = (digits.isEmpty() ? 1 : Integer.parseInt(digits)) + columns;
    Pile fresh = of(family + number, role(), x() + columns, y());
    boolean ownLabel = !label().equals(of(name(), role(), 0, 0).label());
    String label = ownLabel ? label() + " " + number : fresh.label();
    return fresh
        .styled(fan(), spread(), label, style.mark(), caption(), isLit())
        .withDetails(style.details());
  }

  private Pile styled(
      Fan fan, int spread, String label, @Nullable String mark, String caption, boolean lit) {
    return new Pile(
        place,
        new PileStyle(fan, spread, label, mark, caption, lit, style.details()),
        cards,
        faceDown);
  }

  private Pile withDetails(PileStyle.Details details) {
    return new Pile(place, style.with(details), cards, faceDown);
  }

  /**
   * Returns a copy at another column and row.
   *
   * @since 1.1
   */
  public Pile withPlace(double x, double y) {
    return new Pile(new Place(name(), role(), x, y), style, cards, faceDown);
  }

  /** Returns a copy that is spread in another direction. */
  public Pile withFan(Fan fan) {
    return styled(fan, spread(), label(), style.mark(), caption(), isLit())
        .withDetails(style.details().withLeftwards(false));
  }

  /**
   * Returns a copy that is spread from its place to the left. Its {@link #fan} is then {@link
   * Fan#RIGHT}, which stands for any sideways fan.
   *
   * @since 1.1
   */
  public Pile withFanToLeft() {
    return withFan(Fan.RIGHT).withDetails(style.details().withLeftwards(true));
  }

  /**
   * Returns a copy that shows how many cards it holds, as for a stock.
   *
   * @since 1.1
   */
  public Pile withCount() {
    return withDetails(style.details().withCount());
  }

  /**
   * Returns a copy in which only these cards are marked, such as those received in a pass. A mark
   * shows while its card lies face up in this pile, and a deal clears it.
   *
   * @since 1.1
   */
  public Pile withMarkedCards(int... marked) {
    return marked.length == 0 && style.details().marked().isEmpty()
        ? this
        : withDetails(style.details().withMarked(Arrays.stream(marked)));
  }

  /**
   * Returns a copy whose sideways fan has a gap before each of these face-up cards, as between
   * melds. A deal clears the gaps.
   *
   * @since 1.1
   */
  public Pile withGapsBefore(int... firsts) {
    return firsts.length == 0 && style.details().gaps().isEmpty()
        ? this
        : withDetails(style.details().withGaps(Arrays.stream(firsts)));
  }

  /** Returns a copy in which only so many top cards are fanned, and the rest lie squared. */
  public Pile withSpread(int count) {
    return styled(fan(), Math.max(1, count), label(), style.mark(), caption(), isLit());
  }

  /** Returns a copy with another name within a sentence, such as "column 3" or "your hand". */
  public Pile withLabel(String label) {
    return styled(fan(), spread(), label, style.mark(), caption(), isLit());
  }

  /**
   * Returns a copy whose empty place says what it takes: up to two characters, such as {@code K},
   * {@link #REFILL} or {@link #SPENT}.
   */
  public Pile withMark(String mark) {
    return styled(fan(), spread(), label(), mark, caption(), isLit());
  }

  /** Returns a copy that shows nothing when it is empty. */
  public Pile withoutOutline() {
    return styled(fan(), spread(), label(), null, caption(), isLit());
  }

  /** Returns a copy with a short line written under it. */
  public Pile withCaption(String caption) {
    return styled(fan(), spread(), label(), style.mark(), caption, isLit());
  }

  /** Returns a copy that is highlighted or not, as a held card is. A search ignores it. */
  public Pile withLit(boolean lit) {
    return styled(fan(), spread(), label(), style.mark(), caption(), lit);
  }

  /**
   * Returns a copy that holds these cards, bottom first, with the lowest {@code down} face down.
   */
  public Pile withCards(int down, int... held) {
    Objects.checkIndex(down, held.length + 1);
    return new Pile(place, style, held.clone(), down);
  }

  /** Returns a copy with only so many of the lowest cards face down. */
  public Pile withFaceDown(int count) {
    return new Pile(place, style, cards, Objects.checkIndex(count, cards.length + 1));
  }

  /** Returns a copy with the cards in order, from the bottom up. */
  public Pile sorted(Comparator<Integer> order) {
    int[] sorted = cards().boxed().sorted(order).mapToInt(Integer::intValue).toArray();
    return new Pile(place, style, sorted, faceDown);
  }

  Pile plus(int[] added, boolean faceUp) {
    int[] more = Arrays.copyOf(cards, cards.length + added.length);
    System.arraycopy(added, 0, more, cards.length, added.length);
    return new Pile(place, style, more, faceUp ? faceDown : more.length);
  }

  Pile minus(int index, int count) {
    int[] fewer = Arrays.copyOf(cards, cards.length - count);
    System.arraycopy(cards, index + count, fewer, index, fewer.length - index);
    return new Pile(place, style, fewer, faceDown - Math.max(0, Math.min(count, faceDown - index)));
  }

  Pile minusCard(int card) {
    for (int i = cards.length - 1; i >= 0; i--) {
      if (cards[i] == card) {
        return minus(i, 1);
      }
    }
    throw new IllegalArgumentException("The pile " + name() + " has no " + Cards.name(card));
  }

  int[] slice(int index, int count) {
    Objects.checkFromIndexSize(index, count, cards.length);
    return Arrays.copyOfRange(cards, index, index + count);
  }

  Pile masked() {
    int[] shown = cards.clone();
    Arrays.fill(shown, 0, faceDown, Cards.HIDDEN);
    Pile masked = new Pile(place, style, shown, faceDown);
    if (style.details().marked().isEmpty() && style.details().gaps().isEmpty()) {
      return masked;
    }
    // The id in a mark or a gap would give a face-down card away.
    return masked
        .withMarkedCards(
            IntStream.range(0, size()).filter(this::isMarked).map(this::card).toArray())
        .withGapsBefore(
            IntStream.range(0, size()).filter(this::hasGapBefore).map(this::card).toArray());
  }

  /** Returns the name that moves use. */
  public String name() {
    return place.name();
  }

  /** Returns what the pile is for. */
  public Role role() {
    return place.role();
  }

  /** Returns the column. */
  public double x() {
    return place.x();
  }

  /** Returns the row. */
  public double y() {
    return place.y();
  }

  /** Returns the direction in which it is spread. */
  public Fan fan() {
    return style.fan();
  }

  /** Returns the most top cards that are fanned. */
  public int spread() {
    return style.spread();
  }

  /** Returns its name within a sentence. */
  public String label() {
    return style.label();
  }

  /** Returns what its empty place shows, which may be an empty text. */
  public String mark() {
    return Objects.requireNonNullElse(style.mark(), "");
  }

  /** Returns whether its place is drawn when it is empty. */
  public boolean hasOutline() {
    return style.mark() != null;
  }

  /** Returns the line under it, which may be empty. */
  public String caption() {
    return style.caption();
  }

  /** Returns whether it is highlighted. */
  public boolean isLit() {
    return style.lit();
  }

  /**
   * Returns whether its sideways fan goes to the left.
   *
   * @since 1.1
   */
  public boolean fansToLeft() {
    return style.details().leftwards();
  }

  /**
   * Returns whether it shows how many cards it holds.
   *
   * @since 1.1
   */
  public boolean showsCount() {
    return style.details().counted();
  }

  /**
   * Returns whether the card at a place is face up and marked.
   *
   * @since 1.1
   */
  public boolean isMarked(int index) {
    return index >= faceDown && style.details().marked().contains(cards[index]);
  }

  /**
   * Returns whether the card at a place is face up, with a gap between it and the card under it.
   *
   * @since 1.1
   */
  public boolean hasGapBefore(int index) {
    return index >= Math.max(1, faceDown) && style.details().gaps().contains(cards[index]);
  }

  /** Returns the number of cards. */
  public int size() {
    return cards.length;
  }

  /** Returns whether it has no cards. */
  public boolean isEmpty() {
    return cards.length == 0;
  }

  /** Returns the number of cards, from the bottom, that lie face down. */
  public int faceDown() {
    return faceDown;
  }

  /** Returns a card by its place from the bottom, which is 0. */
  public int card(int index) {
    return cards[index];
  }

  /** Returns the top card, or {@link Cards#HIDDEN}, on which nothing builds, if there is none. */
  public int top() {
    return isEmpty() ? Cards.HIDDEN : cards[cards.length - 1];
  }

  /** Returns the cards from the bottom up. */
  public IntStream cards() {
    return Arrays.stream(cards);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Pile that
        && faceDown == that.faceDown
        && Arrays.equals(cards, that.cards)
        && place.equals(that.place)
        && style.equals(that.style);
  }

  @Override
  public int hashCode() {
    return Objects.hash(name(), faceDown, Arrays.hashCode(cards));
  }

  @Override
  public String toString() {
    return name() + "/" + faceDown + Arrays.toString(cards);
  }
}
