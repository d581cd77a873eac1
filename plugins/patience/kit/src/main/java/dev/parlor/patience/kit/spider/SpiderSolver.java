package dev.parlor.patience.kit.spider;

import dev.parlor.api.Progress;
import dev.parlor.api.cards.Cards;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableGame;
import dev.parlor.patience.kit.rules.Build;
import dev.parlor.patience.kit.rules.Extra;
import dev.parlor.patience.kit.rules.Foundations;
import dev.parlor.patience.kit.rules.Goal;
import dev.parlor.patience.kit.rules.Group;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.rules.Spaces;
import dev.parlor.patience.kit.rules.Stock;
import java.util.List;
import java.util.Optional;

/**
 * Finds wins of Spider and the games like it, with every card known. It never proves a loss, which
 * is left to the general solver. For one thread at a time.
 *
 * @since 1.1
 */
public final class SpiderSolver {
  /** A move keeps a column's number in four bits. */
  private static final int MOST_COLUMNS = 16;

  private final TableGame game;
  private final Rules rules;
  private long nodes;

  /** Makes a solver for rules that it {@link #handles}. */
  public SpiderSolver(TableGame game, Rules rules) {
    this.game = game;
    this.rules = rules;
  }

  /** Returns whether any suit builds, one suit moves, and only finished suits leave. */
  public static boolean handles(Rules rules) {
    return rules.foundations() == Foundations.FINISHED_SUITS
        && rules.goal() == Goal.ALL_CARDS_HOME
        && rules.build() == Build.ANY_SUIT
        && rules.group() == Group.SUIT_RUN
        && rules.spaces() == Spaces.ANY_CARD
        && (rules.stock() == Stock.ROW || rules.stock() == Stock.NONE)
        && rules.cells() + rules.reserves() == 0
        && rules.columns() <= MOST_COLUMNS
        && !rules.has(Extra.REFILL_FROM_STOCK)
        && !rules.has(Extra.WRAP);
  }

  /**
   * Returns a winning line, if one beam search finds it.
   *
   * @param width the positions kept after each move; a search makes about a thousand times as many
   * @param budget the positions after which the search gives up
   */
  public Optional<List<String>> win(Table table, int width, long budget, Progress progress) {
    SpiderBeam beam = new SpiderBeam(width, !rules.has(Extra.NO_DEAL_WITH_SPACE), budget, progress);
    SpiderNode won = beam.search(read(table), rows(table));
    nodes = beam.nodes();
    return Optional.ofNullable(won).map(end -> HandLifts.added(game, rules, table, end.line()));
  }

  /** Returns the positions that the latest search made. */
  public long nodesUsed() {
    return nodes;
  }

  /** Reads the columns. A card that a masked table hides becomes {@link SpiderCosts#UNSEEN}. */
  static SpiderNode read(Table table) {
    List<Pile> piles = table.piles(Role.TABLEAU);
    SpiderColumn[] columns = new SpiderColumn[piles.size()];
    for (int i = 0; i < columns.length; i++) {
      Pile pile = piles.get(i);
      columns[i] = SpiderColumn.EMPTY;
      for (int k = 0; k < pile.size(); k++) {
        columns[i] = columns[i].with(packed(pile.card(k)), k >= pile.faceDown());
      }
      while (columns[i].run == SpiderColumn.SUIT_SIZE) {
        columns[i] = columns[i].without(SpiderColumn.SUIT_SIZE);
      }
    }
    return new SpiderNode(columns, null, SpiderNode.DEAL);
  }

  private int[][] rows(Table table) {
    Pile stock = table.piles(Role.STOCK).get(0);
    int columns = rules.columns();
    int[][] rows = new int[(stock.size() + columns - 1) / columns][];
    for (int row = 0; row < rows.length; row++) {
      int left = stock.size() - row * columns;
      rows[row] = new int[Math.min(columns, left)];
      for (int i = 0; i < rows[row].length; i++) {
        rows[row][i] = packed(stock.card(left - 1 - i));
      }
    }
    return rows;
  }

  private static int packed(int card) {
    return card == Cards.HIDDEN ? SpiderCosts.UNSEEN : card / Cards.KING * 16 + card % Cards.KING;
  }
}
