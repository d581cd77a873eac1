package dev.parlor.app.play;

import dev.parlor.api.Texts;
import dev.parlor.app.stats.Outcome;
import dev.parlor.app.stats.Result;
import dev.parlor.app.stats.ResultSummary;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/** Words how a win ranks among the player's others under the same rules. */
final class WinStanding {
  private static final Texts TEXTS = PlayServices.TEXTS;

  private WinStanding() {}

  /** Returns the records that a match set and the streak, or nothing if it may set no record. */
  static Optional<String> of(String matchId, ResultSummary summary) {
    boolean ranked =
        summary.results().stream()
            .anyMatch(
                result ->
                    result.matchId().equals(matchId)
                        && result.outcome() == Outcome.WON
                        && result.isUnaided());
    if (!ranked) {
      return Optional.empty();
    }
    StringJoiner words = new StringJoiner(" ");
    if (summary.won() == 1) {
      words.add(TEXTS.get("record.firstWin"));
    } else {
      rank("time", matchId, summary.bestTimes()).ifPresent(words::add);
      rank("score", matchId, summary.bestScores()).ifPresent(words::add);
    }
    int streak = summary.streak();
    boolean longest = streak > 1 && streak == summary.bestStreak();
    return Optional.of(
        words.add(TEXTS.get(longest ? "record.bestStreak" : "record.streak", streak)).toString());
  }

  private static Optional<String> rank(String kind, String matchId, List<Result> best) {
    int rank = best.stream().map(Result::matchId).toList().indexOf(matchId) + 1;
    String ordinal = rank < 2 ? "" : TEXTS.get("record.ordinals").split(",")[rank - 2];
    return rank == 0
        ? Optional.empty()
        : Optional.of(TEXTS.get((rank == 1 ? "record.best." : "record.rank.") + kind, ordinal));
  }
}
