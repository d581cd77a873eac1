package dev.parlor.app.match;

import dev.parlor.api.Outlook;
import dev.parlor.api.Progress;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.IntFunction;

/**
 * Finds the last turn at which a game could be won. A lost game stays lost, so it bisects. Where a
 * search cannot tell, it narrows the stretch of unknown turns from both ends.
 */
final class LossBisection {
  /** An unknown outlook is the slowest kind, as it uses up a whole budget. */
  private static final int MOST_UNKNOWN = 5;

  private final IntFunction<Outlook> outlooks;
  private final NavigableSet<Integer> unknown = new TreeSet<>();
  private final int turns;
  private int won = -1;
  private int lost;
  private List<String> line = List.of();

  /** Searches the outlooks of turns from 0 to one less than their number, the last one first. */
  LossBisection(int turns, IntFunction<Outlook> outlooks, Progress progress) {
    this.turns = turns;
    this.outlooks = outlooks;
    lost = turns;
    for (int at = turns - 1; at > won && unknown.size() < MOST_UNKNOWN; at = nextTurn()) {
      search(at);
      progress.report(1 - Math.log(lost - won) / Math.log(turns + 1));
    }
    if (won < 0 && lost > 0 && !unknown.contains(0)) {
      search(0);
    }
  }

  private void search(int turn) {
    Outlook outlook = outlooks.apply(turn);
    if (outlook.isWinnable()) {
      won = turn;
      line = outlook.line();
    } else if (outlook.isLost()) {
      lost = turn;
    } else {
      unknown.add(turn);
    }
  }

  /** Returns the middle of the longer untried stretch at either end, or {@link #won} if none. */
  private int nextTurn() {
    NavigableSet<Integer> between = unknown.subSet(won, false, lost, false);
    int first = between.isEmpty() ? lost : between.first();
    int last = between.isEmpty() ? won : between.last();
    return first - won >= lost - last ? won + (first - won) / 2 : (last + lost) / 2;
  }

  /** Returns the last turn that is proven winnable, or -1. */
  int won() {
    return won;
  }

  /** Returns the first turn that is proven lost, if {@link #isLost}. */
  int lost() {
    return lost;
  }

  boolean isLost() {
    return lost < turns;
  }

  /** Returns the moves that win from the turn {@link #won}. */
  List<String> line() {
    return line;
  }
}
