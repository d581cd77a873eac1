package dev.parlor.racing.odds;

import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.racing.PlainRace;
import dev.parlor.racing.TestRaces;
import dev.parlor.racing.race.FlipRule;
import dev.parlor.racing.race.Race;
import dev.parlor.racing.race.Variant;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * Times the exact odds, beside sampling them: a million races, which gives three decimals. Times
 * are the CPU time of the working thread. Run it with {@code -Xmx256m} to hold it to that heap.
 */
public final class OddsBenchmark {
  private static final int SAMPLES = 1_000_000;

  private OddsBenchmark() {}

  public static void main(String[] arguments) {
    Rng rng = Rng.of(1);
    Race classic = TestRaces.shuffled(Variant.CLASSIC, rng);
    double first = millis(() -> RaceOdds.of(classic.spectatorState(), Progress.NONE));
    List<Race> later =
        Stream.generate(() -> TestRaces.shuffled(Variant.CLASSIC, rng))
            .limit(100)
            .flatMap(race -> race.remainingStates().stream())
            .toList();
    double each =
        millis(() -> later.forEach(race -> RaceOdds.of(race.spectatorState(), Progress.NONE)))
            / later.size();
    double sampled = sampling(classic, rng);
    report("classic, first time (limit 50 ms)", first, sampled, "");
    report("classic, after that (limit 1 ms)", each, sampled, "");
    for (FlipRule rule : List.of(FlipRule.LEADER, FlipRule.LAST, FlipRule.ALL, FlipRule.NEVER)) {
      longest(new Variant(Variant.MOST_SIDE_CARDS, rule, false), rng);
    }
    longest(new Variant(Variant.MOST_SIDE_CARDS, FlipRule.LEADER, true), rng);
    System.out.println("heap limit: " + (Runtime.getRuntime().maxMemory() >> 20) + " MB");
  }

  private static void longest(Variant variant, Rng rng) {
    Race race = TestRaces.shuffled(variant, rng);
    long before = heap();
    OddsTable table = new OddsTable(variant, race.spectatorState().shown());
    double exact = millis(() -> table.chances(race.spectatorState(), Progress.NONE));
    long megabytes = Math.max(0, heap() - before) >> 20;
    String name = "10 side cards, " + variant.flipRule().id();
    report(
        name + (variant.sidesShown() ? ", shown" : "") + " (limit 2 s)",
        exact,
        sampling(race, rng),
        table.positions() + " positions in " + megabytes + " MB");
  }

  private static double sampling(Race race, Rng rng) {
    return millis(() -> new PlainRace(race).simulate(SAMPLES, rng));
  }

  private static long heap() {
    System.gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }

  private static double millis(Runnable work) {
    long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    work.run();
    return (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start) / 1e6;
  }

  private static void report(String name, double exact, double sampled, String size) {
    System.out.printf(
        Locale.ROOT,
        "%-42s %9.3f ms   sampling %5.0f ms (%.1f times as long)   %s%n",
        name,
        exact,
        sampled,
        sampled / exact,
        size);
  }
}
