package dev.parlor.patience.kit.solver;

import java.util.List;

/**
 * The result of a search.
 *
 * @param moves the player's moves to a win, which never repeat a position; otherwise none
 * @param nodes the moves that the search tried
 */
public record Solution(Verdict verdict, List<String> moves, long nodes) {}
