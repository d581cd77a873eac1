package dev.parlor.api.check;

import dev.parlor.api.Texts;
import java.util.List;

/**
 * What a {@link GameCheck} found. Immutable.
 *
 * @since 1.0
 */
public final class Report {
  static final Texts TEXTS = Texts.of(Report.class);

  private final String id;
  private final int games;
  private final long steps;
  private final boolean secondRun;
  private final List<Fault> faults;

  Report(String id, int games, long steps, boolean secondRun, List<Fault> faults) {
    this.id = id;
    this.games = games;
    this.steps = steps;
    this.secondRun = secondRun;
    this.faults = List.copyOf(faults);
  }

  /** Returns the number of games played. A check that has found a fault stops early. */
  public int games() {
    return games;
  }

  /** Returns the first fault of each kind that was found, or none for a sound game. */
  public List<Fault> faults() {
    return faults;
  }

  /**
   * Fails a test unless the game is sound.
   *
   * @throws AssertionError whose message is this report
   */
  public void assertPassed() {
    if (!faults.isEmpty()) {
      throw new AssertionError(toString());
    }
  }

  /** Returns the report as printable lines for the game's author. */
  @Override
  public String toString() {
    String verdict = faults.isEmpty() ? "report.passed" : "report.failed";
    StringBuilder text = new StringBuilder(TEXTS.get(verdict, id, games, steps, faults.size()));
    if (faults.isEmpty() && !secondRun) {
      text.append(' ').append(TEXTS.get("report.oneJvm"));
    }
    for (Fault fault : faults) {
      text.append("\n\n").append(fault);
    }
    return text.toString();
  }
}
