package dev.parlor.klondike.format;

import static dev.parlor.klondike.format.Formats.TEXTS;

import dev.parlor.api.Excerpt;
import dev.parlor.api.Imported;
import dev.parlor.api.InputException;
import dev.parlor.api.NumberedFormat;
import dev.parlor.api.Source;
import dev.parlor.api.cards.Cards;
import dev.parlor.api.cards.Suit;
import dev.parlor.api.table.Table;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** PySolFC's deal numbers, written {@code pysol:N} or {@code pysol:msN}. */
final class PysolNumber implements NumberedFormat<Table> {
  private static final Pattern PREFIX =
      Pattern.compile(
          "[\\s\"']*+pysol(?:fc)?\\s*+(?:[:=#]|(?=ms|\\d|$))", Pattern.CASE_INSENSITIVE);

  /** PySolFC skips the first six of these in a number. */
  private static final Pattern SKIPPED = Pattern.compile("[\\s#_.,\\-\"']");

  private static final Pattern MENTION = Pattern.compile("pysol", Pattern.CASE_INSENSITIVE);

  private static final int MOST_DIGITS = 30;
  private static final int LONGEST_TYPED = 200;
  private static final BigInteger FIRST_TWISTED = BigInteger.valueOf(32_000);
  private static final List<Suit> TWISTED_SUITS =
      List.of(Suit.CLUBS, Suit.SPADES, Suit.HEARTS, Suit.DIAMONDS);

  @Override
  public String name() {
    return TEXTS.get("number.name");
  }

  @Override
  public String prefix() {
    return "pysol:";
  }

  @Override
  public Optional<Imported> read(Source source) {
    // A board may have a title that names its number.
    if (!MENTION.matcher(source.head()).find() || PysolBoard.isBoard(source)) {
      return Optional.empty();
    }
    String text = Excerpt.of(source, PysolNumber::couldBeADeal).text();
    Matcher prefix = PREFIX.matcher(text);
    if (!prefix.lookingAt()) {
      return Optional.empty();
    }
    String typed = text.substring(prefix.end()).strip();
    if (typed.length() > LONGEST_TYPED) {
      throw new InputException(TEXTS.get("number.bad", InputException.quote(typed), MOST_DIGITS));
    }
    String plain = SKIPPED.matcher(typed).replaceAll("").toLowerCase(Locale.ROOT);
    boolean microsoft = plain.startsWith("ms");
    String digits = microsoft ? plain.substring(2) : plain;
    boolean readable = digits.matches("[0-9]{1," + MOST_DIGITS + "}") && typed.indexOf('\n') < 0;
    if (!readable || digits.matches("0+") || typed.startsWith("-")) {
      throw new InputException(TEXTS.get("number.bad", InputException.quote(typed), MOST_DIGITS));
    }
    BigInteger number = new BigInteger(digits);
    if (microsoft && number.bitLength() >= Integer.SIZE) {
      throw new InputException(TEXTS.get("number.microsoft", number, Integer.MAX_VALUE));
    }
    boolean small = microsoft || number.compareTo(FIRST_TWISTED) < 0;
    return Optional.of(dealOut(small ? microsoft(number.intValue()) : twisted(number)).toDeal());
  }

  /** A second number or a row of cards is no last word, and leaves doubt about what is meant. */
  private static boolean couldBeADeal(String line) {
    return PREFIX.matcher(line).lookingAt()
        || line.chars().allMatch(c -> Character.isDigit(c) || c == ' ')
        || PysolBoard.isPile(line);
  }

  /** Shuffles with the linear generator of Microsoft's C library, from a deck in order of rank. */
  private static int[] microsoft(int number) {
    int[] cards = new int[52];
    for (int i = 0; i < cards.length; i++) {
      cards[i] = Cards.of(i / 4 + 1, Suit.ALL.get(i % 4));
    }
    int[] state = {number};
    return shuffled(
        cards,
        bound -> {
          state[0] = (214_013 * state[0] + 2_531_011) & Integer.MAX_VALUE;
          return (state[0] >> 16) % bound;
        });
  }

  private static int[] twisted(BigInteger number) {
    int[] cards = new int[52];
    for (int i = 0; i < cards.length; i++) {
      cards[i] = Cards.of(i % Cards.KING + 1, TWISTED_SUITS.get(i / Cards.KING));
    }
    MersenneTwister twister = new MersenneTwister(number);
    return shuffled(cards, bound -> (int) (twister.nextDouble() * bound));
  }

  private static int[] shuffled(int[] cards, IntUnaryOperator pickBelow) {
    for (int i = cards.length - 1; i > 0; i--) {
      int j = pickBelow.applyAsInt(i + 1);
      int held = cards[i];
      cards[i] = cards[j];
      cards[j] = held;
    }
    return cards;
  }

  /** PySolFC deals from the end of the deck, from right to left, and the face-up cards last. */
  private static PileListing dealOut(int[] cards) {
    PileListing board = PileListing.empty();
    int next = cards.length;
    for (int row = 1; row <= PileListing.COLUMNS; row++) {
      int leftmost = row % PileListing.COLUMNS;
      for (int column = PileListing.COLUMNS - 1; column >= leftmost; column--) {
        board.columns().get(column).add(cards[--next]);
      }
    }
    while (next > 0) {
      board.stock().add(cards[--next]);
    }
    return board;
  }
}
