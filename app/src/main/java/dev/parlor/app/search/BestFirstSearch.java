package dev.parlor.app.search;

import dev.parlor.api.Progress;
import dev.parlor.api.Status;
import dev.parlor.api.table.Move;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableGame;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One best-first search for a win, by a player who sees every card.
 *
 * <p>It alternates between two priority queues, one ordered by {@link TableGame#promise} and one by
 * {@link TableHeuristics#workLeft}, so that a position which misleads one heuristic does not stall
 * the search. A first pass merges symmetric positions, which is quick but may overlook a win. So a
 * loss is proven only by the second pass, which tells positions apart by the game's own key, prunes
 * nothing, and must meet neither a deal nor a computer player's choice.
 */
final class BestFirstSearch {
  /** How a search ended. */
  enum SearchVerdict {
    WON,
    LOST,
    UNKNOWN
  }

  /**
   * What a search found.
   *
   * @param path to the win, or else to the position with the most promise
   * @param reachedChance whether it was stopped anywhere by a deal or a computer player's choice
   */
  record SearchResult(SearchVerdict verdict, List<Table> path, boolean reachedChance) {}

  private static final class SearchNode {
    final Table table;
    final @Nullable SearchNode parent;
    final int depth;
    final int promise;
    final int cost;
    final int serial;
    boolean expanded;

    SearchNode(Table table, @Nullable SearchNode parent, int promise, int serial) {
      this.table = table;
      this.parent = parent;
      this.promise = promise;
      this.serial = serial;
      depth = parent == null ? 0 : parent.depth + 1;
      cost = depth + TableHeuristics.workLeft(table);
    }
  }

  private static final Comparator<SearchNode> BY_COST =
      (a, b) -> a.cost != b.cost ? Integer.compare(a.cost, b.cost) : b.serial - a.serial;
  private static final Comparator<SearchNode> BY_PROMISE =
      (a, b) ->
          a.promise != b.promise ? Integer.compare(b.promise, a.promise) : BY_COST.compare(a, b);

  private final ForcedMoves forcedMoves;
  private final TableGame game;
  private final SearchBudget budget;
  private final Set<Object> avoided;
  private final Progress progress;
  private final SearchNode root;
  private SearchNode best;
  private int nodes;
  private boolean reachedChance;

  private BestFirstSearch(
      ForcedMoves forcedMoves,
      Table start,
      SearchBudget budget,
      Set<Object> avoided,
      Progress progress) {
    this.forcedMoves = forcedMoves;
    this.budget = budget;
    this.avoided = avoided;
    this.progress = progress;
    game = forcedMoves.game();
    root = new SearchNode(start, null, game.promise(start), 0);
    best = root;
  }

  /**
   * Searches from a table on which the player is to move.
   *
   * @param avoided the keys of positions not to pass through
   */
  static SearchResult from(
      ForcedMoves forcedMoves,
      Table start,
      SearchBudget budget,
      Set<Object> avoided,
      Progress progress) {
    BestFirstSearch search = new BestFirstSearch(forcedMoves, start, budget, avoided, progress);
    SearchVerdict verdict = search.pass(TableHeuristics::symmetricHash, budget.nodes() / 4 * 3);
    if (verdict != SearchVerdict.WON) {
      verdict = search.pass(forcedMoves.game()::key, budget.nodes());
    }
    List<Table> path = new ArrayList<>();
    for (SearchNode node = search.best; node != null; node = node.parent) {
      path.add(node.table);
    }
    Collections.reverse(path);
    return new SearchResult(verdict, path, search.reachedChance);
  }

  private SearchVerdict pass(Function<Table, Object> identity, int lastNode) {
    Set<Object> visited = new HashSet<>(List.of(identity.apply(root.table)));
    List<Queue<SearchNode>> queues =
        List.of(new PriorityQueue<>(BY_COST), new PriorityQueue<>(BY_PROMISE));
    boolean complete = true;
    for (SearchNode node = root; node != null; node = next(queues.get(nodes % 2))) {
      if (nodes >= lastNode || visited.size() >= budget.positions()) {
        return SearchVerdict.UNKNOWN;
      }
      if (nodes++ % 64 == 0) {
        progress.checkCancelled();
        progress.report((double) nodes / budget.nodes());
      }
      node.expanded = true;
      for (Move move : game.legalMoves(node.table)) {
        Table table = forcedMoves.after(node.table, move);
        if (!visited.add(identity.apply(table))) {
          continue;
        }
        Status status = game.status(table);
        if (!avoided.isEmpty() && avoided.contains(game.key(table))) {
          complete = false;
        } else if (status != Status.LOST) {
          SearchNode child = new SearchNode(table, node, game.promise(table), visited.size());
          if (status == Status.WON || (status == Status.PLAYING && child.promise > best.promise)) {
            best = child;
          }
          if (status == Status.WON) {
            return SearchVerdict.WON;
          }
          if (status == Status.PLAYING) {
            queues.forEach(queue -> queue.add(child));
          }
          reachedChance |= status == Status.DEALING || status == Status.AUTOMATIC;
        }
      }
    }
    return complete && !reachedChance ? SearchVerdict.LOST : SearchVerdict.UNKNOWN;
  }

  /** Every node is in both queues, so when one has none left to try, neither has the other. */
  private static @Nullable SearchNode next(Queue<SearchNode> queue) {
    SearchNode node = queue.poll();
    while (node != null && node.expanded) {
      node = queue.poll();
    }
    return node;
  }
}
