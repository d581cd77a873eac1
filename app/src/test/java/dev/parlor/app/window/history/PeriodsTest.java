package dev.parlor.app.window.history;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.app.stats.ResultSummary;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PeriodsTest {
  private static final LocalDate START = LocalDate.of(2026, 1, 1);

  @Test
  void oneDayOfPlayIsTheLastOfAFortnight() {
    ResultSummary.Day day = new ResultSummary.Day(START, 5, 2);
    Periods chart = Periods.of(List.of(day));
    assertThat(chart.periods()).hasSize(14).endsWith(day);
    assertThat(chart.top()).isEqualTo(6);
  }

  @ParameterizedTest
  @ValueSource(ints = {14, 60, 61, 365, 4000})
  void anySpanFitsSixtyBarsAndLosesNoMatch(int span) {
    List<ResultSummary.Day> days =
        IntStream.range(0, span)
            .mapToObj(i -> new ResultSummary.Day(START.plusDays(i), 3, 1))
            .toList();
    List<ResultSummary.Day> periods = Periods.of(days).periods();
    assertThat(periods).hasSizeBetween(14, 60);
    assertThat(periods.stream().mapToInt(ResultSummary.Day::decided).sum()).isEqualTo(3 * span);
    assertThat(periods.stream().mapToInt(ResultSummary.Day::won).sum()).isEqualTo(span);
  }
}
