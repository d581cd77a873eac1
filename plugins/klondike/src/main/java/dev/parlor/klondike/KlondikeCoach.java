package dev.parlor.klondike;

import dev.parlor.api.Coach;
import dev.parlor.api.Effort;
import dev.parlor.api.Hint;
import dev.parlor.api.History;
import dev.parlor.api.Outlook;
import dev.parlor.api.Progress;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Table;
import dev.parlor.klondike.hints.FairHints;
import dev.parlor.klondike.solver.Position;
import dev.parlor.klondike.solver.Solution;
import dev.parlor.klondike.solver.Solver;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Hints and dead ends from what the player has seen, and outlooks from a solver that sees all. */
final class KlondikeCoach implements Coach<Table> {
  private static final long QUICK_NODES = 2_000_000;

  /** Made when first needed, so that a coach that only hints never pays for its tables. */
  private @Nullable Solver solver;

  private @Nullable Table lastNewCard;
  private @Nullable FairHints hintsAtLastNewCard;

  /** Every card that is drawn shows in the waste's fan, so one pass shows the whole stock. */
  static FairHints fairHints(Table table) {
    StockRules rules = StockRules.of(table.options());
    boolean stockSeen = table.counter(StockRules.REDEALS) > 0;
    return new FairHints(table, rules.draw(), rules.redealsLeft(table), stockSeen);
  }

  @Override
  public Hint hint(History<Table> history, Progress progress) {
    int mostFound = 0;
    for (Table table : history.states()) {
      mostFound = Math.max(mostFound, table.cardsOn(Role.FOUNDATION));
    }
    Table since = lastNewCard(history.states());
    if (hintsAtLastNewCard == null || !since.equals(lastNewCard)) {
      lastNewCard = since;
      hintsAtLastNewCard = fairHints(since);
    }
    return fairHints(history.current()).hint(mostFound, hintsAtLastNewCard, progress);
  }

  /** Returns the first table on which the player had seen all that they have seen now. */
  private static Table lastNewCard(List<Table> tables) {
    int at = tables.size() - 1;
    int unseen = unseenCards(tables.get(at));
    while (at > 0 && !tables.get(at - 1).isDealDue() && unseenCards(tables.get(at - 1)) == unseen) {
      at--;
    }
    return tables.get(at);
  }

  private static int unseenCards(Table table) {
    boolean stockSeen = table.counter(StockRules.REDEALS) > 0;
    int count = 0;
    for (Pile pile : table.piles()) {
      count += stockSeen && pile.role() == Role.STOCK ? 0 : pile.faceDown();
    }
    return count;
  }

  @Override
  public Optional<String> deadEnd(History<Table> history, Progress progress) {
    Table table = history.current();
    return table.isDealDue() ? Optional.empty() : fairHints(table).deadEnd(progress);
  }

  @Override
  public boolean givesOutlook() {
    return true;
  }

  @Override
  public Outlook outlook(Table table, Effort effort, Progress progress) {
    if (table.isDealDue()) {
      return Outlook.unknown();
    }
    if (solver == null) {
      solver = new Solver();
    }
    long nodes = effort.isThorough() ? Solver.DEFAULT_BUDGET : QUICK_NODES;
    Solution solution = solver.solve(position(table), nodes, progress);
    return switch (solution.verdict()) {
      case WIN -> Outlook.winnable(solution.moves());
      case LOSS -> Outlook.lost();
      case UNKNOWN -> Outlook.unknown();
    };
  }

  private static Position position(Table table) {
    List<Pile> piles = table.piles(Role.TABLEAU);
    int[][] columns = new int[piles.size()][];
    int[] faceDown = new int[piles.size()];
    for (int i = 0; i < columns.length; i++) {
      columns[i] = cards(piles.get(i));
      faceDown[i] = piles.get(i).faceDown();
    }
    List<Pile> foundations = table.piles(Role.FOUNDATION);
    int[] tops = new int[foundations.size()];
    for (int i = 0; i < tops.length; i++) {
      tops[i] = foundations.get(i).isEmpty() ? Position.NO_CARD : foundations.get(i).top();
    }
    int[] stock = cards(table.pile(Klondike.STOCK));
    int[] waste = cards(table.pile(Klondike.WASTE));
    StockRules rules = StockRules.of(table.options());
    return new Position(
        columns, faceDown, tops, stock, waste, rules.draw(), rules.redealsLeft(table));
  }

  private static int[] cards(Pile pile) {
    return pile.cards().toArray();
  }
}
