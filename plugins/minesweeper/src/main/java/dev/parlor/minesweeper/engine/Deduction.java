package dev.parlor.minesweeper.engine;

import java.util.List;

/**
 * A proof that some hidden cells are safe or mined, with the counts that a sentence needs. Mines
 * that were given as known are left out of every count; the other hidden cells are "undecided".
 */
public sealed interface Deduction {
  /** The kinds of proof, simplest first. */
  enum Kind {
    ONE_NUMBER,
    TWO_NUMBERS,
    GROUP,
    MINE_COUNT
  }

  /**
   * An open number in a proof.
   *
   * @param shown the number itself
   * @param missing how many of its mines are not among the known ones
   * @param undecided how many undecided cells it touches
   */
  record Clue(int cell, int shown, int missing, int undecided) {}

  Kind kind();

  /** The numbers that prove it. */
  List<Clue> clues();

  /** The cells proved safe, in reading order. */
  List<Integer> safe();

  /** The cells proved to be mines, in reading order. */
  List<Integer> mines();

  /** A number misses no mine, or as many as it has undecided cells. */
  record OneNumber(Clue clue, List<Integer> safe, List<Integer> mines) implements Deduction {
    @Override
    public Kind kind() {
      return Kind.ONE_NUMBER;
    }

    @Override
    public List<Clue> clues() {
      return List.of(clue);
    }
  }

  /**
   * The cells that two numbers share can hold at most {@code poorer.missing()} mines, and {@code
   * richer} needs that many there even if all its other cells are mines. So those are the {@code
   * mines}, and the other cells of {@code poorer} are {@code safe}. One of the two may be empty.
   */
  record TwoNumbers(
      Clue richer, Clue poorer, List<Integer> shared, List<Integer> safe, List<Integer> mines)
      implements Deduction {
    @Override
    public Kind kind() {
      return Kind.TWO_NUMBERS;
    }

    @Override
    public List<Clue> clues() {
      return List.of(richer, poorer);
    }
  }

  /** Every way to satisfy three or more numbers agrees on these cells. */
  record Group(List<Clue> clues, List<Integer> safe, List<Integer> mines) implements Deduction {
    @Override
    public Kind kind() {
      return Kind.GROUP;
    }
  }

  /**
   * Every way to satisfy all the numbers with exactly the mines left agrees on these cells.
   *
   * @param clues every number that touches an undecided cell; there may be none
   * @param minesLeft the total less the known mines
   * @param fewest the fewest mines that satisfy the clues
   * @param most the most mines that the clues allow beside them
   * @param outside how many undecided cells touch no number
   */
  record MineCount(
      List<Clue> clues,
      int minesLeft,
      int fewest,
      int most,
      int outside,
      List<Integer> safe,
      List<Integer> mines)
      implements Deduction {
    @Override
    public Kind kind() {
      return Kind.MINE_COUNT;
    }
  }
}
