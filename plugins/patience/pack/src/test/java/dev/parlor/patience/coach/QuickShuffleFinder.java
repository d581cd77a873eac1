package dev.parlor.patience.coach;

import dev.parlor.api.Progress;
import dev.parlor.api.table.Table;
import dev.parlor.patience.kit.coach.CombinedSolver;
import dev.parlor.patience.kit.deals.QuickShuffles;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.solver.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/**
 * Writes the lists of {@link QuickShuffles}. Its arguments are the resource folder of the games'
 * package, and then {@code ID=COUNT} for each list. Run it after a change to the solver's order.
 */
public final class QuickShuffleFinder {
  /** Most quick wins are very quick, so a small share of the budget finds them soonest. */
  private static final int SHARE_OF_BUDGET = 5;

  private QuickShuffleFinder() {}

  public static void main(String[] args) throws IOException {
    for (String wanted : Arrays.copyOfRange(args, 1, args.length)) {
      String[] parts = wanted.split("=", 2);
      write(Path.of(args[0]), CoachedGame.of(parts[0]), Integer.parseInt(parts[1]));
    }
  }

  private static void write(Path folder, CoachedGame game, int count) throws IOException {
    Rules rules = game.game().rules(game.options());
    CombinedSolver solver = new CombinedSolver(game.game(), rules);
    long budget = QuickShuffles.budget(rules) / SHARE_OF_BUDGET;
    StringBuilder text = new StringBuilder("# Written by QuickShuffleFinder: seeds of quick wins.");
    int seed = 0;
    for (int found = 0; found < count; seed++) {
      Table table = game.dealt(QuickShuffles.deal(rules, seed)).current();
      if (solver.decide(table, budget, Progress.NONE).verdict() == Verdict.WIN) {
        text.append(found++ % 16 == 0 ? '\n' : ' ').append(seed);
      }
    }
    Files.writeString(folder.resolve(game.id() + QuickShuffles.ENDING), text.append('\n'));
    System.out.printf("%s: %d of %d shuffles%n", game.id(), count, seed);
  }
}
