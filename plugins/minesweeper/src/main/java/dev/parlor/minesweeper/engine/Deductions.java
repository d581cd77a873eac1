package dev.parlor.minesweeper.engine;

import dev.parlor.api.Progress;
import java.util.BitSet;
import java.util.Optional;

/**
 * Finds proofs that a player can follow. Each takes the cells already known to be mines, which it
 * trusts and does not prove again. An impossible position has no proofs.
 */
public final class Deductions {
  private Deductions() {}

  /**
   * The hidden cells that can be proved.
   *
   * @param complete false if the position is impossible or beyond the work limit, so that more
   *     cells than these may be certain
   */
  public record Proved(BitSet safe, BitSet mines, boolean complete) {}

  /** Every cell that the open numbers and the mine total prove, on a board of any size. */
  public static Proved all(Position position, Progress progress) {
    try {
      Certainties certain = Certainties.of(position, progress);
      return new Proved(
          certain.known().cellsThatAre(CellStates.SAFE),
          certain.known().cellsThatAre(CellStates.MINE),
          certain.layoutCount() != null);
    } catch (Contradiction contradiction) {
      return new Proved(new BitSet(), new BitSet(), false);
    }
  }

  /**
   * The simplest proof of anything new: of the simplest kind, and then one that frees a cell before
   * one that only finds mines.
   *
   * @param near of equally simple proofs, the one nearest to this cell is given
   */
  public static Optional<Deduction> simplest(
      Position position, BitSet knownMines, int near, Progress progress) {
    try {
      return new ProofSearch(position, knownMines, progress).simplest(near);
    } catch (Contradiction contradiction) {
      return Optional.empty();
    }
  }

  /** A short proof that one hidden cell is safe or a mine. It may prove other cells too. */
  public static Optional<Deduction> about(
      Position position, BitSet knownMines, int cell, Progress progress) {
    try {
      return new ProofSearch(position, knownMines, progress).about(cell);
    } catch (Contradiction contradiction) {
      return Optional.empty();
    }
  }
}
