package dev.parlor.api.cards;

import dev.parlor.api.InputException;
import dev.parlor.api.Texts;
import java.util.Locale;
import java.util.OptionalInt;

/**
 * What a card's id means. {@code id % 13} counts the ranks from the ace, and {@code id / 13} the
 * suits: clubs, diamonds, hearts, spades. So 34 is the nine of hearts, and 49 the jack of spades.
 * 52 and 53 are the jokers.
 *
 * @since 1.0
 */
public final class Cards {
  /** Stands for a face-down card on a masked table. */
  public static final int HIDDEN = -1;

  /** The first joker; the second is the next id. To the rules, neither is red or black. */
  public static final int JOKER = 52;

  /** The {@link #rank} of an ace. */
  public static final int ACE = 1;

  /** The {@link #rank} of a jack. */
  public static final int JACK = 11;

  /** The {@link #rank} of a queen. */
  public static final int QUEEN = 12;

  /** The {@link #rank} of a king. */
  public static final int KING = 13;

  static final Texts TEXTS = Texts.of(Cards.class);

  private static final String RANKS = "A23456789TJQK";

  private static final int LONGEST_WORD = 8;

  private Cards() {}

  /** Returns the id of a rank, from 1 for the ace to 13 for the king, in a real suit. */
  public static int of(int rank, Suit suit) {
    if (rank < ACE || rank > KING || suit == Suit.NONE) {
      throw new IllegalArgumentException("There is no card of rank " + rank + " in " + suit);
    }
    return suit.ordinal() * KING + rank - 1;
  }

  private static boolean isPlain(int card) {
    return card >= 0 && card < JOKER;
  }

  /** Returns the rank as printed: 1 for an ace, up to 13 for a king; 0 outside ids 0 to 51. */
  public static int rank(int card) {
    return isPlain(card) ? card % KING + 1 : 0;
  }

  /** Returns the rank where aces are high: 2 up to 14. */
  public static int highRank(int card) {
    return isAce(card) ? KING + 1 : rank(card);
  }

  /** Returns the suit, which is {@link Suit#NONE} outside ids 0 to 51. */
  public static Suit suit(int card) {
    return isPlain(card) ? Suit.ALL.get(card / KING) : Suit.NONE;
  }

  /** Returns whether the card is a diamond or a heart. */
  public static boolean isRed(int card) {
    return card >= KING && card < 3 * KING;
  }

  /** Returns whether the card is a club or a spade. */
  public static boolean isBlack(int card) {
    return isPlain(card) && !isRed(card);
  }

  /** Returns whether the card is an ace. */
  public static boolean isAce(int card) {
    return rank(card) == ACE;
  }

  /** Returns whether the card is a king. */
  public static boolean isKing(int card) {
    return rank(card) == KING;
  }

  /** Returns whether the card is one of the two jokers. */
  public static boolean isJoker(int card) {
    return card == JOKER || card == JOKER + 1;
  }

  /** Returns whether a card is one rank lower than the card under it, in the other colour. */
  public static boolean buildsDownAlternating(int under, int card) {
    return isPlain(card) && rank(under) == rank(card) + 1 && isRed(under) != isRed(card);
  }

  /** Returns whether a card is one rank higher than the card under it, in the same suit. */
  public static boolean buildsUpInSuit(int under, int card) {
    return isPlain(under) && suit(under) == suit(card) && card == under + 1;
  }

  /**
   * Returns the rank so many steps above another, where the ace follows the king. A negative number
   * counts down.
   *
   * @since 1.1
   */
  public static int wrappedRank(int rank, int steps) {
    return Math.floorMod(rank - ACE + steps, KING) + ACE;
  }

  /**
   * Returns whether a card is one rank above another, in any suit, where the ace follows the king.
   * It is false for a joker or a hidden card.
   *
   * @since 1.1
   */
  public static boolean buildsUpWrapping(int under, int card) {
    boolean ranked = under >= 0 && under < JOKER && card >= 0 && card < JOKER;
    return ranked && rank(card) == wrappedRank(rank(under), 1);
  }

  /** Returns the rank as a card's corner shows it: A, 2 to 10, J, Q, K; * for a joker, or ?. */
  public static String rankIndex(int card) {
    if (!isPlain(card)) {
      return isJoker(card) ? "*" : "?";
    }
    return rank(card) == 10 ? "10" : RANKS.substring(rank(card) - 1, rank(card));
  }

  /** Returns "Ace", "2" to "10", "Jack", "Queen", "King", "Joker" or "Hidden". */
  public static String rankName(int card) {
    return TEXTS.get(isJoker(card) ? "rank.joker" : "rank." + rank(card));
  }

  /** Returns the name within a sentence, such as "queen of hearts" or "face-down card". */
  public static String name(int card) {
    if (!isPlain(card)) {
      return TEXTS.get(isJoker(card) ? "name.joker" : "name.hidden");
    }
    return TEXTS.get("name", rankName(card), suit(card).label()).toLowerCase(Locale.ROOT);
  }

  /** Returns the rank and the suit's symbol, such as {@code 10♥}. */
  public static String shortName(int card) {
    return rankIndex(card) + suit(card).symbol();
  }

  /**
   * Returns the suit's letter and the rank's first character: {@code SA}, or {@code H1} for ten.
   */
  public static String twoCharacters(int card) {
    return suit(card).letter() + rankIndex(card).substring(0, 1);
  }

  /** Returns the suit, rank and id, such as {@code Clubs : 10 (id: 09)}. */
  public static String longForm(int card) {
    String id = (card >= 0 && card < 10 ? "0" : "") + card;
    return TEXTS.get("long", suit(card).label(), rankName(card), id);
  }

  /**
   * Reads an id up to 53, or a name in any letter case: {@code AS}, {@code 10h}, {@code Th}, {@code
   * Q♦}, or with the suit first, {@code SA} and {@code H1}.
   *
   * @throws InputException that quotes the text, if it is no card
   */
  public static int parse(String typed) {
    return tryParse(typed)
        .orElseThrow(() -> new InputException(TEXTS.get("bad", InputException.quote(typed))));
  }

  /** Reads a card as {@link #parse} does, or returns nothing. */
  public static OptionalInt tryParse(String typed) {
    if (typed.strip().length() > LONGEST_WORD) {
      // Changing the case of a long word takes quadratic time for some letters.
      return OptionalInt.empty();
    }
    // Phones and web pages put a variation selector after a suit's symbol.
    String word =
        typed.strip().toUpperCase(Locale.ROOT).replace("\uFE0F", "").replace("\uFE0E", "");
    int last = word.length() - 1;
    if (last < 0 || last > 2) {
      return OptionalInt.empty();
    }
    if (word.chars().allMatch(c -> c >= '0' && c <= '9')) {
      int id = Integer.parseInt(word);
      return id <= JOKER + 1 ? OptionalInt.of(id) : OptionalInt.empty();
    }
    int suit = suitIndex(word.charAt(last));
    String rank = word.substring(0, last);
    if (suit < 0) {
      suit = suitIndex(word.charAt(0));
      rank = word.substring(1).equals("1") ? "T" : word.substring(1);
    }
    int index = rank.equals("10") ? 9 : rank.length() == 1 ? RANKS.indexOf(rank) : -1;
    return suit < 0 || index < 0 ? OptionalInt.empty() : OptionalInt.of(suit * KING + index);
  }

  private static int suitIndex(char mark) {
    return "CDHS♣♦♥♠♧♢♡♤".indexOf(mark) % 4;
  }
}
