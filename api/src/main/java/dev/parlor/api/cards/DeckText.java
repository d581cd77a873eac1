package dev.parlor.api.cards;

import dev.parlor.api.Excerpt;
import dev.parlor.api.InputException;
import dev.parlor.api.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

/** Finds the cards in a text that a person pasted, for {@link Decks#findLines}. */
final class DeckText {
  /** Over fifty times the length of two decks, with room for a mail around them. */
  private static final int MOST_CHARACTERS = 100_000;

  private static final int CODE_LENGTH = 3;

  private DeckText() {}

  static List<int[]> cardsByLine(String text) {
    if (text.length() > MOST_CHARACTERS) {
      // A file of another kind is better described by its first word than by its size.
      cardsByLine(text.substring(0, MOST_CHARACTERS));
      throw new InputException(Cards.TEXTS.get("deck.long", MOST_CHARACTERS));
    }
    if (isPlainIds(text)) {
      return List.of(Decks.parse(text));
    }
    Excerpt excerpt = Excerpt.of(Source.of(text), DeckText::isMostlyCards);
    List<String> lines = excerpt.isEmpty() ? List.of(text) : excerpt.lines();
    List<String> bare = lines.stream().map(DeckText::withoutLabelOrComment).toList();
    List<String> words = words(String.join(" ", bare));
    if (words.isEmpty()) {
      throw new InputException(Cards.TEXTS.get("deck.none"));
    }
    if (areDigitCodes(words)) {
      return List.of(fromDigitCodes(String.join("", words)));
    }
    return bare.stream().map(Decks::parse).filter(cards -> cards.length > 0).toList();
  }

  /** The form in which {@code solve} gets deals by the thousand, which needs no search. */
  private static boolean isPlainIds(String text) {
    int digits = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      digits = c == ' ' ? 0 : digits + 1;
      if (digits == CODE_LENGTH || (c != ' ' && (c < '0' || c > '9'))) {
        return false;
      }
    }
    return true;
  }

  private static List<String> words(String line) {
    List<String> words = new ArrayList<>();
    StringTokenizer tokens = new StringTokenizer(line, Decks.SEPARATORS);
    while (tokens.hasMoreTokens()) {
      words.add(tokens.nextToken());
    }
    return words;
  }

  /**
   * A title such as "Deal 12" has a word that could be a card, but no more of those than others.
   */
  private static boolean isMostlyCards(String line) {
    List<String> words = words(withoutLabelOrComment(line));
    long cards = words.stream().filter(DeckText::couldBeCards).count();
    boolean labelledNumber = line.indexOf(':') >= 0 && words.size() <= 2;
    return !Excerpt.isFiller(line) && !labelledNumber && 2 * cards > words.size();
  }

  private static boolean couldBeCards(String word) {
    return Decks.tryParseCard(word).isPresent()
        || (isDigits(word) && (word.length() <= CODE_LENGTH || word.length() > 4 * CODE_LENGTH))
        || (isDigits(word) && word.length() % CODE_LENGTH == 0 && allAreCodes(word));
  }

  /** Leaves out a label such as "Deal:", and a comment after the cards. */
  private static String withoutLabelOrComment(String line) {
    int comment = line.indexOf(" #");
    String bare = comment > 0 && line.indexOf(':') < comment ? line.substring(0, comment) : line;
    int colon = bare.indexOf(": ");
    return colon > 0 && Character.isLetter(bare.charAt(0)) && bare.indexOf('\n') < 0
        ? bare.substring(colon + 1)
        : bare;
  }

  private static boolean isDigits(String word) {
    return word.chars().allMatch(c -> c >= '0' && c <= '9');
  }

  /** Ids may be padded to three digits too, but no id is above 53, and the code of a six is. */
  private static boolean areDigitCodes(List<String> words) {
    return words.stream().allMatch(DeckText::isDigits)
        && 2 * words.stream().filter(word -> word.length() >= CODE_LENGTH).count() >= words.size()
        && words.stream().mapToInt(String::length).sum() > 4 * CODE_LENGTH
        && !words.stream().allMatch(word -> Cards.tryParse(word).isPresent());
  }

  private static boolean allAreCodes(String digits) {
    for (int at = 0; at < digits.length(); at += CODE_LENGTH) {
      if (cardOfCode(digits, at) < 0) {
        return false;
      }
    }
    return true;
  }

  private static int cardOfCode(String digits, int at) {
    int rank = Integer.parseInt(digits, at, at + 2, 10);
    int suit = digits.charAt(at + 2) - '1';
    return rank < Cards.ACE || rank > Cards.KING || suit < 0 || suit >= Suit.ALL.size()
        ? -1
        : Cards.of(rank, Suit.ALL.get(suit));
  }

  private static int[] fromDigitCodes(String digits) {
    if (digits.length() % CODE_LENGTH != 0) {
      throw new InputException(Cards.TEXTS.get("codes.length", digits.length()));
    }
    int[] cards = new int[digits.length() / CODE_LENGTH];
    for (int i = 0; i < cards.length; i++) {
      int at = i * CODE_LENGTH;
      cards[i] = cardOfCode(digits, at);
      if (cards[i] < 0) {
        throw new InputException(
            Cards.TEXTS.get("codes.bad", i + 1, digits.substring(at, at + CODE_LENGTH)));
      }
    }
    return cards;
  }
}
