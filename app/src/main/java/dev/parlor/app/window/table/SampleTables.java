package dev.parlor.app.window.table;

import dev.parlor.api.Rng;
import dev.parlor.api.table.Move;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableGame;
import java.util.ArrayList;
import java.util.List;

/**
 * Tables that show how much room a game needs, before its match begins. They come from a sample
 * deal and never from the match, so the layout is the same in every match with the same options.
 */
final class SampleTables {
  private static final int MOST_MOVES = 40;

  private SampleTables() {}

  /** A sample deal, and the tables after some moves unless columns of cards already fill it. */
  static List<Table> of(TableGame game, Table shown) {
    List<Table> tables = new ArrayList<>();
    try {
      Table table = game.sampleDeal(shown.options());
      tables.add(table);
      Rng rng = Rng.of(1);
      for (int i = 0; i < MOST_MOVES && !TableBounds.hasColumns(table); i++) {
        List<Move> moves = game.legalMoves(table);
        if (moves.isEmpty()) {
          break;
        }
        Move move =
            moves.stream()
                .filter(SampleTables::buildsOnColumn)
                .findFirst()
                .orElse(moves.get(rng.nextInt(moves.size())));
        table = game.after(table, move);
        tables.add(table);
      }
    } catch (RuntimeException faultyRules) {
      // What was found will do. The fault is reported if it comes up in play.
      tables.add(shown);
    }
    return tables;
  }

  private static boolean buildsOnColumn(Move move) {
    return move.run().isPresent()
        && move.target().filter(pile -> pile.role() == Role.TABLEAU && !pile.isEmpty()).isPresent();
  }
}
