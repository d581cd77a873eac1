package dev.parlor.dist;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Coach;
import dev.parlor.api.Effort;
import dev.parlor.api.Hint;
import dev.parlor.api.History;
import dev.parlor.api.Outlook;
import dev.parlor.api.Progress;
import dev.parlor.api.Status;
import dev.parlor.api.Step;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableGame;
import dev.parlor.app.window.widgets.MenuCommand;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Klondike's own coach, from its jar, used through the real window's commands. */
class KlondikeCoachIT {
  private RunningParlor parlor;
  private TableGame game;
  private Coach<Table> coach;

  @BeforeEach
  void open(@TempDir Path home) {
    parlor = RunningParlor.in(home).withoutMotion().playDeal("klondike", "pysol:1");
    game = (TableGame) parlor.match().game();
    coach = game.coach().orElseThrow();
  }

  @AfterEach
  void close() {
    parlor.close();
  }

  private Table table() {
    return (Table) parlor.match().state();
  }

  private Hint hint() {
    return coach.hint(History.of(table()), Progress.NONE);
  }

  private Outlook outlook(Table table) {
    return coach.outlook(table, Effort.QUICK, Progress.NONE);
  }

  /** Starts the first deal that can be won, and that hints win or lose as asked. */
  private History<Table> startDealThatHints(Status end) {
    for (int seed = 1; ; seed++) {
      parlor.playSeed("klondike", seed);
      History<Table> history = History.of(table());
      Optional<String> move = hint().move();
      while (move.isPresent()) {
        history =
            history.then(
                Step.move(move.get()), game.play(history.current(), move.get()).orElseThrow());
        move = coach.hint(history, Progress.NONE).move();
      }
      if (game.status(history.current()) == end) {
        return history;
      }
    }
  }

  @Test
  void hintsLeadToADecidedGameWhichOneKeyFinishes() {
    for (Step step : startDealThatHints(Status.WON).steps()) {
      if (!game.finish(table()).isEmpty()) {
        break;
      }
      if (parlor.match().played() % 25 == 0) {
        String reason = hint().reason();
        parlor.command(MenuCommand.HINT).waitUntil(reason, () -> parlor.message().contains(reason));
      }
      parlor.submit(step.text());
    }
    assertThat(parlor.match().status()).isEqualTo(Status.PLAYING);
    parlor.settle().command(MenuCommand.FINISH).waitUntil("the end", () -> parlor.shows("end"));
    assertThat(parlor.match().status()).isEqualTo(Status.WON);
  }

  @Test
  void aDeadEndLeadsBackToTheLastPositionThatCouldBeWon() {
    History<Table> lost = startDealThatHints(Status.PLAYING);
    lost.steps().forEach(step -> parlor.submit(step.text()));
    parlor.waitUntil("a dead end", () -> parlor.label("coach.detail").startsWith("No play"));

    parlor.turnPage(() -> parlor.frame().button("coach.where-lost").click());
    parlor.turnPage(() -> parlor.frame().button("replay.play-on").click());

    assertThat(outlook(table()).isWinnable()).isTrue();
    assertThat(outlook(lost.states().get(parlor.match().played() + 1)).isLost()).isTrue();
  }

  @Test
  void safeCardsFollowAMoveAndEarnChipsInVegas() {
    parlor.prefer("klondike", "safe-up", "true").playDeal("klondike", "pysol:1", "scoring=vegas");
    assertThat(parlor.match().score()).hasValue(-52);
    parlor.submit("s").settle();
    assertThat(parlor.match().score()).hasValue(-52 + 2 * 5);
    parlor.command(MenuCommand.UNDO).settle();
    assertThat(parlor.match().score()).hasValue(-52);
  }
}
