package dev.parlor.patience.kit.format;

import dev.parlor.api.Excerpt;
import dev.parlor.api.InputException;
import dev.parlor.api.Source;
import dev.parlor.api.cards.Cards;
import dev.parlor.api.cards.Decks;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.StringTokenizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The lines of a board as Freecell Solver writes them, read without regard to any game.
 *
 * <pre>
 * Foundations: H-0 C-A D-0 S-0
 * Freecells:  4H  -  -  -
 * : 4C 2C 9C 8C QS
 * :
 * </pre>
 *
 * @param labelled the cards after each label, by the first letter of the piles that it names
 * @param columns the cards of the other lines. {@link Cards#HIDDEN} stands for a dash.
 * @param marked whether a label or a leading colon shows that the text is a board
 */
record BoardListing(Map<String, int[]> labelled, List<int[]> columns, boolean marked) {
  static final String FOUNDATIONS = "f";
  static final String CELLS = "c";
  static final String RESERVES = "r";

  /** Far more than the 52 places and three labels of the largest board. */
  private static final int MOST_LINES = 200;

  private static final int LONGEST_LINE = 2000;
  private static final String SEPARATORS = " \t\u00A0\u200B\u001A,;:\"'[]<>|";
  private static final Pattern LABEL =
      Pattern.compile(
          "[\"\\s]*+(?:(found(?:ation)?s?)|(free ?cells?|fc|cells?)|(reserves?))\\b[\"\\s]*+(?::|,|;|$|(?<=\\s))",
          Pattern.CASE_INSENSITIVE);
  private static final Pattern SUIT_AND_RANK = Pattern.compile("(?i)([CDHS♣♦♥♠])-(\\w{1,2})");

  /** Finds a board in a text, or returns nothing if the text has no lines of named cards. */
  static Optional<BoardListing> find(Source source) {
    Excerpt excerpt = Excerpt.of(source, BoardListing::isBoardLine);
    List<String> lines = excerpt.lines();
    boolean marked = lines.stream().anyMatch(line -> isColumn(line) || isLabelled(line));
    if (lines.size() < 2 || (!marked && lines.size() > MOST_LINES)) {
      return Optional.empty();
    }
    if (lines.size() > MOST_LINES) {
      throw new InputException(BoardFormat.TEXTS.get("board.long", MOST_LINES));
    }
    Map<String, int[]> labelled = new HashMap<>();
    List<int[]> columns = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      Matcher label = LABEL.matcher(lines.get(i));
      if (label.lookingAt()) {
        String family =
            label.group(1) != null ? FOUNDATIONS : label.group(2) != null ? CELLS : RESERVES;
        int[] cards = cards(lines.get(i).substring(label.end()), excerpt.lineNumber(i));
        if (labelled.put(family, cards) != null) {
          throw new InputException(BoardFormat.TEXTS.get("board.twice", excerpt.lineNumber(i)));
        }
      } else {
        columns.add(cards(lines.get(i), excerpt.lineNumber(i)));
      }
    }
    return Optional.of(new BoardListing(labelled, columns, marked));
  }

  private static boolean isBoardLine(String line) {
    return isColumn(line) || isLabelled(line) || isCards(line);
  }

  private static boolean isColumn(String line) {
    String bare = line.startsWith("\"") ? line.substring(1) : line;
    return bare.startsWith(":") && (isCards(line) || words(line).isEmpty());
  }

  /** A title such as "FreeCell 617" starts like a label, but no cards follow it. */
  private static boolean isLabelled(String line) {
    Matcher label = LABEL.matcher(line);
    if (!label.lookingAt()) {
      return false;
    }
    String rest = line.substring(label.end());
    return words(rest).isEmpty() ? line.indexOf(':') >= 0 : isCards(rest);
  }

  /** Returns whether most words of a line are the names of cards. Bare ids are a deck's. */
  static boolean isCards(String line) {
    List<String> words =
        line.length() > LONGEST_LINE || Excerpt.isFiller(line) ? List.of() : words(line);
    long cards = words.stream().filter(word -> card(word).isPresent()).count();
    boolean rule =
        words.size() > 0
            && words.stream().allMatch(word -> word.length() > 2 && word.startsWith("--"));
    return !rule
        && cards > 0
        && (2 * cards > words.size()
            || (2 * cards == words.size() && card(words.get(0)).isPresent()));
  }

  private static List<String> words(String line) {
    List<String> words = new ArrayList<>();
    StringTokenizer tokens = new StringTokenizer(line.split("#", 2)[0], SEPARATORS);
    while (tokens.hasMoreTokens()) {
      words.add(tokens.nextToken());
    }
    return words;
  }

  private static OptionalInt card(String word) {
    if (word.equals("-") || word.equals("--") || word.equals("*")) {
      return OptionalInt.of(Cards.HIDDEN);
    }
    Matcher top = SUIT_AND_RANK.matcher(word);
    if (top.matches()) {
      return top.group(2).equals("0")
          ? OptionalInt.of(Cards.HIDDEN)
          : Decks.tryParseCard(top.group(2) + top.group(1));
    }
    return word.chars().allMatch(Character::isDigit)
        ? OptionalInt.empty()
        : Decks.tryParseCard(word);
  }

  private static int[] cards(String text, int line) {
    return words(text).stream()
        .mapToInt(
            word ->
                card(word)
                    .orElseThrow(
                        () ->
                            new InputException(
                                BoardFormat.TEXTS.get(
                                    "board.card", InputException.quote(word), line))))
        .toArray();
  }
}
