package dev.parlor.patience.kit.spider;

import dev.parlor.api.Progress;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableGame;
import dev.parlor.patience.kit.rules.Extra;
import dev.parlor.patience.kit.rules.Rules;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Plans Spider from a masked table, as far as the next card that is turned up or the next deal.
 *
 * @since 1.1
 */
public final class SpiderPlanner {
  private static final int WIDTH = 30;
  private static final int DEEPEST = 24;
  private static final int PER_OUTLINE = 4;

  /** A move that can wait is better made after the next card is known. None waits for a deal. */
  private static final int MOVE_BEFORE_TURNING = 40;

  /** A deal comes only when no card can be turned up. */
  private static final int DEALING = 1_000;

  // What makes the unseen cards likelier to find a place, in the units of SpiderCosts.
  private static final int EMPTY_COLUMN = 50;
  private static final int DIFFERENT_TOP_RANK = 3;
  private static final int ACE_ON_TOP = -10;
  private static final int RUN_FROM_KING_ALONE = -15;
  private static final int CARD_UNDER_TURNED_ONE = -6;

  private final boolean hasStock;
  private final boolean dealsOnEmpty;
  private final HashCounts visited = new HashCounts();
  private final int[] moves = new int[SpiderNode.MOST_MOVES];
  private @Nullable SpiderNode best;
  private int bestCost = Integer.MAX_VALUE;

  private SpiderPlanner(Rules rules, Table table) {
    hasStock = table.cardsOn(Role.STOCK) > 0;
    dealsOnEmpty = !rules.has(Extra.NO_DEAL_WITH_SPACE);
  }

  /**
   * Returns the best way that was found to see a new card, or no moves.
   *
   * @param rules which {@link SpiderSolver#handles}
   */
  public static List<String> toNewCard(
      TableGame game, Rules rules, Table table, Progress progress) {
    SpiderPlanner planner = new SpiderPlanner(rules, table);
    SpiderNode start = SpiderSolver.read(table.masked());
    if (showsNewCard(start)) {
      return HandLifts.added(game, rules, table, List.of());
    }
    planner.visited.add(start.hash);
    List<SpiderNode> beam = List.of(start);
    for (int depth = 0; depth < DEEPEST && !beam.isEmpty(); depth++) {
      progress.checkCancelled();
      beam = planner.nextLevel(beam, depth);
    }
    SpiderNode end = planner.best;
    if (end == null) {
      return List.of();
    }
    List<String> line = end.line();
    if (!showsNewCard(end)) {
      line.add("s");
    }
    return HandLifts.added(game, rules, table, line);
  }

  private List<SpiderNode> nextLevel(List<SpiderNode> beam, int depth) {
    List<SpiderNode> children = new ArrayList<>();
    for (SpiderNode node : beam) {
      SpiderNode ready = !hasStock ? null : dealsOnEmpty ? node : node.filled();
      if (ready != null) {
        offer(ready, ready.cost + DEALING + depth);
      }
      for (int i = 0, count = node.moves(moves); i < count; i++) {
        SpiderNode child = node.after(moves[i]);
        if (showsNewCard(child)) {
          offer(child, child.cost - freedom(child) + depth * MOVE_BEFORE_TURNING);
        } else if (visited.add(child.hash) == 1) {
          children.add(child);
        }
      }
    }
    children.sort(Comparator.comparingInt(node -> node.cost));
    HashCounts outlines = new HashCounts();
    children.removeIf(node -> outlines.add(node.outline) > PER_OUTLINE);
    return children.subList(0, Math.min(WIDTH, children.size()));
  }

  /** Values the chances of moving on once the new card is known. */
  private static int freedom(SpiderNode node) {
    int gain = 0;
    int ranks = 0;
    for (SpiderColumn column : node.columns) {
      int rank = SpiderColumn.rank(column.card);
      if (column.size == 0) {
        gain += EMPTY_COLUMN;
      } else if (column.card == SpiderCosts.UNSEEN) {
        gain += CARD_UNDER_TURNED_ONE * column.size;
      } else {
        boolean fromKing = column.run == column.size && rank + column.run == SpiderColumn.SUIT_SIZE;
        gain += (rank == 0 ? ACE_ON_TOP : 0) + (fromKing ? RUN_FROM_KING_ALONE : 0);
        ranks |= rank == 0 ? 0 : 1 << rank;
      }
    }
    return gain + DIFFERENT_TOP_RANK * Integer.bitCount(ranks);
  }

  private static boolean showsNewCard(SpiderNode node) {
    for (SpiderColumn column : node.columns) {
      if (column.card == SpiderCosts.UNSEEN) {
        return true;
      }
    }
    return false;
  }

  private void offer(SpiderNode end, int cost) {
    if (cost < bestCost) {
      best = end;
      bestCost = cost;
    }
  }
}
