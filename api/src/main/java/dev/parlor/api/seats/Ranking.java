package dev.parlor.api.seats;

import dev.parlor.api.cards.Cards;
import dev.parlor.api.cards.Suit;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Which card beats which in a trick. Aces are high. Immutable.
 *
 * @since 1.1
 */
public final class Ranking {
  /** The highest card of the suit led wins. */
  public static final Ranking NO_TRUMPS = new Ranking(null, List.of());

  /** The suits from left to right in a hand, so that their colours alternate. */
  private static final List<Suit> SHOWN =
      List.of(Suit.DIAMONDS, Suit.CLUBS, Suit.HEARTS, Suit.SPADES);

  private static final int ABOVE_ACE = 15;

  private final @Nullable Suit trumps;
  private final List<Integer> topTrumps;

  private Ranking(@Nullable Suit trumps, List<Integer> topTrumps) {
    this.trumps = trumps;
    this.topTrumps = topTrumps;
  }

  /**
   * Returns the ranking with a suit of trumps.
   *
   * @param topTrumps any cards that count as trumps above the ace, such as jokers, lowest first
   */
  public static Ranking trumps(Suit suit, int... topTrumps) {
    return new Ranking(suit, Arrays.stream(topTrumps).boxed().toList());
  }

  /** Returns the suit that a card counts as. */
  public Suit suit(int card) {
    return trumps != null && topTrumps.contains(card) ? trumps : Cards.suit(card);
  }

  /** Returns whether a card beats the one that is winning a trick. */
  public boolean beats(int card, int winning) {
    return suit(card) == suit(winning) ? height(card) > height(winning) : suit(card) == trumps;
  }

  /** Returns the order in which a hand is held: by suit, and from low to high. */
  public Comparator<Integer> handOrder() {
    return Comparator.comparing((Integer card) -> SHOWN.indexOf(suit(card)))
        .thenComparing(this::height);
  }

  private int height(int card) {
    return topTrumps.contains(card) ? ABOVE_ACE + topTrumps.indexOf(card) : Cards.highRank(card);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Ranking that
        && trumps == that.trumps
        && topTrumps.equals(that.topTrumps);
  }

  @Override
  public int hashCode() {
    return Objects.hash(String.valueOf(trumps), topTrumps);
  }

  @Override
  public String toString() {
    return trumps == null ? "no trumps" : trumps + " " + topTrumps;
  }
}
