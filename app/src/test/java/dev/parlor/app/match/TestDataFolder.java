package dev.parlor.app.match;

import dev.parlor.api.CardGame;
import dev.parlor.api.Progress;
import dev.parlor.app.stats.ResultSummary;
import dev.parlor.app.stats.Statistics;
import dev.parlor.app.store.DataFolder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;

/** One copy of Parlor on a data folder, with a clock that the test moves. */
final class TestDataFolder implements AutoCloseable {
  final ClimbGame game = new ClimbGame();
  final DataFolder folder;
  final MatchStore matches;
  final List<String> warnings = new CopyOnWriteArrayList<>();
  private final List<Match<?>> opened = new ArrayList<>();
  private volatile long nanos;

  TestDataFolder(Path root) {
    folder = new DataFolder(root);
    folder.onWarning(warnings::add);
    matches = new MatchStore(folder, () -> nanos);
  }

  void pass(long millis) {
    nanos += millis * 1_000_000;
  }

  <S> Match<S> start(MatchSetup<S> setup) {
    return kept(matches.start(setup, Progress.NONE));
  }

  Match<ClimbGame.Hill> start(int top, String... moves) {
    return play(start(MatchSetup.random(game, Map.of("top", String.valueOf(top)))), moves);
  }

  <S> Optional<Match<S>> resume(CardGame<S> rules) {
    return matches.resume(rules).map(this::kept);
  }

  Match<ClimbGame.Hill> resume() {
    return resume(game).orElseThrow();
  }

  <S> Match<S> kept(Match<S> match) {
    opened.add(match);
    return match;
  }

  static <S> Match<S> play(Match<S> match, String... lines) {
    for (String line : lines) {
      switch (line) {
        case "undo" -> match.undo();
        case "redo" -> match.redo();
        default -> match.commit(match.turn(line).completed(Progress.NONE));
      }
    }
    return match;
  }

  ResultSummary figures() {
    return new Statistics(matches.results().all(), id -> Optional.of(game.info())).total("climb");
  }

  List<Path> files(String name) {
    Path top = folder.root().resolve("matches").resolve(name);
    try (Stream<Path> all = Files.exists(top) ? Files.walk(top) : Stream.of()) {
      return all.filter(Files::isRegularFile).sorted().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns a new data folder with what a kill at this moment would leave of the open matches. */
  TestDataFolder afterKill(Path root) throws IOException {
    for (Path file : files("open")) {
      Path copy = root.resolve(folder.root().relativize(file));
      Files.createDirectories(copy.getParent());
      Files.copy(file, copy);
    }
    return new TestDataFolder(root);
  }

  @Override
  public void close() {
    opened.forEach(Match::close);
    folder.diskTasks().flush();
  }
}
