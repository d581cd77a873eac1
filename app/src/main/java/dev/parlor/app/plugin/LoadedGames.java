package dev.parlor.app.plugin;

import dev.parlor.api.CardGame;
import dev.parlor.api.GameInfo;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.ServiceLoader;
import java.util.Set;

/**
 * The games that one class loader provides, and why any others failed.
 *
 * @param failures what was thrown, for the log
 */
record LoadedGames(
    List<InstalledGame> games, List<PluginProblem> problems, List<Throwable> failures) {
  /** A services file that cannot be read fails on every call, and never comes to its end. */
  private static final int MOST_FAILURES = 20;

  static final LoadedGames NONE = new LoadedGames(List.of(), List.of(), List.of());

  static LoadedGames failed(PluginProblem problem) {
    return new LoadedGames(List.of(), List.of(problem), List.of());
  }

  /** Makes each game and asks for its description. This is where a jar's code first runs. */
  static LoadedGames of(ClassLoader loader, String version, Path jar) {
    List<InstalledGame> games = new ArrayList<>();
    List<PluginProblem> problems = new ArrayList<>();
    List<Throwable> failures = new ArrayList<>();
    Iterator<?> loadedGames = ServiceLoader.load(CardGame.class, loader).iterator();
    boolean more = true;
    while (more && failures.size() < MOST_FAILURES) {
      try {
        more = loadedGames.hasNext();
        if (more && loadedGames.next() instanceof CardGame<?> game && isFrom(game, loader)) {
          GameInfo info = game.info();
          if (info == null) {
            problems.add(PluginProblem.of("info", game.getClass().getName()));
          } else {
            games.add(new InstalledGame(game, info, version, jar));
          }
        }
      } catch (Throwable failure) {
        // Whatever a stranger's code throws, errors included, must cost only its own game.
        failures.add(failure);
        problems.add(PluginProblem.thrown(failure));
      }
    }
    if (games.isEmpty() && problems.isEmpty()) {
      problems.add(PluginProblem.of("nobody", JarContents.SERVICES));
    }
    return new LoadedGames(List.copyOf(games), List.copyOf(problems), List.copyOf(failures));
  }

  /** Returns the authors that the games name, as one short line. */
  String authors() {
    Set<String> names = new LinkedHashSet<>();
    for (InstalledGame game : games) {
      names.add(game.info().author().strip());
    }
    names.remove("");
    return SafeLabel.shortName(String.join(", ", names));
  }

  private static boolean isFrom(CardGame<?> game, ClassLoader loader) {
    return loader.equals(game.getClass().getClassLoader());
  }
}
