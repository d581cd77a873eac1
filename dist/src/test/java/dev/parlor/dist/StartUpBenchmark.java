package dev.parlor.dist;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Times fresh processes to their window and to a lobby that takes a click, beside a bare FlatLaf
 * frame and beside Parlor without its packs. It needs a display. Memory is the resident set, which
 * is read on Linux only.
 */
public final class StartUpBenchmark {
  private static final int ROUNDS = Boolean.getBoolean("bench.full") ? 21 : 7;

  private record Start(double window, double ready, double cpu, double pages) {}

  private StartUpBenchmark() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    Path home = Files.createTempDirectory("parlor-start");
    List<Start> bare = new ArrayList<>();
    List<Start> parlor = new ArrayList<>();
    List<Start> launched = new ArrayList<>();
    List<Start> three = new ArrayList<>();
    Path threeGames = withoutPacks(home.resolve("three"));
    Path built = RunningParlor.built();
    String sharing = "-XX:SharedArchiveFile=" + launchersArchive(home);
    for (int round = 0; round < ROUNDS; round++) {
      bare.add(start("bare", built, home, "-Xshare:auto"));
      parlor.add(start("parlor", built, home, "-Xshare:auto"));
      three.add(start("parlor", threeGames, home.resolve("three/data"), "-Xshare:auto"));
      launched.add(start("parlor", built, home, sharing));
    }
    System.out.printf("Start-up, median of %d interleaved rounds%n", ROUNDS);
    System.out.println("Beside a bare frame");
    report("window, ms", parlor, Start::window, bare, Start::window);
    report("games ready to click, ms", parlor, Start::ready, bare, Start::window);
    report("window, by the launcher", launched, Start::window, bare, Start::window);
    report("ready, by the launcher", launched, Start::ready, bare, Start::window);
    if (bare.get(0).pages() > 0) {
      report("memory, MiB", parlor, run -> run.pages() / 256, bare, run -> run.pages() / 256);
    }
    System.out.println("Beside Parlor without its packs");
    report("window, ms", parlor, Start::window, three, Start::window);
    report("games ready to click, ms", parlor, Start::ready, three, Start::ready);
    report("CPU time until then, ms", parlor, Start::cpu, three, Start::cpu);
  }

  /** Makes a folder with the shell and only the three games that have a jar to themselves. */
  private static Path withoutPacks(Path folder) throws IOException {
    Path plugins = Files.createDirectories(folder.resolve("plugins"));
    Files.copy(RunningParlor.built().resolve("parlor.jar"), folder.resolve("parlor.jar"));
    for (String game : List.of("card-racing", "klondike", "minesweeper")) {
      Files.copy(RunningParlor.builtJar("plugins", game), plugins.resolve(game + ".jar"));
    }
    return folder;
  }

  /** Opens the window through the launcher script, until that has made its class archive. */
  private static Path launchersArchive(Path home) throws IOException, InterruptedException {
    ProcessBuilder builder =
        new ProcessBuilder("sh", RunningParlor.built().resolve("parlor").toString());
    builder.environment().put("PARLOR_HOME", home.toString());
    builder.environment().put("XDG_CACHE_HOME", home.toString());
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    Process window = builder.inheritIO().start();
    try {
      for (int second = 0; second < 120 && !window.waitFor(1, TimeUnit.SECONDS); second++) {
        File[] made =
            home.resolve("parlor").toFile().listFiles((folder, name) -> name.endsWith(".jsa"));
        if (made != null && made.length > 0) {
          return made[0].toPath();
        }
      }
      throw new IOException("The launcher made no class archive");
    } finally {
      window.destroy();
      window.waitFor();
    }
  }

  private static Start start(String what, Path shell, Path home, String flag)
      throws IOException, InterruptedException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classPath = shell.resolve("parlor.jar") + File.pathSeparator + ownClasses();
    ProcessBuilder builder =
        new ProcessBuilder(java, flag, "-cp", classPath, StartUpProbe.class.getName(), what);
    builder
        .redirectError(ProcessBuilder.Redirect.INHERIT)
        .environment()
        .put("PARLOR_HOME", home.toString());
    long launched = System.nanoTime();
    Process process = builder.start();
    try (BufferedReader out = process.inputReader()) {
      next(out);
      double window = (System.nanoTime() - launched) / 1e6;
      next(out);
      double ready = (System.nanoTime() - launched) / 1e6;
      double cpu = process.info().totalCpuDuration().orElse(Duration.ZERO).toMillis();
      return new Start(window, ready, cpu, Double.parseDouble(next(out)));
    } finally {
      process.destroy();
      process.waitFor();
    }
  }

  private static String next(BufferedReader out) throws IOException {
    return Objects.requireNonNull(out.readLine(), "The process ended before it had started up");
  }

  private static Path ownClasses() {
    String location =
        StartUpProbe.class.getProtectionDomain().getCodeSource().getLocation().toString();
    return Path.of(URI.create(location));
  }

  private static void report(
      String figure,
      List<Start> ours,
      ToDoubleFunction<Start> our,
      List<Start> bare,
      ToDoubleFunction<Start> their) {
    DoubleStream ratios =
        IntStream.range(0, ROUNDS)
            .mapToDouble(i -> our.applyAsDouble(ours.get(i)) / their.applyAsDouble(bare.get(i)));
    System.out.printf(
        Locale.ROOT,
        "  %-26s %6.0f   against %6.0f   %.2fx%n",
        figure,
        median(ours.stream().mapToDouble(our)),
        median(bare.stream().mapToDouble(their)),
        median(ratios));
  }

  private static double median(DoubleStream values) {
    return values.sorted().toArray()[ROUNDS / 2];
  }
}
