package dev.parlor.racing.control;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.cards.Suit;
import dev.parlor.api.view.Host;
import dev.parlor.racing.FakeShell;
import dev.parlor.racing.TestRaces;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RaceControllerTest {
  private final FakeShell shell = new FakeShell();
  private final Host host = shell.host(Host.class);
  private boolean smooth = true;
  private final RaceController controller =
      new RaceController(
          host, () -> smooth ? Optional.of(host::animate) : Optional.empty(), () -> {}, () -> {});

  private void play(String move) {
    controller.showNext(TestRaces.play(controller.scene().match(), move));
  }

  private RaceScene frame(double share) {
    ((DoubleConsumer) shell.timers.get(0)).accept(share);
    return controller.scene();
  }

  /** In round 13 Spades moves up, and then a side card sets Hearts back from row 3. */
  private void drawRound13(String... settings) {
    controller.show(TestRaces.draw(TestRaces.worked(settings), 12));
    play("draw");
  }

  @Test
  void theDrawnHorseArrivesBeforeTheOtherStumbles() {
    drawRound13();

    assertThat(Stream.of(0, 0.05, 0.5, 1).map(share -> frame(share.doubleValue())))
        .map(scene -> scene.row(Suit.SPADES) + " " + scene.row(Suit.HEARTS))
        .containsExactly("2.0 3.0", "2.0 3.0", "3.0 3.0", "3.0 2.0");
    assertThat(shell.sounds).containsExactly("flip", "gallop", "flip", "stumble");
  }

  @Test
  void noWordOrPriceGivesASideCardAwayBeforeItHasTurned() {
    drawRound13("players=Ann", "rivals=0");
    RaceScene turning = frame(0.5);

    assertThat(turning.known().race().round()).isEqualTo(12);
    assertThat(turning.chances()).isEqualTo(turning.known().chances());
    assertThat(shell.said).containsExactly("The side card on row 2 turns…");
    assertThat(controller.settleTime()).as("rivals wait").isPositive();

    assertThat(frame(0.8).known().race().round()).isEqualTo(13);
    assertThat(shell.said).last().asString().startsWith("Hearts stumbles!");
  }

  @Test
  void aBetOnAPriceThatHasNotBeenSeenOnlyShowsTheSideCard() {
    drawRound13("players=Ann", "rivals=0");

    controller.pick(Suit.CLUBS);
    assertThat(shell.submitted).isEmpty();
    controller.pick(Suit.CLUBS);
    assertThat(shell.submitted).containsExactly("bet 1 clubs 10");
  }

  @Test
  void theTurnToBetPassesToTheNextPersonWithChips() {
    controller.show(TestRaces.worked("players=Ann, Bo, Cy"));
    List<Integer> seats = new ArrayList<>();

    for (String move : List.of("bet 1 c all", "bet 2 h 5", "cash 2", "bet 3 s 5")) {
      play(move);
      seats.add(controller.slip().seat());
    }

    assertThat(seats).containsExactly(2, 3, 3, 2);
  }

  @Test
  void aRunningRaceDrawsByItselfAndAtRestNoTimerIsLeft() {
    smooth = false;
    controller.show(TestRaces.worked());
    assertThat(shell.timers).isEmpty();

    controller.toggleRun();
    play("draw");
    shell.runTimer();
    assertThat(shell.submitted).containsExactly("draw", "draw");

    play("draw");
    controller.step();
    assertThat(shell.timers).as("Space pauses").isEmpty();
    assertThat(shell.submitted).hasSize(2);
  }

  @Test
  void onePressTooManyAtTheFinishDoesNotStartTheNextRace() {
    controller.show(TestRaces.draw(TestRaces.worked("night=true"), 20));
    play("draw");

    controller.step();
    assertThat(shell.submitted).isEmpty();
    controller.step();
    assertThat(shell.submitted).containsExactly("next");
  }
}
