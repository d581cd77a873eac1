package dev.parlor.klondike.format;

import static dev.parlor.klondike.format.Formats.TEXTS;

import dev.parlor.api.History;
import dev.parlor.api.Imported;
import dev.parlor.api.InputException;
import dev.parlor.api.Source;
import dev.parlor.api.Step;
import dev.parlor.api.cards.Decks;
import dev.parlor.api.table.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/**
 * A deal as other programs list it: pile by pile.
 *
 * @param columns each with its deepest card first
 * @param stock in the order of drawing
 */
record PileListing(List<List<Integer>> columns, List<Integer> stock) {
  static final int COLUMNS = 7;
  private static final int STOCK = 24;

  /** Over a hundred times the size of any real board. */
  private static final int MOST_CHARACTERS = 100_000;

  /** Returns the text of a source, unless it is too long. A huge file is not even decoded. */
  static String boundedText(Source source) {
    if (source.size() > 4 * MOST_CHARACTERS || source.text().length() > MOST_CHARACTERS) {
      throw new InputException(TEXTS.get("board.huge", MOST_CHARACTERS));
    }
    return source.text();
  }

  /** Returns the deal of a match. */
  static PileListing of(History<Table> history) {
    Step deal =
        history.steps().stream()
            .filter(Step::isDeal)
            .findFirst()
            .orElseThrow(() -> new InputException(TEXTS.get("board.undealt")));
    int[] deck = Decks.parse(deal.text(), Decks.standard());
    PileListing board = empty();
    int next = 0;
    for (int row = 0; row < COLUMNS; row++) {
      for (int column = row; column < COLUMNS; column++) {
        board.columns.get(column).add(deck[next++]);
      }
    }
    while (next < deck.length) {
      board.stock.add(deck[next++]);
    }
    return board;
  }

  /** Returns a board with no cards, whose piles can be added to. */
  static PileListing empty() {
    List<List<Integer>> columns = new ArrayList<>();
    for (int column = 0; column < COLUMNS; column++) {
      columns.add(new ArrayList<>());
    }
    return new PileListing(columns, new ArrayList<>());
  }

  /** Reads a card's name. A bare number is a rank that has lost its suit, and never an id. */
  static OptionalInt tryCard(String word) {
    return word.strip().chars().allMatch(Character::isDigit)
        ? OptionalInt.empty()
        : Decks.tryParseCard(word);
  }

  static int card(String word, String place) {
    return tryCard(word)
        .orElseThrow(
            () -> new InputException(TEXTS.get("board.card", InputException.quote(word), place)));
  }

  /**
   * Returns the deal.
   *
   * @throws InputException unless the piles are those of a new game, with each card once
   */
  Imported toDeal() {
    if (columns.size() != COLUMNS) {
      throw new InputException(TEXTS.get("board.columns", columns.size(), COLUMNS));
    }
    for (int column = 1; column <= COLUMNS; column++) {
      int size = columns.get(column - 1).size();
      if (size != column) {
        throw new InputException(TEXTS.get("board.column", column, size));
      }
    }
    if (stock.size() != STOCK) {
      throw new InputException(TEXTS.get("board.stock", stock.size(), STOCK));
    }
    List<Integer> deck = new ArrayList<>();
    for (int row = 0; row < COLUMNS; row++) {
      for (int column = row; column < COLUMNS; column++) {
        deck.add(columns.get(column).get(row));
      }
    }
    deck.addAll(stock);
    String text = Decks.format(deck.stream().mapToInt(Integer::intValue).toArray());
    return Imported.of(Decks.format(Decks.parse(text, Decks.standard())));
  }
}
