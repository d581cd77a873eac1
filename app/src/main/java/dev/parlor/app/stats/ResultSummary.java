package dev.parlor.app.stats;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;

/** The statistics of some results, which are added oldest first. */
public final class ResultSummary {
  private static final int RECORDS = 10;
  private static final Comparator<Result> FASTEST = Comparator.comparing(Result::time);
  private static final Comparator<Result> LOWEST =
      Comparator.comparingLong(result -> result.score().orElseThrow());

  private final List<Result> results = new ArrayList<>();
  private final List<Result> bestTimes = new ArrayList<>();
  private final List<Result> bestScores = new ArrayList<>();
  private final Comparator<Result> bestScoreFirst;
  private int won;
  private int decided;
  private int marked;
  private int streak;
  private int bestStreak;
  private long balance;

  /** The matches of one day that had a winner, or could have had. */
  public record Day(LocalDate date, int decided, int won) {}

  ResultSummary() {
    this(false);
  }

  ResultSummary(boolean lowerScoreBetter) {
    bestScoreFirst = lowerScoreBetter ? LOWEST : LOWEST.reversed();
  }

  void add(Result result) {
    results.add(result);
    boolean win = result.outcome() == Outcome.WON;
    won += win ? 1 : 0;
    balance += result.score().orElse(0);
    if (result.outcome() != Outcome.OVER) {
      decided++;
      // A streak is a record, so a marked win neither lengthens it nor ends it.
      streak = !win ? 0 : result.isUnaided() ? streak + 1 : streak;
      bestStreak = Math.max(bestStreak, streak);
    }
    if (!result.isUnaided()) {
      marked++;
      return;
    }
    if (win) {
      rank(bestTimes, result, FASTEST);
    }
    if (result.score().isPresent() && result.outcome() != Outcome.REPLACED) {
      rank(bestScores, result, bestScoreFirst);
    }
  }

  private static void rank(List<Result> best, Result result, Comparator<Result> order) {
    int place = best.size();
    while (place > 0 && order.compare(result, best.get(place - 1)) < 0) {
      place--;
    }
    best.add(place, result);
    if (best.size() > RECORDS) {
      best.remove(RECORDS);
    }
  }

  /** Returns the number of matches. */
  public int played() {
    return results.size();
  }

  /** Returns the number of wins, marked ones too. */
  public int won() {
    return won;
  }

  /** Returns the number of matches that can set no record. */
  public int marked() {
    return marked;
  }

  /** Returns the share of wins, leaving out matches that ended with no winner. */
  public OptionalDouble rate() {
    return decided == 0 ? OptionalDouble.empty() : OptionalDouble.of((double) won / decided);
  }

  /** Returns the unaided wins since the last match that was not won. */
  public int streak() {
    return streak;
  }

  /** Returns the longest streak. */
  public int bestStreak() {
    return bestStreak;
  }

  /** Returns the sum of the scores. */
  public long balance() {
    return balance;
  }

  /** Returns the ten fastest unaided wins. */
  public List<Result> bestTimes() {
    return Collections.unmodifiableList(bestTimes);
  }

  /** Returns the ten best unaided scores of matches that were played to their end. */
  public List<Result> bestScores() {
    return Collections.unmodifiableList(bestScores);
  }

  /** Returns the results, oldest first. */
  public List<Result> results() {
    return Collections.unmodifiableList(results);
  }

  /** Returns the result that was added last. */
  public Optional<Result> latest() {
    return results.isEmpty() ? Optional.empty() : Optional.of(results.get(results.size() - 1));
  }

  /** Returns the days with play, in order, for a chart. */
  public List<Day> days(ZoneId zone) {
    Map<LocalDate, Day> days = new TreeMap<>();
    for (Result result : results) {
      if (result.outcome() != Outcome.OVER) {
        LocalDate date = LocalDate.ofInstant(result.ended(), zone);
        days.merge(
            date,
            new Day(date, 1, result.outcome() == Outcome.WON ? 1 : 0),
            (a, b) -> new Day(date, a.decided() + b.decided(), a.won() + b.won()));
      }
    }
    return List.copyOf(days.values());
  }
}
