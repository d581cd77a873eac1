package dev.parlor.patience.kit.coach;

import dev.parlor.api.table.Move;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableGame;
import dev.parlor.patience.kit.rules.Rules;
import java.util.ArrayList;
import java.util.List;

/**
 * Some moves, and the tables that the player can expect from them.
 *
 * @param tables one more than there are moves; only the last can show a card that is a guess
 */
record Plan(SeenTable seen, Aim aim, List<Move> moves, List<Table> tables) {
  /** Where a plan leads. */
  enum Aim {
    WIN,
    NEW_CARD,
    /** A better table, from which no win or new card was found. */
    IMPROVEMENT,
    /** A better table, in a game that is proven lost from what the player has seen. */
    IMPROVEMENT_OF_LOST_GAME
  }

  /** Plays a legal line. One that aims at a new card is cut off where the first one shows. */
  static Plan of(TableGame game, Rules rules, SeenTable seen, Aim aim, List<String> line) {
    List<Move> moves = new ArrayList<>();
    List<Table> tables = new ArrayList<>(List.of(seen.table()));
    for (String text : line) {
      Table before = tables.get(moves.size());
      Move move = game.parse(before, text).orElseThrow();
      Table after = game.after(before, move);
      moves.add(move);
      tables.add(after);
      if (aim != Aim.WIN && seen.revealsCard(rules, before, move, after)) {
        return new Plan(seen, Aim.NEW_CARD, moves, tables);
      }
    }
    return new Plan(seen, aim, moves, tables);
  }

  /** Returns what is left of the plan after some of its moves. */
  Plan after(int count) {
    return new Plan(
        seen, aim, moves.subList(count, moves.size()), tables.subList(count, tables.size()));
  }
}
