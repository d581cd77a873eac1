package dev.parlor.klondike;

import static dev.parlor.klondike.Tables.GAME;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.api.Coach;
import dev.parlor.api.History;
import dev.parlor.api.Options;
import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.api.cards.Decks;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Table;
import dev.parlor.klondike.hints.CasualPlayer;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * Measures what a player meets: the wait for a deal and for a hint, how often hints win, and how
 * the grades go with that. Times are the thread's CPU time, beside the budget of 100 ms; wins are
 * beside those of the casual player. Arguments pick parts: deals, hints, grades, cold.
 */
public final class PlayerBenchmark {
  private static final int SCALE = Boolean.getBoolean("bench.full") ? 4 : 1;
  private static final double BUDGET_MS = 100;
  private static final ThreadMXBean CLOCK = ManagementFactory.getThreadMXBean();
  private static final List<String> GRADES = List.of("easy", "medium", "hard");

  private PlayerBenchmark() {}

  public static void main(String[] args) throws IOException {
    List<String> parts =
        List.of(args.length == 0 ? new String[] {"deals", "hints", "grades", "cold"} : args);
    if (parts.contains("deals")) {
      for (String rules : Tables.RULE_SETS) {
        timeDeals(rules + " difficulty=any", 250 * SCALE);
        GRADES.forEach(grade -> timeDeals(rules + " difficulty=" + grade, 100 * SCALE));
      }
    }
    if (parts.contains("hints")) {
      for (String rules : Tables.RULE_SETS) {
        followHints(rules + " winnable=false", 100 * SCALE);
      }
    }
    if (parts.contains("cold")) {
      timeColdStarts(10 * SCALE);
    }
    if (parts.contains("grades")) {
      for (String rules : List.of("draw=3", "draw=1")) {
        GRADES.forEach(grade -> followHints(rules + " difficulty=" + grade, 50 * SCALE));
      }
    }
  }

  private static void timeColdStarts(int count) throws IOException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    List<Long> deals = new ArrayList<>();
    List<Long> hints = new ArrayList<>();
    for (int seed = 0; seed < count; seed++) {
      Process jvm =
          new ProcessBuilder(
                  java,
                  "-cp",
                  System.getProperty("java.class.path"),
                  Cold.class.getName(),
                  String.valueOf(seed))
              .redirectErrorStream(true)
              .start();
      String[] times = new String(jvm.getInputStream().readAllBytes(), UTF_8).strip().split(" ");
      deals.add(Long.parseLong(times[0]));
      hints.add(Long.parseLong(times[1]));
    }
    System.out.printf("first deal in %d new JVMs: %s%n", count, summary(deals));
    System.out.printf("first hint in %d new JVMs: %s%n", count, summary(hints));
  }

  /** Times a JVM's first deal, and its first hint, asked once the whole stock has been seen. */
  static final class Cold {
    private Cold() {}

    public static void main(String[] args) {
      Table start = GAME.start(GAME.info().defaults());
      long before = CLOCK.getCurrentThreadCpuTime();
      String deal = GAME.deal(start, Rng.of(Long.parseLong(args[0])), Progress.NONE);
      long dealTime = CLOCK.getCurrentThreadCpuTime() - before;
      History<Table> history = History.of(Tables.play(GAME.dealt(start, deal), "s ".repeat(9)));
      before = CLOCK.getCurrentThreadCpuTime();
      Tables.coach().hint(history, Progress.NONE);
      System.out.println(dealTime + " " + (CLOCK.getCurrentThreadCpuTime() - before));
    }
  }

  private static void timeDeals(String settings, int count) {
    Options options = Tables.options(settings);
    List<Long> times = new ArrayList<>();
    for (int seed = 0; seed < count; seed++) {
      long before = CLOCK.getCurrentThreadCpuTime();
      WinnableDeals.deck(options, Rng.of(seed), Progress.NONE);
      times.add(CLOCK.getCurrentThreadCpuTime() - before);
    }
    System.out.printf("%-42s %5d deals: %s%n", settings, count, summary(times));
  }

  private static void followHints(String settings, int games) {
    Options options = Tables.options(settings);
    StockRules rules = StockRules.of(options);
    Coach<Table> coach = Tables.coach();
    List<Long> times = new ArrayList<>();
    int won = 0;
    int casual = 0;
    int cardsUp = 0;
    int longest = 0;
    for (int seed = 0; seed < games; seed++) {
      int[] deck = WinnableDeals.deck(options, Rng.of(seed), Progress.NONE);
      History<Table> game = play(coach, GAME.dealt(GAME.start(options), Decks.format(deck)), times);
      won += GAME.isWon(game.current()) ? 1 : 0;
      cardsUp += game.current().cardsOn(Role.FOUNDATION);
      longest = Math.max(longest, game.steps().size());
      casual += CasualPlayer.wins(deck, rules.draw(), rules.redeals(), 20, 20);
    }
    double share = (double) won / games;
    System.out.printf(
        "%-42s %5d games: hints win %.1f%% (standard error %.1f), casual play %.1f%%;"
            + " %.1f cards up, longest %d moves%n    a hint: %s%n",
        settings,
        games,
        100 * share,
        100 * Math.sqrt(share * (1 - share) / games),
        100.0 * casual / 20 / games,
        (double) cardsUp / games,
        longest,
        summary(times));
  }

  private static History<Table> play(Coach<Table> coach, Table start, List<Long> times) {
    History<Table> history = History.of(start);
    while (history.steps().size() < 600) {
      long before = CLOCK.getCurrentThreadCpuTime();
      Optional<String> move = coach.hint(history, Progress.NONE).move();
      times.add(CLOCK.getCurrentThreadCpuTime() - before);
      if (move.isEmpty()) {
        return history;
      }
      history = Tables.then(history, move.get());
    }
    throw new IllegalStateException("The hints never end from " + start);
  }

  private static String summary(List<Long> nanos) {
    Collections.sort(nanos);
    double nearWorst = nanos.get(nanos.size() * 99 / 100) / 1e6;
    return String.format(
        "mean %.2f ms, median %.2f ms, 99th percentile %.1f ms (%.2f of the budget), worst %.1f ms",
        nanos.stream().mapToLong(Long::longValue).sum() / 1e6 / nanos.size(),
        nanos.get(nanos.size() / 2) / 1e6,
        nearWorst,
        nearWorst / BUDGET_MS,
        nanos.get(nanos.size() - 1) / 1e6);
  }
}
