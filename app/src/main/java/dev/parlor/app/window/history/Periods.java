package dev.parlor.app.window.history;

import dev.parlor.app.stats.ResultSummary;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;

/**
 * Days of play, gathered into periods of equal length for a chart. The last period ends on the last
 * day of play.
 */
record Periods(int daysEach, List<ResultSummary.Day> periods) {
  private static final int FEWEST = 14;
  private static final int MOST = 60;

  /** Gathers days, which are in order. Each period has the date of its first day. */
  static Periods of(List<ResultSummary.Day> days) {
    if (days.isEmpty()) {
      return new Periods(1, List.of());
    }
    long end = days.get(days.size() - 1).date().toEpochDay() + 1;
    long span = Math.max(FEWEST, end - days.get(0).date().toEpochDay());
    int each = (int) ((span + MOST - 1) / MOST);
    int count = (int) ((span + each - 1) / each);
    long start = end - (long) count * each;
    int[] decided = new int[count];
    int[] won = new int[count];
    for (ResultSummary.Day day : days) {
      int period = (int) ((day.date().toEpochDay() - start) / each);
      decided[period] += day.decided();
      won[period] += day.won();
    }
    List<ResultSummary.Day> periods = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      periods.add(
          new ResultSummary.Day(LocalDate.ofEpochDay(start + (long) i * each), decided[i], won[i]));
    }
    return new Periods(each, periods);
  }

  /** Returns the top of the scale: an even number that no period exceeds. */
  int top() {
    int most = periods.stream().mapToInt(ResultSummary.Day::decided).max().orElse(0);
    return Math.max(4, most + most % 2);
  }
}
