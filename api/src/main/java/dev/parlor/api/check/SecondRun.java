package dev.parlor.api.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.api.CardGame;
import dev.parlor.api.Rng;
import dev.parlor.api.Step;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;

/**
 * Plays a few games here and in another JVM. The order of {@code Set.of} and {@code Map.of}, and
 * identity hash codes, hold still within a JVM, so nothing else can show that a game relies on
 * them.
 */
final class SecondRun {
  private static final int GAMES = 6;
  private static final int STEPS = 40;
  private static final int SLOW_MOVES = 4;

  private SecondRun() {}

  /** Returns this JVM's class path, if another JVM could make the game from it. */
  static List<Path> classPathOf(CardGame<?> game) {
    Class<?> type = game.getClass();
    boolean plain =
        ClassLoader.getSystemClassLoader().equals(type.getClassLoader())
            && Modifier.isPublic(type.getModifiers())
            && Arrays.stream(type.getConstructors()).anyMatch(one -> one.getParameterCount() == 0);
    String[] entries = System.getProperty("java.class.path", "").split(File.pathSeparator);
    return plain ? Arrays.stream(entries).map(Path::of).toList() : List.of();
  }

  /** The other JVM: given the game's class, the first seed and a file, it writes its traces. */
  public static void main(String[] arguments) throws ReflectiveOperationException, IOException {
    CardGame<?> game =
        Class.forName(arguments[0]).asSubclass(CardGame.class).getConstructor().newInstance();
    List<String> lines = new ArrayList<>();
    for (int number = 0; number < GAMES; number++) {
      lines.add(String.join(" ", trace(playout(game, Long.parseLong(arguments[1]), number))));
    }
    Files.write(Path.of(arguments[2]), lines, UTF_8);
    // The game may have started threads.
    Runtime.getRuntime().halt(0);
  }

  private static <S> Playout<S> playout(CardGame<S> game, long seed, int number) {
    List<Map<String, String>> variants = TrialSetup.variants(game);
    TrialSetup setup = new TrialSetup(variants.get(number % variants.size()), seed + number);
    return new Playout<>(game, setup, new DealSource<>(game));
  }

  /** Plays a random game, and returns a hash of each step and what it showed. */
  private static <S> List<String> trace(Playout<S> playout) {
    MovePicker picker = MovePicker.random(Rng.of(playout.setup.seed()));
    List<String> hashes = new ArrayList<>();
    try {
      while (hashes.size() < STEPS && playout.slowMoves() < SLOW_MOVES && playout.advance(picker)) {
        String seen = playout.steps + " " + VisibleText.of(playout.game, playout.current());
        hashes.add(Integer.toHexString(seen.hashCode()));
      }
    } catch (RuntimeException failure) {
      hashes.add(failure.getClass().getName());
    }
    return hashes;
  }

  /** Returns the other JVM's traces, or nothing if it cannot be run. */
  static Optional<List<String>> traces(
      CardGame<?> game, long seed, List<Path> classPath, Duration patience) {
    if (classPath.isEmpty()) {
      return Optional.empty();
    }
    try {
      Path file = Files.createTempFile("parlor-check", ".txt");
      try {
        boolean done = runJava(game, seed, classPath, file, patience);
        return done ? Optional.of(Files.readAllLines(file, UTF_8)) : Optional.empty();
      } finally {
        Files.deleteIfExists(file);
      }
    } catch (IOException | URISyntaxException e) {
      return Optional.empty();
    }
  }

  private static boolean runJava(
      CardGame<?> game, long seed, List<Path> classPath, Path file, Duration patience)
      throws IOException, URISyntaxException {
    List<Path> entries = new ArrayList<>(classPath);
    entries.add(
        Path.of(CardGame.class.getProtectionDomain().getCodeSource().getLocation().toURI()));
    ProcessBuilder builder =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Djava.awt.headless=true",
                SecondRun.class.getName(),
                game.getClass().getName(),
                Long.toString(seed),
                file.toString())
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.DISCARD);
    // In the environment, as a test's class path can be longer than a command line may be.
    builder
        .environment()
        .put(
            "CLASSPATH",
            entries.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)));
    Process java = builder.start();
    try {
      return java.waitFor(patience.toMillis(), TimeUnit.MILLISECONDS) && java.exitValue() == 0;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    } finally {
      java.destroyForcibly();
    }
  }

  /** Returns the first place where this JVM's games part from the other's. */
  static <S> Optional<Fault> compare(CardGame<S> game, long seed, List<String> traces) {
    for (int number = 0; number < traces.size(); number++) {
      Playout<S> playout = playout(game, seed, number);
      int at = Arrays.mismatch(trace(playout).toArray(), traces.get(number).split(" "));
      if (at >= 0) {
        long made = playout.steps.stream().limit(at).filter(Step::isPlayersMove).count();
        List<String> moves = playout.moves().subList(0, (int) made);
        return Optional.of(
            new Fault(
                game.info().id(), new ContractViolation("unrepeatable.jvm"), playout.setup, moves));
      }
    }
    return Optional.empty();
  }
}
