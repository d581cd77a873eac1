package dev.parlor.app.match;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Effort;
import dev.parlor.api.Hint;
import dev.parlor.api.History;
import dev.parlor.api.Progress;
import dev.parlor.api.Step;
import dev.parlor.app.match.ClimbGame.Hill;
import java.util.function.IntPredicate;
import org.junit.jupiter.api.Test;

class CoachQueriesTest {
  private int searches;

  private CoachQueries<Hill> coach(IntPredicate foggyHeights) {
    ClimbGame game =
        new ClimbGame() {
          @Override
          protected boolean isFoggy(Hill hill) {
            searches++;
            return foggyHeights.test(hill.height());
          }
        };
    return new CoachQueries<>(game, game.coach().orElseThrow());
  }

  /** Twenty moves up, but for a slip as the given move. */
  private static History<Hill> climbed(String luck, int slip) {
    ClimbGame game = new ClimbGame();
    History<Hill> history = History.of(game.start(game.info().defaults()));
    history = history.then(Step.deal(luck), game.dealt(history.current(), luck));
    for (int i = 1; i <= 20; i++) {
      String move = i == slip ? "slip" : "up 1";
      history = history.then(Step.move(move), game.play(history.current(), move).orElseThrow());
    }
    return history;
  }

  @Test
  void theMoveThatLostTheGameIsFoundWhereverItIs() {
    for (int slip = 1; slip <= 20; slip++) {
      searches = 0;
      CoachQueries.Loss loss = coach(height -> false).losingMove(climbed("7", slip), Progress.NONE);
      assertThat(loss.sentence()).isEqualTo("Move " + slip + " threw the game away: slip.");
      assertThat(loss.step()).contains(slip);
      assertThat(loss.better().flatMap(Hint::move)).contains("up 1");
      assertThat(searches).isLessThanOrEqualTo(6);
    }
  }

  @Test
  void nobodyIsBlamedForABadDealOrAGameThatIsStillAlive() {
    assertThat(coach(height -> false).losingMove(climbed("0", 0), Progress.NONE).sentence())
        .contains("never be won");
    assertThat(coach(height -> false).losingMove(climbed("7", 0), Progress.NONE).sentence())
        .contains("still be won");
  }

  @Test
  void unknownIsShownAsUnknown() {
    assertThat(coach(height -> true).losingMove(climbed("7", 5), Progress.NONE).sentence())
        .startsWith("Unknown");
    assertThat(coach(height -> height == 4).losingMove(climbed("7", 5), Progress.NONE).sentence())
        .contains("before move 4", "after move 6", "unknown");
  }

  @Test
  void whenThePresentIsUnknownTheLastTurnThatCouldBeWonIsGiven() {
    CoachQueries.Loss loss =
        coach(height -> height > 8).losingMove(climbed("7", 10), Progress.NONE);
    assertThat(loss.sentence()).contains("before move 9", "could not tell");
    assertThat(loss.step()).contains(9);
  }

  @Test
  void theWayKeepsToOneLineForAsLongAsThePlayerDoes() {
    CoachQueries<Hill> coach = coach(height -> false);
    for (Hill hill : climbed("7", 0).states().subList(1, 20)) {
      Hint way = coach.firstMove(hill, coach.outlook(hill, Effort.THOROUGH, Progress.NONE));
      assertThat(way.peeked()).isTrue();
      assertThat(way.reason()).contains((30 - hill.height()) + " moves away");
    }
    assertThat(searches).isEqualTo(1);
  }
}
