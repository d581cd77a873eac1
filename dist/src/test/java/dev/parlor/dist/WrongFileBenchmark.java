package dev.parlor.dist;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.api.CardGame;
import dev.parlor.api.InputException;
import dev.parlor.api.Source;
import dev.parlor.app.play.FileRecognizer;
import dev.parlor.app.play.PlayServices;
import dev.parlor.app.plugin.Catalog;
import dev.parlor.app.store.DataFolder;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Times the refusal of wrong files at the Klondike and Minesweeper tables, in a heap of 256 MiB and
 * with every bundled game installed, beside only reading each file. Times are the thread's CPU
 * time.
 */
public final class WrongFileBenchmark {
  /** Up to 8 MiB every game is asked, so 7 is near the worst case. */
  private static final int[] MEBIBYTES = {1, 7, 10, 60};

  private static final List<String> ENDINGS =
      List.of("csv", "txt", "json", "parlor", "rawvf", "mbf");

  private WrongFileBenchmark() {}

  /** Runs itself again in the small heap, unless it is given an argument. */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    if (arguments.length == 0) {
      String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
      List<String> command =
          List.of(
              java,
              "-Xmx256m",
              "-Dparlor.built=" + ParlorProcess.BUILT,
              "-cp",
              System.getProperty("java.class.path"),
              WrongFileBenchmark.class.getName(),
              "measure");
      System.exit(new ProcessBuilder(command).inheritIO().start().waitFor());
    }
    Path home = Files.createTempDirectory("parlor-wrong");
    DataFolder folder = new DataFolder(home);
    try (Catalog catalog = new Catalog(folder, ParlorProcess.BUILT)) {
      catalog.load();
      PlayServices services = new PlayServices(folder, catalog);
      measure(services, samples().get("spreadsheet"), 1);
      System.out.println("content       MiB   read ms   slowest refusal ms");
      for (Map.Entry<String, byte[]> sample : samples().entrySet()) {
        for (int size : MEBIBYTES) {
          System.out.printf(
              "%-12s %4d %s%n", sample.getKey(), size, measure(services, sample.getValue(), size));
        }
      }
    } finally {
      folder.diskTasks().flush();
      try (Stream<Path> files = Files.walk(home)) {
        files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
      }
    }
  }

  private static Map<String, byte[]> samples() {
    byte[] noise = new byte[1 << 16];
    new Random(1).nextBytes(noise);
    Map<String, byte[]> samples = new LinkedHashMap<>();
    samples.put("spreadsheet", "1047,İstanbul,12.50\n".repeat(3000).getBytes(UTF_8));
    samples.put("numbers", "17 03 42 11\n".repeat(5000).getBytes(UTF_8));
    samples.put("one line", "Straße İ".repeat(6000).getBytes(UTF_8));
    samples.put("binary", noise);
    return samples;
  }

  private static String measure(PlayServices services, byte[] piece, int mebibytes)
      throws IOException {
    Path file = services.folder().root().resolve("wrong");
    try (OutputStream out = Files.newOutputStream(file)) {
      for (int written = 0; written < mebibytes << 20; written += piece.length) {
        out.write(piece);
      }
    }
    long start = cpuMillis();
    Source.read(file);
    long reading = cpuMillis() - start;
    long slowest = -1;
    String where = "";
    for (String ending : ENDINGS) {
      file = Files.move(file, file.resolveSibling("wrong." + ending));
      for (String game : List.of("klondike", "minesweeper")) {
        long time = timeRefusal(services, game, file);
        where = time > slowest ? "." + ending + " at " + game : where;
        slowest = Math.max(slowest, time);
      }
    }
    Files.delete(file);
    return "%9d %9d (%s)".formatted(reading, slowest, where);
  }

  private static long timeRefusal(PlayServices services, String game, Path file) {
    long start = cpuMillis();
    try {
      Optional<CardGame<?>> atHand = Optional.of(services.catalog().require(game).game());
      new FileRecognizer(services, atHand).read(Source.read(file));
    } catch (InputException refusal) {
      if (refusal.getCause() instanceof OutOfMemoryError) {
        System.out.println("Out of memory for " + file.getFileName() + ": " + refusal.getMessage());
      }
      return cpuMillis() - start;
    }
    throw new IllegalStateException(file + " was not refused");
  }

  private static long cpuMillis() {
    return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1_000_000;
  }
}
