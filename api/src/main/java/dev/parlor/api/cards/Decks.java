package dev.parlor.api.cards;

import dev.parlor.api.Excerpt;
import dev.parlor.api.InputException;
import dev.parlor.api.Rng;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.StringTokenizer;
import java.util.stream.IntStream;

/**
 * Decks as arrays of ids, and as deal text. Every method returns a new array.
 *
 * @since 1.0
 */
public final class Decks {
  private static final int MOST_CARDS = 10_000;

  /** Besides separators, the quotes and brackets of a spreadsheet's or a program's list. */
  static final String SEPARATORS = " \t\n\r\f\u00A0\uFEFF\u200B\u001A,;\"'[]";

  private Decks() {}

  /** Returns the 52 cards in order. */
  public static int[] standard() {
    return standard(1);
  }

  /** Returns several standard decks, one after another. */
  public static int[] standard(int decks) {
    return IntStream.range(0, decks * Cards.JOKER).map(i -> i % Cards.JOKER).toArray();
  }

  /** Returns the 52 cards and the two jokers. */
  public static int[] withJokers() {
    return IntStream.range(0, Cards.JOKER + 2).toArray();
  }

  /** Returns a deck without its cards of one rank. */
  public static int[] without(int[] deck, int rank) {
    return Arrays.stream(deck).filter(card -> Cards.rank(card) != rank).toArray();
  }

  /** Returns the cards in a random order, with every order equally likely. */
  public static int[] shuffled(int[] deck, Rng rng) {
    int[] copy = deck.clone();
    rng.shuffle(copy);
    return copy;
  }

  /** Returns the plain deal text: ids with a space between them. */
  public static String format(int[] deck) {
    StringBuilder text = new StringBuilder(3 * deck.length);
    for (int card : deck) {
      (text.isEmpty() ? text : text.append(' ')).append(card);
    }
    return text.toString();
  }

  /**
   * Reads up to 10,000 cards in any form that {@link #tryParseCard} takes, separated by white
   * space, commas or semicolons.
   *
   * @throws InputException that quotes the first word that is no card
   */
  public static int[] parse(String text) {
    int[] ids = plainIds(text);
    return ids.length > 0 ? ids : parseWords(text);
  }

  /**
   * Reads what {@link #format} writes, which a solver is given by the thousand, or returns none.
   */
  private static int[] plainIds(String text) {
    int[] ids = new int[Math.min(MOST_CARDS, text.length() / 2 + 1)];
    int count = 0;
    int digits = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == ' ' && digits > 0 && count + 1 < ids.length) {
        count++;
        digits = 0;
      } else if (c >= '0' && c <= '9' && digits < 2 && ids[count] * 10 + c - '0' < Cards.JOKER) {
        ids[count] = ids[count] * 10 + c - '0';
        digits++;
      } else {
        return new int[0];
      }
    }
    return Arrays.copyOf(ids, digits > 0 ? count + 1 : count);
  }

  private static int[] parseWords(String text) {
    StringTokenizer words = new StringTokenizer(text, SEPARATORS);
    IntStream.Builder cards = IntStream.builder();
    for (int count = 0; words.hasMoreTokens(); count++) {
      if (count == MOST_CARDS) {
        throw new InputException(Cards.TEXTS.get("deck.huge", MOST_CARDS));
      }
      String word = words.nextToken();
      cards.add(tryParseCard(word).orElseGet(() -> Cards.parse(word)));
    }
    return cards.build().toArray();
  }

  /**
   * Reads some order of exactly the expected cards.
   *
   * @throws InputException that gives the number of cards if it is wrong, or else names a card that
   *     is repeated or does not belong, and one that is missing
   */
  public static int[] parse(String text, int[] expected) {
    int[] deck = parse(text);
    if (deck.length != expected.length) {
      throw new InputException(Cards.TEXTS.get("deck.size", deck.length, expected.length));
    }
    int[] wanted = counts(expected);
    int[] found = counts(deck);
    for (int card : deck) {
      if (found[card] > wanted[card]) {
        int missing =
            Arrays.stream(expected).filter(id -> found[id] < wanted[id]).findFirst().orElseThrow();
        String fault = wanted[card] == 0 ? "deck.foreign" : "deck.repeated";
        throw new InputException(
            Cards.TEXTS.get(fault, Cards.name(card), card, Cards.name(missing), missing));
      }
    }
    return deck;
  }

  /**
   * Reads a card of a deck or a board as {@link Cards#tryParse} does, and also {@code 1H} for an
   * ace, as Solvitaire writes it. A typed move never has that form, in which 1 could be a column.
   *
   * @since 1.1
   */
  public static OptionalInt tryParseCard(String word) {
    OptionalInt card = Cards.tryParse(word);
    String bare = word.strip();
    return card.isEmpty() && bare.startsWith("1") ? Cards.tryParse("A" + bare.substring(1)) : card;
  }

  /**
   * Reads a deck as a person pasted it. Text around it is skipped, as by {@link Excerpt}. The cards
   * are as for {@link #parse(String)}, or else three digits each: a rank from 01 to 13, then 1 to 4
   * for clubs, diamonds, hearts and spades.
   *
   * @throws InputException that names what is no card
   * @since 1.1
   */
  public static int[] find(String pasted) {
    return findLines(pasted).stream().flatMapToInt(Arrays::stream).toArray();
  }

  /**
   * Reads a deck as {@link #find} does, and returns the cards of each line.
   *
   * @since 1.1
   */
  public static List<int[]> findLines(String pasted) {
    return DeckText.cardsByLine(pasted);
  }

  private static int[] counts(int[] cards) {
    int[] counts = new int[Cards.JOKER + 2];
    for (int card : cards) {
      counts[card]++;
    }
    return counts;
  }
}
