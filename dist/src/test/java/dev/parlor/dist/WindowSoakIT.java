package dev.parlor.dist;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Rng;
import dev.parlor.app.match.Match;
import dev.parlor.app.match.MatchSetup;
import dev.parlor.app.plugin.InstalledGame;
import dev.parlor.app.window.OpenRequest;
import dev.parlor.app.window.theme.Theme;
import dev.parlor.app.window.widgets.Page;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plays many matches in one window, and checks that none leaks memory, threads or files. */
class WindowSoakIT {
  private static final int MATCHES = LongTests.ENABLED ? 1000 : 40;
  private static final int WARM_UP = LongTests.ENABLED ? 200 : 20;
  private static final long HEAP_NOISE = 3L << 20;

  @TempDir Path home;

  private record Usage(long heap, long threads, long files) {}

  @Test
  void manyMatchesInEveryGameAndThemeLeaveNothingBehind() throws IOException {
    try (RunningParlor parlor = RunningParlor.withExamples(home, examples()).resize(640, 480)) {
      List<InstalledGame> games = parlor.desktop().services().catalog().games();
      Theme[] themes = Theme.values();
      Usage warm = null;
      List<WeakReference<Page>> pages = new ArrayList<>();
      for (int i = 0; i < MATCHES; i++) {
        // Both measurements are taken after the same game in the same theme.
        if (i % (WARM_UP / themes.length) == 0) {
          parlor.theme(themes[i * themes.length / WARM_UP % themes.length]);
        }
        play(parlor, games.get(i % WARM_UP * games.size() / WARM_UP), i);
        pages.add(new WeakReference<>(parlor.page()));
        if (i + 1 == WARM_UP) {
          warm = usage(parlor);
        }
      }
      long threadLimit = warm.threads();
      parlor.waitUntil("no thread is left over", () -> threads().count() <= threadLimit);
      parlor.waitUntil(
          "only the last page is still in memory",
          () -> {
            System.gc();
            return pages.stream().filter(page -> page.get() != null).count() == 1;
          });
      Usage last = usage(parlor);
      System.out.println(
          "After " + WARM_UP + " matches: " + warm + "; after " + MATCHES + ": " + last);
      if (LongTests.ENABLED) {
        // After a short warm-up the caches are still filling.
        assertThat(last.heap()).isLessThan(warm.heap() + HEAP_NOISE);
      }
      assertThat(last.files()).isLessThanOrEqualTo(warm.files());
      assertThat(parlor.log().lines()).isNotEmpty().allMatch(line -> line.contains(" INFO "));
      assertThat(parlor.desktop().services().matches().results().all())
          .hasSizeGreaterThanOrEqualTo(MATCHES - games.size());
    }
  }

  private static String[] examples() throws IOException {
    try (Stream<Path> jars = Files.list(RunningParlor.built().resolve("examples"))) {
      return jars.map(jar -> jar.getFileName().toString().replace(".jar", ""))
          .toArray(String[]::new);
    }
  }

  /** Deals, paints, and makes some moves. The next match cuts their animation short. */
  private static void play(RunningParlor parlor, InstalledGame game, int seed) {
    Page before = parlor.page();
    parlor
        .desktop()
        .show(
            OpenRequest.game(
                game.id(), any -> MatchSetup.random(any, Map.of()).withSeed(seed), Map.of()));
    parlor.waitUntil("match " + seed, () -> parlor.page() != before);
    Rng rng = Rng.of(seed);
    for (int i = 0; i < 2; i++) {
      someMove(parlor.match(), rng).ifPresent(parlor::submit);
    }
  }

  private static <S> Optional<String> someMove(Match<S> match, Rng rng) {
    if (match.status().isEnded()) {
      return Optional.empty();
    }
    List<String> moves =
        StreamSupport.stream(match.game().moves(match.state()).spliterator(), false)
            .limit(20)
            .toList();
    return moves.isEmpty() ? Optional.empty() : Optional.of(moves.get(rng.nextInt(moves.size())));
  }

  private static Usage usage(RunningParlor parlor) {
    parlor.settle();
    parlor.waitUntil("no job runs", () -> threads().noneMatch(name -> name.equals("parlor-job")));
    parlor.desktop().services().folder().diskTasks().flush();
    long heap = Long.MAX_VALUE;
    long files = Long.MAX_VALUE;
    // The least of several looks, as the folder watcher opens a file now and then.
    for (int i = 0; i < 5; i++) {
      heap = Math.min(heap, RunningParlor.onEdt(WindowSoakIT::liveHeap));
      files = Math.min(files, openFiles());
    }
    return new Usage(heap, threads().count(), files);
  }

  /** Call it on the event thread: while native code paints, the JVM may skip a collection. */
  private static long liveHeap() {
    System.gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }

  private static Stream<String> threads() {
    return Thread.getAllStackTraces().keySet().stream().map(Thread::getName);
  }

  /** Windows has no such count. */
  private static long openFiles() {
    return ManagementFactory.getOperatingSystemMXBean()
            instanceof com.sun.management.UnixOperatingSystemMXBean unix
        ? unix.getOpenFileDescriptorCount()
        : 0;
  }
}
