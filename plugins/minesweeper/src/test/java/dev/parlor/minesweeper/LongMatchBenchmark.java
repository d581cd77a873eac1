package dev.parlor.minesweeper;

import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.minesweeper.rules.Action;
import dev.parlor.minesweeper.rules.CellMove;
import dev.parlor.minesweeper.rules.Field;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Restores a match of 10,000 moves on a million cells, keeping every state as the shell does. The
 * baseline is what a copy of the board for each state would take, at two bits a cell.
 */
public final class LongMatchBenchmark {
  private static final int SIDE = 1000;
  private static final int MOVES = 10_000;

  private LongMatchBenchmark() {}

  public static void main(String[] arguments) {
    Field start = TestFields.start(SIDE, SIDE, SIDE * SIDE / 5, "no-guess=false");
    Rng rng = Rng.of(1);
    String deal = TestFields.GAME.deal(start, rng, Progress.NONE);
    List<String> moves = new ArrayList<>();
    Field field = TestFields.GAME.dealt(start, deal);
    while (moves.size() < MOVES) {
      int cell = rng.nextInt(SIDE * SIDE);
      Action action = field.layout().isMine(cell) ? Action.FLAG : Action.OPEN;
      if (field.allows(action, cell)) {
        moves.add(CellMove.of(action, field.size(), cell).toString());
        field = field.play(action, cell).orElseThrow();
      }
    }
    long heap = heap();
    long began = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    List<Field> states = new ArrayList<>(List.of(TestFields.GAME.dealt(start, deal)));
    moves.forEach(move -> states.add(TestFields.play(states.get(states.size() - 1), move)));
    double millis = (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - began) / 1e6;
    double kept = (heap() - heap) / 1e6;
    System.out.printf(
        Locale.ROOT,
        "%d states of %dx%d: %.0f ms of CPU, %.1f MB kept (copies: %.0f MB)%n",
        states.size(),
        SIDE,
        SIDE,
        millis,
        kept,
        states.size() * (SIDE * SIDE / 4e6));
  }

  private static long heap() {
    System.gc();
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }
}
