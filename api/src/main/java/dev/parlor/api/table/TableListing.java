package dev.parlor.api.table;

import dev.parlor.api.InputException;
import dev.parlor.api.Options;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * Writes a table as text and reads it back, so that a test can state a position.
 *
 * <pre>
 * t1: 4C 9D | KS QH
 * w: 7H
 * counter passes: 1
 * the score: 15
 * </pre>
 *
 * <p>A line, or a part between semicolons, is a pile's name and its cards from the bottom up. Cards
 * before a bar lie face down. A pile that is not named is empty, and no card need be there. The
 * text holds hidden cards, so it is not for players. It leaves out the game's {@linkplain
 * Table#value value}, signs and captions.
 *
 * @since 1.1
 */
public final class TableListing {
  private static final String COUNTER = "counter ";
  private static final String SCORE = "the score";

  private TableListing() {}

  /** Returns a line for each pile that has cards, each counter that is not 0, and any score. */
  public static String write(Table table) {
    List<String> lines = new ArrayList<>();
    for (Pile pile : table.piles()) {
      List<String> words = new ArrayList<>();
      pile.cards().forEach(card -> words.add(Notation.cardText(card).toUpperCase(Locale.ROOT)));
      if (pile.faceDown() > 0) {
        words.add(pile.faceDown(), "|");
      }
      if (!pile.isEmpty()) {
        lines.add(pile.name() + ": " + String.join(" ", words));
      }
    }
    table.counters().forEach((name, value) -> lines.add(COUNTER + name + ": " + value));
    table.scoreIfAny().ifPresent(score -> lines.add(SCORE + ": " + score));
    return String.join("\n", lines);
  }

  /**
   * Returns a game's table under its default options, with the listed cards and no deal due.
   *
   * @throws InputException that names the line, if a pile or a card is unknown
   */
  public static Table read(TableGame game, String text) {
    return read(game, game.info().defaults(), text);
  }

  /**
   * Returns a game's table under some options, with the listed cards and no deal due.
   *
   * @throws InputException that names the line, if a pile or a card is unknown
   */
  public static Table read(TableGame game, Options options, String text) {
    Table table = game.start(options).withDealDue(false);
    for (String line : text.split("[;\\r\\n]", -1)) {
      if (!line.isBlank()) {
        table = withLine(table, line.strip());
      }
    }
    return table;
  }

  private static Table withLine(Table table, String line) {
    String[] sides = line.split("\\s*[:=]\\s*", 2);
    String name = sides[0].toLowerCase(Locale.ROOT);
    try {
      if (sides.length == 2 && name.startsWith(COUNTER)) {
        return table.withCounter(sides[0].substring(COUNTER.length()), Integer.parseInt(sides[1]));
      }
      if (sides.length == 2 && name.equals(SCORE)) {
        return table.withScore(Long.parseLong(sides[1]));
      }
    } catch (NumberFormatException e) {
      throw new InputException(Table.TEXTS.get("listing.number", InputException.quote(line)));
    }
    if (sides.length < 2 || table.indexOf(name) < 0) {
      throw new InputException(Table.TEXTS.get("listing.pile", InputException.quote(line)));
    }
    int bar = sides[1].indexOf('|');
    int[] down = cards(sides[1].substring(0, Math.max(0, bar)), line);
    int[] all =
        IntStream.concat(
                Arrays.stream(down), Arrays.stream(cards(sides[1].substring(bar + 1), line)))
            .toArray();
    return table.with(name, pile -> pile.withCards(down.length, all));
  }

  private static int[] cards(String names, String line) {
    return Arrays.stream(names.split("[\\s,]+"))
        .filter(word -> !word.isEmpty())
        .mapToInt(
            word ->
                Notation.readCard(word.toLowerCase(Locale.ROOT))
                    .orElseThrow(
                        () ->
                            new InputException(
                                Table.TEXTS.get(
                                    "listing.card",
                                    InputException.quote(word),
                                    InputException.quote(line)))))
        .toArray();
  }
}
