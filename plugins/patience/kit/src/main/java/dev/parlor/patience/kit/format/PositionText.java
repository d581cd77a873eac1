package dev.parlor.patience.kit.format;

import dev.parlor.api.InputException;
import dev.parlor.api.cards.Decks;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Table;
import dev.parlor.patience.kit.play.Play;
import java.util.StringJoiner;
import java.util.StringTokenizer;

/**
 * The deal text of a position in mid-game, as saved matches hold it: {@code position}, then each
 * pile that has cards as {@code t1=4,17,30}, bottom card first.
 */
public final class PositionText {
  private static final String START = "position ";

  private PositionText() {}

  /** Returns whether a deal's text is a position, and not a deck. */
  public static boolean isPosition(String deal) {
    return deal.startsWith(START);
  }

  static String of(Table table) {
    StringJoiner text = new StringJoiner(" ", START, "");
    for (Pile pile : table.piles()) {
      if (!pile.isEmpty()) {
        text.add(pile.name() + "=" + Decks.format(pile.cards().toArray()).replace(' ', ','));
      }
    }
    return text.toString();
  }

  /**
   * Puts the cards of a position on empty piles.
   *
   * @throws InputException if play could not go on from it
   */
  public static Table read(Play play, Table empty, String deal) {
    Table table = empty;
    StringTokenizer words = new StringTokenizer(deal.substring(START.length()));
    while (words.hasMoreTokens()) {
      String word = words.nextToken();
      String[] sides = word.split("=", 2);
      if (sides.length < 2
          || empty.piles().stream().noneMatch(pile -> pile.name().equals(sides[0]))) {
        throw new InputException(
            BoardFormat.TEXTS.get("position.pile", InputException.quote(word)));
      }
      table = table.with(sides[0], pile -> pile.withCards(0, Decks.parse(sides[1])));
    }
    return PositionCheck.checked(play, table);
  }
}
