package dev.parlor.klondike.format;

import static dev.parlor.klondike.format.Formats.TEXTS;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.api.Excerpt;
import dev.parlor.api.Format;
import dev.parlor.api.History;
import dev.parlor.api.Imported;
import dev.parlor.api.InputException;
import dev.parlor.api.Source;
import dev.parlor.api.cards.Cards;
import dev.parlor.api.table.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The board text of PySol and fc-solve: {@code Talon:} with the stock, and a line for each column.
 * Angle brackets mark face-down cards, which in a new deal follow from their places.
 */
final class PysolBoard implements Format<Table> {
  private static final Pattern TALON =
      Pattern.compile("^[ \\t\">]*+talon\\b", Pattern.CASE_INSENSITIVE | Pattern.MULTILINE);
  private static final Pattern LABEL =
      Pattern.compile("talon|waste|foundations|founds", Pattern.CASE_INSENSITIVE);
  private static final Pattern BETWEEN = Pattern.compile("[\\s\\p{Z}\\u200B\\u001A:,;<>\"]+");

  static boolean isBoard(Source source) {
    return TALON.matcher(source.head()).find() && !source.isBinary();
  }

  @Override
  public String name() {
    return TEXTS.get("pysol.name");
  }

  @Override
  public List<String> extensions() {
    return List.of("board", "txt");
  }

  @Override
  public Optional<Imported> read(Source source) {
    if (!isBoard(source)) {
      return Optional.empty();
    }
    Excerpt excerpt = Excerpt.of(Source.of(PileListing.boundedText(source)), PysolBoard::isPile);
    PileListing board = new PileListing(new ArrayList<>(), new ArrayList<>());
    for (int i = 0; i < excerpt.lines().size(); i++) {
      List<String> words = words(excerpt.lines().get(i));
      if (!words.isEmpty()) {
        readLine(words, TEXTS.get("pysol.line", excerpt.lineNumber(i)), board);
      }
    }
    return Optional.of(board.toDeal());
  }

  private static List<String> words(String line) {
    return BETWEEN.splitAsStream(line.split("#", 2)[0]).filter(word -> !word.isEmpty()).toList();
  }

  /** Returns whether a line is mostly cards, or has a pile's label and is not a sentence. */
  static boolean isPile(String line) {
    List<String> words = words(line);
    long cards = words.stream().filter(word -> PileListing.tryCard(word).isPresent()).count();
    boolean labelled = !words.isEmpty() && LABEL.matcher(words.get(0)).matches();
    return 2 * cards > words.size()
        || (labelled && (cards > 0 || words.size() == 1 || line.contains(":")));
  }

  private static void readLine(List<String> words, String place, PileListing board) {
    List<String> rest = words.subList(1, words.size());
    if (!LABEL.matcher(words.get(0)).matches()) {
      board.columns().add(cards(words, place));
    } else if (words.get(0).equalsIgnoreCase("talon")) {
      board.stock().addAll(cards(rest, place));
    } else if (!rest.stream().allMatch(word -> word.equals("-") || word.endsWith("-0"))) {
      // fc-solve writes an empty foundation as H-0.
      throw new InputException(TEXTS.get("board.begun", words.get(0)));
    }
  }

  private static List<Integer> cards(List<String> words, String place) {
    return words.stream().map(word -> PileListing.card(word, place)).toList();
  }

  @Override
  public boolean writes() {
    return true;
  }

  @Override
  public byte[] write(History<Table> history) {
    PileListing board = PileListing.of(history);
    StringBuilder text = new StringBuilder("Talon:");
    for (int card : board.stock()) {
      text.append(' ').append(spelling(card));
    }
    for (List<Integer> column : board.columns()) {
      text.append('\n');
      for (int card : column.subList(0, column.size() - 1)) {
        text.append('<').append(spelling(card)).append("> ");
      }
      text.append(spelling(column.get(column.size() - 1)));
    }
    return text.append('\n').toString().getBytes(UTF_8);
  }

  private static String spelling(int card) {
    return Cards.rankIndex(card).replace("10", "T") + Cards.suit(card).letter();
  }
}
