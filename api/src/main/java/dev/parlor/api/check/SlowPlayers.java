package dev.parlor.api.check;

import java.util.HashMap;
import java.util.Map;

/**
 * Limits how often one check asks a slow computer player or a slow coach. Slow means that it polls
 * its progress, so the limit is the same on every machine.
 */
final class SlowPlayers {
  private static final int SLOW_MOVES = 100;
  private static final int SLOW_HINT_GAMES = 2;

  /** For each set of options that has been played, whether its computer player is slow. */
  private final Map<Map<String, String>, Boolean> slowVariants = new HashMap<>();

  private int slowMoves;
  private int slowHintGames;

  /**
   * A slow player plays only the first game of its options, and only until the limit is reached.
   */
  boolean usesRandomComputer(Map<String, String> changes) {
    return slowVariants.getOrDefault(changes, slowMoves >= SLOW_MOVES);
  }

  void count(Playout<?> played) {
    slowMoves += played.slowMoves();
    boolean slow = played.setup.randomComputer() || played.slowMoves() > 0;
    slowVariants.merge(played.setup.changes(), slow, Boolean::logicalOr);
  }

  boolean mayCheckHints() {
    return slowHintGames < SLOW_HINT_GAMES;
  }

  void countSlowHints() {
    slowHintGames++;
  }
}
