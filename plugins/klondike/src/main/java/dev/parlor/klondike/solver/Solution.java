package dev.parlor.klondike.solver;

import java.util.List;

/**
 * The solver's answer for one position.
 *
 * @param verdict whether the position can be won
 * @param moves for a win, a line in the game's notation ({@code s}, {@code w>t3}, {@code t3:2>t5},
 *     {@code t3>f2}, {@code f2>t4}) that never repeats a position; otherwise empty
 * @param nodes how much of the node budget was used
 */
public record Solution(Verdict verdict, List<String> moves, long nodes) {
  /** Copies the moves. */
  public Solution {
    moves = List.copyOf(moves);
  }
}
