package dev.parlor.racing.odds;

import dev.parlor.api.Texts;
import dev.parlor.api.cards.Suit;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.StringJoiner;

/** Each horse's chance of winning, from 0 to 1. */
public record Chances(double clubs, double diamonds, double hearts, double spades) {
  public static final Chances EVEN = new Chances(0.25, 0.25, 0.25, 0.25);

  /** Chances closer than this differ only by the order in which they were summed. */
  private static final double LEVEL = 1e-10;

  public static Chances of(double[] bySuit) {
    return new Chances(bySuit[0], bySuit[1], bySuit[2], bySuit[3]);
  }

  public double of(Suit horse) {
    return switch (horse) {
      case CLUBS -> clubs;
      case DIAMONDS -> diamonds;
      case HEARTS -> hearts;
      case SPADES -> spades;
      case NONE -> 0;
    };
  }

  /** Returns the first horse with the best chance. */
  public Suit best() {
    Suit best = Suit.CLUBS;
    for (Suit horse : Suit.ALL) {
      if (of(horse) > of(best) + LEVEL) {
        best = horse;
      }
    }
    return best;
  }

  /** Returns the horse whose chance is better than every other's, or {@code NONE}. */
  public Suit favourite() {
    Suit best = best();
    boolean shared = Suit.ALL.stream().anyMatch(s -> s != best && of(s) > of(best) - LEVEL);
    return shared ? Suit.NONE : best;
  }

  /** Returns a chance as a whole percentage, which is 0 or 100 only for a certainty. */
  public String percent(Suit horse) {
    return Texts.percent(of(horse));
  }

  /** Returns the four chances with a fixed number of decimals, the same in every locale. */
  public String format(int decimals, String separator) {
    StringJoiner text = new StringJoiner(separator);
    for (Suit horse : Suit.ALL) {
      text.add(
          new BigDecimal(of(horse)).setScale(decimals, RoundingMode.HALF_EVEN).toPlainString());
    }
    return text.toString();
  }
}
