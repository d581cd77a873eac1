package dev.parlor.minesweeper.engine;

import dev.parlor.api.Progress;
import java.util.Arrays;
import java.util.List;

/** What to open next, judged only from what the player can see. */
public sealed interface Advice permits Advice.Safe, Advice.Guess, Advice.Cleared, Impossible {
  /** Every cell that can be proved safe, or else the guess that is most likely to win the game. */
  static Advice of(Position position, Progress progress) {
    try {
      Certainties certain = Certainties.of(position, progress);
      CellStates known = certain.known();
      int[] safe = known.spotsThatAre(CellStates.SAFE);
      if (safe.length > 0) {
        return new Safe(Arrays.stream(safe).mapToObj(known.grid::cell).toList());
      }
      if (known.unknownCells() == 0) {
        return new Cleared();
      }
      return GuessChooser.best(known, certain.layoutCount(), progress);
    } catch (Contradiction contradiction) {
      return contradiction.outcome();
    }
  }

  /** Cells that are certainly safe, in reading order. There is at least one. */
  record Safe(List<Integer> cells) implements Advice {}

  /**
   * No cell can be proved safe. The best guess is not always the safest, since it may teach more.
   *
   * @param risk the chance of a mine in the cell
   * @param exact false if the position is beyond the work limit, and the risk is an estimate
   */
  record Guess(int cell, double risk, boolean exact) implements Advice {}

  /** Every hidden cell is a mine. */
  record Cleared() implements Advice {}
}
