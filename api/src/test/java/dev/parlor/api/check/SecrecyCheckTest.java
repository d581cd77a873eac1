package dev.parlor.api.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Coach;
import dev.parlor.api.ComputerPlayer;
import dev.parlor.api.Hint;
import dev.parlor.api.History;
import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableGame;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SecrecyCheckTest {
  private static Report check(TableGame game) {
    return GameCheck.of(game).withGames(90).withClassPath(List.of()).run();
  }

  private static TableGame computerThatReads(String pile) {
    return new PassingGame() {
      @Override
      public String automaticMove(Table table, Rng rng) {
        return moveBy(table, pile);
      }
    };
  }

  private static TableGame coachThatReads(String pile, UnaryOperator<Hint> change) {
    return new PassingGame() {
      @Override
      public Optional<Coach<Table>> coach() {
        return Optional.of(
            (history, progress) ->
                change.apply(Hint.of(moveBy(history.current(), pile), "Try it.")));
      }
    };
  }

  @ParameterizedTest
  @ValueSource(strings = {"w", "t"})
  void aComputerMayReadItsOwnHandAndTheTable(String pile) {
    check(computerThatReads(pile)).assertPassed();
  }

  @ParameterizedTest
  @ValueSource(strings = {"h", "deck"})
  void aComputerThatReadsThePlayersHandOrTheStockIsReported(String pile) {
    assertThat(check(computerThatReads(pile)).toString()).contains("leak: The computer played");
  }

  @Test
  void aHintMayReadThePlayersHandOrAdmitToPeeking() {
    check(coachThatReads("h", hint -> hint)).assertPassed();
    check(coachThatReads("w", Hint::withPeek)).assertPassed();
  }

  @Test
  void aHintThatReadsAHiddenHandIsReported() {
    assertThat(check(coachThatReads("w", hint -> hint)).toString())
        .contains("leak: A hint changes");
  }

  @Test
  void aDescriptionThatNamesAHiddenCardIsReported() {
    TableGame telling =
        new PassingGame() {
          @Override
          public String describe(Table before, String move) {
            return move;
          }
        };
    assertThat(check(telling).toString()).contains("leak: describe() names the");
  }

  @Test
  void aSlowComputerGetsTheHistoryAndIsAskedOnlyAFewTimes() {
    class SlowGame extends PassingGame implements ComputerPlayer<Table> {
      final AtomicInteger asked = new AtomicInteger();

      @Override
      public String automaticMove(History<Table> history, Rng rng, Progress progress) {
        progress.checkCancelled();
        asked.incrementAndGet();
        return moveBy(history.current(), history.steps().get(0).isDeal() ? "w" : "h");
      }
    }
    SlowGame game = new SlowGame();
    check(game).assertPassed();
    assertThat(game.asked.get()).isBetween(5, 40);
  }
}
