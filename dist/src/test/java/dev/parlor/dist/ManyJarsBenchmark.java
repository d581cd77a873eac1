package dev.parlor.dist;

import dev.parlor.app.Parlor;
import java.awt.AWTEvent;
import java.awt.Toolkit;
import java.awt.event.WindowEvent;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** How much 100 more jars, each with a game of its own, delay the window. It needs a display. */
public final class ManyJarsBenchmark {
  private static final int JARS = 100;
  private static final String OPENED = "opened";

  private ManyJarsBenchmark() {}

  /** Starts Parlor, and says when its window has opened. */
  public static final class Timed {
    private Timed() {}

    public static void main(String[] arguments) {
      Toolkit.getDefaultToolkit()
          .addAWTEventListener(
              event -> {
                if (event.getID() == WindowEvent.WINDOW_OPENED) {
                  System.err.println(OPENED);
                }
              },
              AWTEvent.WINDOW_EVENT_MASK);
      Parlor.main(arguments);
    }
  }

  public static void main(String[] arguments) throws Exception {
    Path scratch = Files.createTempDirectory("parlor-jars");
    try {
      fill(scratch);
      List<Double> few = new ArrayList<>();
      List<Double> many = new ArrayList<>();
      List<Double> ratios = new ArrayList<>();
      for (int round = 0; round < (Boolean.getBoolean("bench.full") ? 31 : 15); round++) {
        few.add(millisToWindow(scratch.resolve("few")));
        many.add(millisToWindow(scratch.resolve("many")));
        ratios.add(many.get(round) / few.get(round));
      }
      System.out.printf(
          "time to the window: %.0f ms with %d more jars, %.0f ms without; median ratio %.2f%n",
          median(many), JARS, median(few), median(ratios));
    } finally {
      try (Stream<Path> files = Files.walk(scratch)) {
        files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
      }
    }
  }

  /** One class serves every jar, as it takes its id from the jar that it is loaded from. */
  private static void fill(Path scratch) throws IOException {
    AuthorsFolder author = new AuthorsFolder(scratch.resolve("author"));
    String id = "getClass().getClassLoader().getName().replace(\".jar\", \"\")";
    String code = AuthorsFolder.tutorial("Rules").replace("\"my-aces-up\"", id);
    author.compile(author.write("Rules.java", code));
    for (int i = 0; i < JARS; i++) {
      author.pack(scratch.resolve("many/plugins/game" + i + ".jar"), "example.Rules", "G" + i, "1");
    }
  }

  private static double millisToWindow(Path home) throws Exception {
    Path tests = Path.of(Timed.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    String classPath = RunningParlor.built().resolve("parlor.jar") + File.pathSeparator + tests;
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    ProcessBuilder builder = new ProcessBuilder(java, "-cp", classPath, Timed.class.getName());
    builder.environment().put("PARLOR_HOME", home.toString());
    long began = System.nanoTime();
    Process parlor = builder.start();
    try (BufferedReader said = parlor.errorReader()) {
      if (said.lines().noneMatch(OPENED::equals)) {
        throw new IllegalStateException("Parlor ended without a window. Is there a display?");
      }
      return (System.nanoTime() - began) / 1e6;
    } finally {
      parlor.destroy();
      parlor.waitFor();
    }
  }

  private static double median(List<Double> values) {
    return values.stream().sorted().toList().get(values.size() / 2);
  }
}
