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
 * <p>Two orders take turns: the game's promise, and the work that seems left in any patience. Each
 * leads the other out of its blind alleys. A first pass treats tables that look alike as one, which
 * is quick but may overlook a win. So a loss is proven only by the second pass, which tells
 * positions apart by the game's own key, prunes nothing, and must meet neither a deal nor a
 * computer player's choice.
 */
final class BestFirstSearch {
  /** How a search ended. */
  enum Verdict {
    WON,
    LOST,
    UNKNOWN
  }

  /**
   * What a search found.
   *
   * @param path to the win, or else to the position with the most promise
   * @param metChance whether it was stopped anywhere by a deal or a computer player's choice
   */
  record Result(Verdict verdict, List<Table> path, boolean metChance) {}

  private static final class Node {
    final Table table;
    final @Nullable Node parent;
    final int depth;
    final int promise;
    final int cost;
    final int serial;
    boolean tried;

    Node(Table table, @Nullable Node parent, int promise, int serial) {
      this.table = table;
      this.parent = parent;
      this.promise = promise;
      this.serial = serial;
      depth = parent == null ? 0 : parent.depth + 1;
      cost = depth + TableHeuristics.workLeft(table);
    }
  }

  private static final Comparator<Node> BY_COST =
      (a, b) -> a.cost != b.cost ? Integer.compare(a.cost, b.cost) : b.serial - a.serial;
  private static final Comparator<Node> BY_PROMISE =
      (a, b) ->
          a.promise != b.promise ? Integer.compare(b.promise, a.promise) : BY_COST.compare(a, b);

  private final ForcedMoves turns;
  private final TableGame game;
  private final SearchBudget budget;
  private final Set<Object> avoided;
  private final Progress progress;
  private final Node root;
  private Node best;
  private int nodes;
  private boolean metChance;

  private BestFirstSearch(
      ForcedMoves turns, Table start, SearchBudget budget, Set<Object> avoided, Progress progress) {
    this.turns = turns;
    this.budget = budget.withinHeap();
    this.avoided = avoided;
    this.progress = progress;
    game = turns.game();
    root = new Node(start, null, game.promise(start), 0);
    best = root;
  }

  /**
   * Searches from a table on which the player is to move.
   *
   * @param avoided the keys of positions not to pass through
   */
  static Result from(
      ForcedMoves turns, Table start, SearchBudget budget, Set<Object> avoided, Progress progress) {
    BestFirstSearch search = new BestFirstSearch(turns, start, budget, avoided, progress);
    Verdict verdict = search.pass(TableHeuristics::likeness, budget.nodes() / 4 * 3);
    if (verdict != Verdict.WON) {
      verdict = search.pass(turns.game()::key, budget.nodes());
    }
    List<Table> path = new ArrayList<>();
    for (Node node = search.best; node != null; node = node.parent) {
      path.add(node.table);
    }
    Collections.reverse(path);
    return new Result(verdict, path, search.metChance);
  }

  private Verdict pass(Function<Table, Object> identity, int lastNode) {
    Set<Object> met = new HashSet<>(List.of(identity.apply(root.table)));
    List<Queue<Node>> orders =
        List.of(new PriorityQueue<>(BY_COST), new PriorityQueue<>(BY_PROMISE));
    boolean complete = true;
    for (Node node = root; node != null; node = next(orders.get(nodes % 2))) {
      if (nodes >= lastNode || met.size() >= budget.positions()) {
        return Verdict.UNKNOWN;
      }
      if (nodes++ % 64 == 0) {
        progress.checkCancelled();
        progress.report((double) nodes / budget.nodes());
      }
      node.tried = true;
      for (Move move : game.legalMoves(node.table)) {
        Table table = turns.after(node.table, move);
        if (!met.add(identity.apply(table))) {
          continue;
        }
        Status status = game.status(table);
        if (!avoided.isEmpty() && avoided.contains(game.key(table))) {
          complete = false;
        } else if (status != Status.LOST) {
          Node child = new Node(table, node, game.promise(table), met.size());
          if (status == Status.WON || (status == Status.PLAYING && child.promise > best.promise)) {
            best = child;
          }
          if (status == Status.WON) {
            return Verdict.WON;
          }
          if (status == Status.PLAYING) {
            orders.forEach(order -> order.add(child));
          }
          metChance |= status == Status.DEALING || status == Status.AUTOMATIC;
        }
      }
    }
    return complete && !metChance ? Verdict.LOST : Verdict.UNKNOWN;
  }

  /** Every node is in both queues, so when one has none left to try, neither has the other. */
  private static @Nullable Node next(Queue<Node> order) {
    Node node = order.poll();
    while (node != null && node.tried) {
      node = order.poll();
    }
    return node;
  }
}
