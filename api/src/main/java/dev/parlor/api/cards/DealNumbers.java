package dev.parlor.api.cards;

import dev.parlor.api.InputException;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The numbered shuffles of Microsoft's FreeCell and of PySolFC. Each is given in the order of
 * dealing, as a deal's text is.
 *
 * @since 1.1
 */
public final class DealNumbers {
  private static final Pattern PREFIX =
      Pattern.compile(
          "[\\s\"']*+pysol(?:fc)?\\s*+(?:[:=#]|(?=ms|\\d|$))", Pattern.CASE_INSENSITIVE);

  /** PySolFC skips the first six of these in a number. */
  private static final Pattern SKIPPED = Pattern.compile("[\\s#_.,\\-\"']");

  private static final int MOST_DIGITS = 30;
  private static final int LONGEST_TYPED = 200;
  private static final Pattern DIGITS = Pattern.compile("0*+[0-9]+");
  private static final BigInteger FIRST_TWISTED = BigInteger.valueOf(32_000);
  private static final List<Suit> PYSOL_SUITS =
      List.of(Suit.CLUBS, Suit.SPADES, Suit.HEARTS, Suit.DIAMONDS);

  private DealNumbers() {}

  /** Returns the 52 cards of Microsoft's FreeCell game of a number from 1. */
  public static int[] microsoft(int number) {
    int[] byRank = new int[Cards.JOKER];
    Arrays.setAll(byRank, i -> Cards.of(i / 4 + 1, Suit.ALL.get(i % 4)));
    return linear(byRank, number);
  }

  /** Returns whether a text starts as a PySolFC number does, with {@code pysol:} or the like. */
  public static boolean isPysol(String typed) {
    return PREFIX.matcher(typed).lookingAt();
  }

  /**
   * Returns PySolFC's shuffle of some whole packs, for a text such as {@code pysol:617} or {@code
   * pysol:ms617}.
   *
   * @throws InputException that says what is wrong with the number
   */
  public static int[] pysol(String text, int packs) {
    Matcher prefix = PREFIX.matcher(text);
    String typed = text.substring(prefix.lookingAt() ? prefix.end() : 0).strip();
    String plain =
        typed.length() > LONGEST_TYPED
            ? ""
            : SKIPPED.matcher(typed).replaceAll("").toLowerCase(Locale.ROOT);
    boolean microsoft = plain.startsWith("ms");
    String digits = microsoft ? plain.substring(2) : plain;
    if (digits.length() > MOST_DIGITS
        || !DIGITS.matcher(digits).matches()
        || typed.indexOf('\n') >= 0
        || typed.startsWith("-")) {
      throw new InputException(
          Cards.TEXTS.get("pysol.bad", InputException.quote(typed), MOST_DIGITS));
    }
    BigInteger number = new BigInteger(digits);
    if (microsoft && number.bitLength() >= Integer.SIZE) {
      throw new InputException(Cards.TEXTS.get("pysol.microsoft", number, Integer.MAX_VALUE));
    }
    if (microsoft || number.compareTo(FIRST_TWISTED) < 0) {
      return packs == 1 ? microsoft(number.intValue()) : linear(bySuit(packs), number.intValue());
    }
    MersenneTwister twister = new MersenneTwister(number);
    return drawn(bySuit(packs), bound -> (int) (twister.nextDouble() * bound));
  }

  private static int[] bySuit(int packs) {
    int[] cards = new int[packs * Cards.JOKER];
    Arrays.setAll(cards, i -> Cards.of(i % Cards.KING + 1, PYSOL_SUITS.get(i / Cards.KING % 4)));
    return cards;
  }

  /** Shuffles with the linear generator of Microsoft's C library. */
  private static int[] linear(int[] cards, int number) {
    int[] state = {number};
    return drawn(
        cards,
        bound -> {
          state[0] = (214_013 * state[0] + 2_531_011) & Integer.MAX_VALUE;
          return (state[0] >> 16) % bound;
        });
  }

  /** Picks cards one by one, and fills each hole with the last card that is left. */
  private static int[] drawn(int[] left, IntUnaryOperator pickBelow) {
    int[] dealt = new int[left.length];
    for (int count = left.length; count > 0; count--) {
      int pick = pickBelow.applyAsInt(count);
      dealt[left.length - count] = left[pick];
      left[pick] = left[count - 1];
    }
    return dealt;
  }
}
