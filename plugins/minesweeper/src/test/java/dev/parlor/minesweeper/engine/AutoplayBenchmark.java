package dev.parlor.minesweeper.engine;

import dev.parlor.api.Progress;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Arrays;

/**
 * Win rate and CPU time on classic expert games, beside David Hill's Java solver with the settings
 * of its bulk runs. {@code -Dpeer.hill} names a jar or folder with its classes. Each solver lays
 * its own boards.
 */
public final class AutoplayBenchmark {
  private AutoplayBenchmark() {}

  public static void main(String[] args) throws IOException, ReflectiveOperationException {
    int games = BenchmarkTimer.FULL ? 100_000 : 5_000;
    double start = BenchmarkTimer.processMillis();
    int won = Autoplay.wins(30, 16, 99, games, 1, true, Progress.NONE);
    double ours = report("Parlor", won, games, start);
    String peer = System.getProperty("peer.hill");
    if (peer != null) {
      int peerGames = BenchmarkTimer.FULL ? 5_000 : 1_500;
      try (URLClassLoader loader = new URLClassLoader(new URL[] {Path.of(peer).toUri().toURL()})) {
        start = BenchmarkTimer.processMillis();
        double theirs = report("Hill", new HillSolver(loader).wins(peerGames), peerGames, start);
        System.out.printf("ratio %.3f%n", ours / theirs);
      }
    }
  }

  private static double report(String name, int won, int games, double start) {
    double millis = (BenchmarkTimer.processMillis() - start) / games;
    double rate = (double) won / games;
    System.out.printf(
        "%s won %d of %d, %.2f%% +- %.2f (95%% interval), %.2f ms a game%n",
        name, won, games, 100 * rate, 196 * Math.sqrt(rate * (1 - rate) / games), millis);
    return millis;
  }

  /** Drives the peer by reflection, so that the build does not need it. */
  private record HillSolver(ClassLoader loader) {
    int wins(int games) throws ReflectiveOperationException {
      Object preset = constant("solver.settings.SettingsFactory$Setting", "SMALL_ANALYSIS");
      Object settings =
          method("solver.settings.SettingsFactory", "GetSettings").invoke(null, preset);
      method("solver.settings.SolverSettings", "setSingleThread").invoke(settings, true);
      Object binomials =
          constructor("solver.utility.BinomialCache", 3)
              .newInstance(5000, 500, constant("solver.Solver", "binomialEngine"));
      Object classic = constant("settings.GameType", "STANDARD");
      Object expert = constant("settings.GameSettings", "EXPERT");
      Object noFlags = constant("solver.settings.PlayStyle", "NO_FLAG");
      int won = 0;
      for (long seed = 1; seed <= games; seed++) {
        Object game = method("gamestate.GameFactory", "create").invoke(null, classic, expert, seed);
        Object solver = constructor("solver.Solver", 3).newInstance(game, settings, false);
        method("solver.Solver", "setPlayStyle").invoke(solver, noFlags);
        method("solver.Solver", "setBinomialCache").invoke(solver, binomials);
        won += play(game, solver) ? 1 : 0;
      }
      return won;
    }

    private boolean play(Object game, Object solver) throws ReflectiveOperationException {
      Method think = method("solver.Solver", "start");
      Method moves = method("solver.Solver", "getResult");
      Method act = method("gamestate.GameStateModel", "doAction");
      Method state = method("gamestate.GameStateModel", "getGameState");
      Object won = constant("gamestate.GameStateModel", "WON");
      Object lost = constant("gamestate.GameStateModel", "LOST");
      while (true) {
        think.invoke(solver);
        Object[] actions = (Object[]) moves.invoke(solver);
        if (actions.length == 0) {
          throw new IllegalStateException("the peer found no move");
        }
        for (Object action : actions) {
          act.invoke(game, action);
          Object now = state.invoke(game);
          if (now.equals(won) || now.equals(lost)) {
            return now.equals(won);
          }
        }
      }
    }

    private Object constant(String type, String name) throws ReflectiveOperationException {
      return type(type).getField(name).get(null);
    }

    private Method method(String type, String name) throws ClassNotFoundException {
      return Arrays.stream(type(type).getMethods())
          .filter(method -> method.getName().equals(name))
          .findFirst()
          .orElseThrow();
    }

    private Constructor<?> constructor(String type, int parameters) throws ClassNotFoundException {
      return Arrays.stream(type(type).getConstructors())
          .filter(constructor -> constructor.getParameterCount() == parameters)
          .findFirst()
          .orElseThrow();
    }

    private Class<?> type(String name) throws ClassNotFoundException {
      return loader.loadClass("minesweeper." + name);
    }
  }
}
