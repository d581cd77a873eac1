package dev.parlor.app.stats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.GameInfo;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class ScoreRecordsTest {
  private static List<Long> best(GameInfo game) {
    List<Result> results =
        LongStream.of(5, 2, 9)
            .mapToObj(
                score ->
                    new Result(
                        "20260101-120000-" + score,
                        game.id(),
                        Instant.ofEpochMilli(score),
                        Outcome.WON,
                        Duration.ofSeconds(1),
                        1,
                        OptionalLong.of(score),
                        Set.of(),
                        "",
                        "",
                        ""))
            .toList();
    return new Statistics(results, id -> Optional.of(game))
        .ruleSets(game.id()).values().stream()
            .flatMap(summary -> summary.bestScores().stream())
            .map(result -> result.score().orElseThrow())
            .toList();
  }

  @Test
  void theHighestScoreComesFirstUnlessTheGameSaysThatLowerIsBetter() {
    GameInfo golf = GameInfo.of("golf", "Golf");
    assertThat(best(golf)).containsExactly(9L, 5L, 2L);
    assertThat(best(golf.withLowerScoreBetter())).containsExactly(2L, 5L, 9L);
  }
}
