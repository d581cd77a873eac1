package dev.parlor.api.table;

import dev.parlor.api.InputException;
import dev.parlor.api.cards.Decks;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;

/** Notices a board that lists a column on each line, which must not be dealt as a plain deck. */
final class ColumnShape {
  /** A deck that is merely wrapped can match a smaller table by chance. */
  private static final int FEWEST_COLUMNS = 4;

  private ColumnShape() {}

  /**
   * Returns whether the lines are as long as the table's columns, with perhaps other piles before
   * or after them. If all lines but the last are equally long, the deck was only wrapped, unless
   * there is a line for each column and no other.
   */
  static boolean matches(String typed, Supplier<Table> dealt) {
    List<Integer> lengths = typed.indexOf('\n') < 0 ? List.of() : lineLengths(typed);
    if (lengths.size() < FEWEST_COLUMNS) {
      return false;
    }
    List<Integer> columns = dealt.get().piles(Role.TABLEAU).stream().map(Pile::size).toList();
    boolean wrapped = lengths.subList(0, lengths.size() - 1).stream().distinct().count() == 1;
    return columns.size() >= FEWEST_COLUMNS
        && columns.stream().anyMatch(size -> size > 1)
        && (wrapped ? lengths.equals(columns) : Collections.indexOfSubList(lengths, columns) >= 0);
  }

  private static List<Integer> lineLengths(String typed) {
    try {
      return Decks.findLines(typed).stream().map(cards -> cards.length).toList();
    } catch (InputException e) {
      // The game reads its deals in a form of its own.
      return List.of();
    }
  }
}
