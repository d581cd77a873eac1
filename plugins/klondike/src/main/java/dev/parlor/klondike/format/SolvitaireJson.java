package dev.parlor.klondike.format;

import static dev.parlor.klondike.format.Formats.TEXTS;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.grack.nanojson.JsonObject;
import com.grack.nanojson.JsonParser;
import com.grack.nanojson.JsonParserException;
import dev.parlor.api.CharGrid;
import dev.parlor.api.Excerpt;
import dev.parlor.api.Format;
import dev.parlor.api.History;
import dev.parlor.api.Imported;
import dev.parlor.api.InputException;
import dev.parlor.api.Source;
import dev.parlor.api.cards.Cards;
import dev.parlor.api.table.Table;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Solvitaire's JSON, which lonelybot also prints. Its stock is drawn from the end. A suit in lower
 * case marks a face-down card, which in a new deal follows from its place.
 */
final class SolvitaireJson implements Format<Table> {
  private static final String COLUMNS = "tableau piles";
  private static final String STOCK = "stock";
  private static final List<String> EMPTY_AT_FIRST = List.of("waste", "foundations", "foundation");

  private static final Pattern KEY = Pattern.compile("tableau|stock", Pattern.CASE_INSENSITIVE);

  /** What people add by hand: a comma that ends a list, or a line of comment. */
  private static final Pattern NOT_JSON = Pattern.compile("(?m),(?=\\s*+[\\]}])|^(?://|#).*");

  /** The parser recurses, so nesting needs a bound. A real board has under twenty lists. */
  private static final int MOST_BRACKETS = 500;

  @Override
  public String name() {
    return TEXTS.get("json.name");
  }

  @Override
  public List<String> extensions() {
    return List.of("json");
  }

  @Override
  public Optional<Imported> read(Source source) {
    String head = source.head();
    // Some other game's JSON is not this format's to complain about.
    if (head.indexOf('{') < 0 || !KEY.matcher(head).find() || source.isBinary()) {
      return Optional.empty();
    }
    Stream<String> lines = PileListing.boundedText(source).lines().map(Excerpt::unquoted);
    JsonObject json = parse(lines.collect(Collectors.joining("\n")));
    for (String key : EMPTY_AT_FIRST) {
      if (!isBare(field(json, key))) {
        throw new InputException(TEXTS.get("board.begun", key));
      }
    }
    List<List<Integer>> columns = new ArrayList<>();
    for (Object column : list(field(json, COLUMNS), '"' + COLUMNS + '"')) {
      columns.add(cards(column, TEXTS.get("json.column", columns.size() + 1)));
    }
    List<Integer> stock = cards(field(json, STOCK), '"' + STOCK + '"');
    Collections.reverse(stock);
    return Optional.of(new PileListing(columns, stock).toDeal());
  }

  private static JsonObject parse(String text) {
    if (text.chars().filter(c -> c == '[' || c == '{').count() > MOST_BRACKETS) {
      throw new InputException(TEXTS.get("json.nested", MOST_BRACKETS));
    }
    try {
      return JsonParser.object().from(NOT_JSON.matcher(object(text)).replaceAll(""));
    } catch (JsonParserException e) {
      String cause = CharGrid.printable(String.valueOf(e.getMessage()));
      throw new InputException(TEXTS.get("json.broken", cause), e);
    }
  }

  /** Leaves out what surrounds a pasted board, but keeps its lines for an error to count. */
  private static String object(String text) {
    int open = text.indexOf('{');
    int close = text.lastIndexOf('}');
    String before = text.substring(0, open).replaceAll("[^\n]", "");
    return before + text.substring(open, close > open ? close + 1 : text.length());
  }

  /** Finds a field whatever its letter case, and however its words are joined. */
  private static @Nullable Object field(JsonObject json, String key) {
    for (Map.Entry<String, Object> field : json.entrySet()) {
      if (field.getKey().replaceAll("[\\s_-]", "").equalsIgnoreCase(key.replace(" ", ""))) {
        return field.getValue();
      }
    }
    return null;
  }

  private static boolean isBare(@Nullable Object value) {
    return value == null
        || (value instanceof List<?> items && items.stream().allMatch(SolvitaireJson::isBare));
  }

  private static List<?> list(@Nullable Object value, String place) {
    if (value instanceof List<?> items) {
      return items;
    }
    throw new InputException(TEXTS.get("json.list", place));
  }

  private static List<Integer> cards(@Nullable Object value, String place) {
    List<Integer> cards = new ArrayList<>();
    for (Object item : list(value, place)) {
      cards.add(PileListing.card(String.valueOf(item), place));
    }
    return cards;
  }

  @Override
  public boolean writes() {
    return true;
  }

  @Override
  public byte[] write(History<Table> history) {
    PileListing board = PileListing.of(history);
    StringJoiner columns = new StringJoiner(",\n    ");
    for (List<Integer> column : board.columns()) {
      columns.add(array(column, column.size() - 1));
    }
    List<Integer> stock = new ArrayList<>(board.stock());
    Collections.reverse(stock);
    String shape = "{\n  \"%s\": [\n    %s\n  ],\n  \"%s\": %s\n}\n";
    return shape.formatted(COLUMNS, columns, STOCK, array(stock, 0)).getBytes(UTF_8);
  }

  private static String array(List<Integer> cards, int faceDown) {
    StringJoiner array = new StringJoiner("\", \"", "[\"", "\"]");
    for (int i = 0; i < cards.size(); i++) {
      char suit = Cards.suit(cards.get(i)).letter();
      array.add(
          Cards.rankIndex(cards.get(i)) + (i < faceDown ? Character.toLowerCase(suit) : suit));
    }
    return array.toString();
  }
}
