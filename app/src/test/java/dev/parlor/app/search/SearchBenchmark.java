package dev.parlor.app.search;

import dev.parlor.api.Effort;
import dev.parlor.api.Outlook;
import dev.parlor.api.Progress;
import dev.parlor.api.Status;
import dev.parlor.api.table.Move;
import dev.parlor.api.table.Table;
import java.lang.management.ManagementFactory;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The general search on FreeCell with no promise of its own, beside a plain depth-first search. */
public final class SearchBenchmark {
  private static final SmallFreeCell GAME = new SmallFreeCell(13, 8, 4);

  private SearchBenchmark() {}

  public static void main(String[] arguments) {
    int deals = Boolean.getBoolean("bench.full") ? 1000 : 50;
    int won = 0;
    int moves = 0;
    int longest = 0;
    long began = cpuMillis();
    for (int seed = 1; seed <= deals; seed++) {
      Outlook outlook =
          new SearchCoach(GAME).outlook(GAME.dealt(seed), Effort.QUICK, Progress.NONE);
      won += outlook.isWinnable() ? 1 : 0;
      moves += outlook.line().size();
      longest = Math.max(longest, outlook.line().size());
    }
    System.out.printf(
        "general search, quick: won %d of %d, %d ms of CPU a deal, lines of %d moves (longest %d)%n",
        won, deals, (cpuMillis() - began) / deals, moves / Math.max(1, won), longest);
    won = 0;
    began = cpuMillis();
    for (int seed = 1; seed <= deals; seed++) {
      won += winsDepthFirst(GAME.dealt(seed)) ? 1 : 0;
    }
    System.out.printf(
        "depth first, as many nodes: won %d of %d, %d ms of CPU a deal%n",
        won, deals, (cpuMillis() - began) / deals);
  }

  private static boolean winsDepthFirst(Table start) {
    Set<Object> visited = new HashSet<>();
    Deque<Table> open = new ArrayDeque<>(List.of(start));
    for (int nodes = 0; nodes < SearchBudget.QUICK.nodes() && !open.isEmpty(); nodes++) {
      Table table = open.pop();
      if (GAME.status(table) == Status.WON) {
        return true;
      }
      for (Move move : GAME.legalMoves(table)) {
        Table next = GAME.after(table, move);
        if (visited.add(GAME.key(next))) {
          open.push(next);
        }
      }
    }
    return false;
  }

  private static long cpuMillis() {
    return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1_000_000;
  }
}
