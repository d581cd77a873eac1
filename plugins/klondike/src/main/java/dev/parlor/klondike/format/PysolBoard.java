package dev.parlor.klondike.format;

import static dev.parlor.klondike.format.Formats.TEXTS;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.api.Format;
import dev.parlor.api.History;
import dev.parlor.api.Imported;
import dev.parlor.api.InputException;
import dev.parlor.api.Source;
import dev.parlor.api.cards.Cards;
import dev.parlor.api.table.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The board text of PySol and fc-solve: {@code Talon:} with the stock, and a line for each column.
 * Angle brackets mark face-down cards, which in a new deal follow from their places.
 */
final class PysolBoard implements Format<Table> {
  private static final Pattern TALON =
      Pattern.compile("^[ \\t\"]*+talon\\b", Pattern.CASE_INSENSITIVE | Pattern.MULTILINE);
  private static final Pattern BETWEEN = Pattern.compile("[\\s\\p{Z}\\u200B\\u001A:,;<>\"]+");

  static boolean isBoard(String text) {
    return TALON.matcher(text).find();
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
    String text = source.text();
    if (!isBoard(text)) {
      return Optional.empty();
    }
    PileListing.checkSize(text);
    PileListing board = new PileListing(new ArrayList<>(), new ArrayList<>());
    List<String> lines = text.lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      String content = lines.get(i).split("#", 2)[0];
      List<String> words = Arrays.stream(BETWEEN.split(content)).filter(w -> !w.isEmpty()).toList();
      if (!words.isEmpty()) {
        readLine(words, TEXTS.get("pysol.line", i + 1), board);
      }
    }
    return Optional.of(board.toDeal());
  }

  private static void readLine(List<String> words, String place, PileListing board) {
    List<String> rest = words.subList(1, words.size());
    switch (words.get(0).toLowerCase(Locale.ROOT)) {
      case "talon" -> board.stock().addAll(cards(rest, place));
      case "waste", "foundations", "founds" -> {
        // fc-solve writes an empty foundation as H-0.
        if (!rest.stream().allMatch(word -> word.equals("-") || word.endsWith("-0"))) {
          throw new InputException(TEXTS.get("board.begun", words.get(0)));
        }
      }
      default -> {
        boolean begun = !board.stock().isEmpty() || !board.columns().isEmpty();
        boolean title = !begun && PileListing.tryCard(words.get(0)).isEmpty();
        if (!title) {
          board.columns().add(cards(words, place));
        }
      }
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
