package dev.parlor.patience.kit.play;

import dev.parlor.api.Status;
import dev.parlor.api.table.Move;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableGame;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.rules.Stock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Plays out a decided game, by sending home whatever fits and drawing when nothing does. */
public final class FinishingLine {
  private FinishingLine() {}

  /** Returns the moves that win in that way, or none if they do not or a card is still hidden. */
  public static List<String> of(TableGame game, Rules rules, Table start) {
    if (!isRoutine(rules, start)) {
      return List.of();
    }
    List<String> line = new ArrayList<>();
    Table table = start;
    int idleRedeals = 0;
    while (game.status(table) == Status.PLAYING && idleRedeals < 2) {
      List<Move> legal = game.legalMoves(table);
      Optional<Move> move = legal.stream().filter(FinishingLine::goesHome).findFirst();
      if (move.isPresent()) {
        idleRedeals = 0;
      } else if (drawsFreely(rules) && game.parse(table, Piles.STOCK).isPresent()) {
        move = game.parse(table, Piles.STOCK);
        idleRedeals += table.pile(Piles.STOCK).isEmpty() ? 1 : 0;
      } else {
        return List.of();
      }
      line.add(move.orElseThrow().text());
      table = game.after(table, move.orElseThrow());
    }
    return game.status(table) == Status.WON ? line : List.of();
  }

  /** Where the order of discarding is the whole game, playing it out would give the answer away. */
  private static boolean isRoutine(Rules rules, Table table) {
    boolean sorting =
        switch (rules.foundations()) {
          case UP_IN_SUIT, UP_IN_ANY_SUIT, BY_STEPS, CLOCK, FINISHED_SUITS, PAIRS_OF_THIRTEEN ->
              true;
          default -> false;
        };
    return sorting
        && table.piles().stream()
            .allMatch(
                pile -> pile.faceDown() == 0 || (pile.role() == Role.STOCK && drawsFreely(rules)));
  }

  private static boolean drawsFreely(Rules rules) {
    return rules.stock() == Stock.DRAW && rules.passes() == Rules.UNLIMITED;
  }

  private static boolean goesHome(Move move) {
    return move.run().isPresent() && move.target().orElseThrow().role() == Role.FOUNDATION;
  }
}
