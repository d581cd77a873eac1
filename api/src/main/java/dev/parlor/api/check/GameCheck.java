package dev.parlor.api.check;

import dev.parlor.api.CardGame;
import dev.parlor.api.Progress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/**
 * Plays seeded random games, and reports where a game breaks the contract. Immutable.
 *
 * <pre>{@code
 * GameCheck.of(new Golf()).run().assertPassed();
 * }</pre>
 *
 * <p>The games are spread over the defaults, each preset, and each value of each flag and choice.
 * {@link Fault#kind} lists what is looked for. The work is bounded by steps, so a check of a sound
 * game plays the same games on every machine.
 *
 * @since 1.0
 */
public final class GameCheck {
  private static final int USUAL_GAMES = 2000;

  private final CardGame<?> game;
  private final int games;
  private final long seed;
  private final Duration patience;
  private final List<Path> classPath;

  private GameCheck(
      CardGame<?> game, int games, long seed, Duration patience, List<Path> classPath) {
    this.game = game;
    this.games = games;
    this.seed = seed;
    this.patience = patience;
    this.classPath = classPath;
  }

  /** Returns a check of 2,000 games, from seed 1. */
  public static GameCheck of(CardGame<?> game) {
    return new GameCheck(game, USUAL_GAMES, 1, Duration.ofMinutes(1), SecondRun.classPathOf(game));
  }

  /**
   * Returns a copy that plays another number of games.
   *
   * @throws IllegalArgumentException if it is less than 1
   */
  public GameCheck withGames(int count) {
    if (count < 1) {
      throw new IllegalArgumentException("A check plays at least one game, not " + count);
    }
    return new GameCheck(game, count, seed, patience, classPath);
  }

  /** Returns a copy whose games have the seeds from this one up. */
  public GameCheck withSeed(long first) {
    return new GameCheck(game, games, first, patience, classPath);
  }

  /** Returns a copy that calls one random game hung after this long, and not after a minute. */
  public GameCheck withPatience(Duration limit) {
    return new GameCheck(game, games, seed, limit, classPath);
  }

  /**
   * Returns a copy that says where the game's classes are. Some games are played again in a second
   * JVM, since the order of a {@code Set.of} and the like changes only from one JVM to the next. By
   * default that gets this JVM's class path, if the game is on it. An empty list turns it off.
   */
  public GameCheck withClassPath(List<Path> jarsAndFolders) {
    return new GameCheck(game, games, seed, patience, List.copyOf(jarsAndFolders));
  }

  /** Runs the check, which takes some seconds. */
  public Report run() {
    return run(Progress.NONE);
  }

  /**
   * Runs the check, telling how far it is.
   *
   * @throws java.util.concurrent.CancellationException if it is cancelled or interrupted
   */
  public Report run(Progress progress) {
    return new CheckRun<>(game, games, seed, classPath).runWithin(patience, progress);
  }
}
