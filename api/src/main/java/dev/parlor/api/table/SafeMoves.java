package dev.parlor.api.table;

import dev.parlor.api.Status;
import dev.parlor.api.cards.Cards;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Finds a safe move to a foundation in any game, by asking its {@code canMove} about cards that are
 * not there. Only the set of cards that are not on a foundation is used, and never where a
 * face-down card lies, so a move gives nothing away.
 */
final class SafeMoves {
  private SafeMoves() {}

  static Optional<Move> find(TableGame game, Table table) {
    if (game.status(table) != Status.PLAYING
        || table.piles(Role.FOUNDATION).isEmpty()
        || !table.piles(Role.HAND).isEmpty()) {
      return Optional.empty();
    }
    try {
      return game.legalMoves(table).stream().filter(move -> isSafe(game, table, move)).findFirst();
    } catch (RuntimeException notMadeForSuchQuestions) {
      // The game was asked about positions that play may never reach, so this is not its fault.
      return Optional.empty();
    }
  }

  private static boolean isSafe(TableGame game, Table table, Move move) {
    Run run = move.run().orElse(null);
    Pile foundation = move.target().orElse(null);
    if (run == null
        || foundation == null
        || run.size() > 1
        || foundation.role() != Role.FOUNDATION) {
      return false;
    }
    Pile source = run.source();
    // Taking a card from a waste changes which cards a later pass through the stock shows.
    boolean free = source.role() == Role.TABLEAU || source.role() == Role.CELL;
    if (!free) {
      return false;
    }
    int[] inPlay =
        table.piles().stream()
            .filter(pile -> pile.role() != Role.FOUNDATION)
            .flatMapToInt(Pile::cards)
            .toArray();
    return isOnlyCandidate(game, table, run, foundation, inPlay)
        && !mayBeNeeded(game, table, run, inPlay)
        && game.after(table, move).cardsOn(Role.FOUNDATION) == table.cardsOn(Role.FOUNDATION) + 1;
  }

  /** Whether every card that the foundation would take has this rank, and a place of its own. */
  private static boolean isOnlyCandidate(
      TableGame game, Table table, Run run, Pile foundation, int[] inPlay) {
    int[] rivals =
        Arrays.stream(inPlay)
            .filter(card -> fits(game, table, run.source(), card, foundation))
            .toArray();
    long places =
        table.piles(Role.FOUNDATION).stream()
            .filter(pile -> game.canMove(table, run, pile))
            .count();
    return rivals.length <= places
        && Arrays.stream(rivals).allMatch(card -> Cards.rank(card) == Cards.rank(run.bottom()));
  }

  /** Whether a card that cannot go up now could be built on this one, in any column. */
  private static boolean mayBeNeeded(TableGame game, Table table, Run run, int[] inPlay) {
    List<Pile> columns = table.piles(Role.TABLEAU);
    if (columns.size() < 2) {
      return true;
    }
    Pile under =
        (run.source().role() == Role.TABLEAU ? run.source() : columns.get(0))
            .withCards(0, run.bottom());
    Pile other = columns.get(columns.get(0).name().equals(under.name()) ? 1 : 0);
    Table supposed = table.with(under);
    return Arrays.stream(inPlay)
        .distinct()
        .filter(card -> card != run.bottom() && fits(game, supposed, other, card, under))
        .anyMatch(
            card ->
                table.piles(Role.FOUNDATION).stream()
                    .noneMatch(pile -> fits(game, table, other, card, pile)));
  }

  /** Whether a card could go on a target, if it lay alone on the source. */
  private static boolean fits(TableGame game, Table table, Pile source, int card, Pile target) {
    Pile holding = source.withCards(0, card);
    return game.canMove(table.with(holding), Run.at(holding, 0), target);
  }
}
