package dev.parlor.app.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.api.Progress;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Run;
import dev.parlor.api.table.Table;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class SearchCostTest {
  /** Prints the budget that a thorough search gets in this JVM. */
  static final class BudgetPrinter {
    public static void main(String[] arguments) {
      SearchBudget given = SearchMemory.SHARED.run(SearchBudget.THOROUGH, Progress.NONE, b -> b);
      System.out.print(given);
    }
  }

  @Test
  void aMachineWithManyCoresGetsTheWholeBudget() throws Exception {
    Process java =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx1g",
                "-XX:+UseSerialGC",
                "-XX:ActiveProcessorCount=64",
                "-cp",
                System.getProperty("java.class.path"),
                BudgetPrinter.class.getName())
            .start();
    assertThat(java.getInputStream()).hasContent(SearchBudget.THOROUGH.toString());
  }

  @Test
  void aSearchWaitsForMemoryInsteadOfShrinkingAndCanBeCancelledMeanwhile() {
    SearchBudget hint = SearchBudget.HINT;
    SearchMemory memory = new SearchMemory(hint.bytes() * 3 / 2);
    Progress cancelled =
        () -> {
          throw new CancellationException();
        };
    memory.run(
        hint,
        Progress.NONE,
        first ->
            assertThatThrownBy(() -> memory.run(hint, cancelled, second -> second))
                .isInstanceOf(CancellationException.class));
    SearchBudget afterwards = memory.run(hint, cancelled, given -> given);
    assertThat(afterwards).isEqualTo(hint);
  }

  @Test
  void makingTheLineTriesFewerMovesThanTheSearchThatFoundIt() {
    AtomicInteger tried = new AtomicInteger();
    SmallFreeCell game =
        new SmallFreeCell(13, 8, 4) {
          @Override
          protected Table afterMove(Table table, Run run, Pile target) {
            tried.incrementAndGet();
            return table;
          }
        };
    ForcedMoves forced = new ForcedMoves(game);
    List<Table> path =
        BestFirstSearch.from(forced, game.dealt(1), SearchBudget.HINT, Set.of(), Progress.NONE)
            .path();
    int bySearch = tried.getAndSet(0);
    SolutionLine line = SolutionLine.through(path, forced, Progress.NONE);
    assertThat(game.isWon(line.end())).isTrue();
    assertThat(tried.get()).isLessThan(bySearch);
  }
}
