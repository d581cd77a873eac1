package dev.parlor.app.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.api.Coach;
import dev.parlor.api.Fact;
import dev.parlor.api.Hint;
import dev.parlor.api.History;
import dev.parlor.api.NoDealException;
import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.api.Step;
import dev.parlor.api.Tally;
import dev.parlor.app.match.ClimbGame;
import dev.parlor.app.match.ClimbGame.Hill;
import dev.parlor.app.match.MatchSetup;
import dev.parlor.app.plugin.Catalog;
import dev.parlor.app.stats.NoRecordReason;
import dev.parlor.app.store.DataFolder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MatchControllerTest {
  @TempDir Path scratch;
  private PlayServices services;
  private final List<MatchController<?>> opened = new ArrayList<>();

  @BeforeEach
  void open() {
    DataFolder folder = new DataFolder(scratch);
    services = new PlayServices(folder, new Catalog(folder, scratch));
  }

  @AfterEach
  void close() {
    opened.forEach(MatchController::close);
    services.folder().diskTasks().flush();
  }

  private MatchController<Hill> start(StartRequest<Hill> request) {
    StartOutcome<Hill> outcome =
        new MatchStarter(services, services::preferences).start(request.agreed(), Progress.NONE);
    opened.add(((StartOutcome.Started<Hill>) outcome).controller());
    return ((StartOutcome.Started<Hill>) outcome).controller();
  }

  private MatchController<Hill> start(ClimbGame game, String... moves) {
    MatchController<Hill> controller = start(StartRequest.of(MatchSetup.random(game, Map.of())));
    for (String move : moves) {
      controller.play(move);
    }
    return controller;
  }

  private MatchController<Hill> resume(ClimbGame game) {
    return start(StartRequest.of(MatchSetup.random(game, Map.of())).unlessOneIsOpen());
  }

  private static ClimbGame coachedBy(Coach<Hill> coach) {
    return new ClimbGame() {
      @Override
      public Optional<Coach<Hill>> coach() {
        return Optional.of(coach);
      }
    };
  }

  @Test
  void aMoveIsOnFileBeforeTheComputerThinksAndItsTurnGoesOnAfterAResume() {
    ClimbGame game = new ClimbGame();
    start(game, "rest").close();
    MatchController<Hill> resumed = resume(game);
    assertThat(resumed.match().played()).isEqualTo(1);
    assertThatThrownBy(() -> resumed.play("up 1")).hasMessageContaining("not your turn");
    List<Step> steps = new ArrayList<>();
    resumed.finishTurn(Progress.NONE, step -> steps.addAll(step.steps()));
    assertThat(steps).containsExactly(Step.automatic("up 1"));
    assertThat(resumed.match().isSaved()).isTrue();
  }

  @Test
  void aRefusedDealTakesItsMoveBackAndKeepsTheRedo() {
    ClimbGame game = new ClimbGame();
    MatchController<Hill> controller = start(game, "up 12", "up 1", "up 12");
    controller.undo();
    controller.play("roll");
    assertThatThrownBy(() -> controller.finishTurn(Progress.NONE, step -> {}))
        .isInstanceOf(NoDealException.class);
    controller.redo();
    assertThat(controller.match().state().height()).isEqualTo(25);
    controller.close();
    assertThat(resume(game).match().state().height()).isEqualTo(25);
  }

  @Test
  void stoppingTakesBackAMoveThatWaitsForItsDealButNotOneThatWaitsForTheComputer() {
    MatchController<Hill> controller = start(new ClimbGame(), "roll");
    assertThat(controller.stopTurn()).isTrue();
    assertThat(controller.match().isInProgress()).isFalse();
    controller.play("rest");
    assertThat(controller.stopTurn()).isFalse();
    assertThat(controller.match().played()).isEqualTo(1);
  }

  @Test
  void aGameThatMovesByItselfForEverIsStopped() {
    ClimbGame restless =
        new ClimbGame() {
          @Override
          public String automaticMove(Hill hill, Rng rng) {
            return "rest";
          }
        };
    MatchController<Hill> controller = start(restless, "rest");
    assertThatThrownBy(() -> controller.finishTurn(Progress.NONE, step -> {}))
        .hasMessageContaining("10000 steps");
  }

  @Test
  void onlyAHintWithAMoveMarksTheMatch() {
    MatchController<Hill> helpless = start(coachedBy((history, progress) -> Hint.none("No idea.")));
    helpless.coach().hint(Progress.NONE);
    assertThat(helpless.match().marks()).isEmpty();

    MatchController<Hill> helped = start(new ClimbGame());
    Progress cancelled =
        () -> {
          throw new CancellationException();
        };
    assertThatThrownBy(() -> helped.coach().hint(cancelled))
        .isInstanceOf(CancellationException.class);
    assertThat(helped.match().marks()).isEmpty();
    helped.coach().hint(Progress.NONE);
    assertThat(helped.match().marks()).containsExactly(NoRecordReason.HINT);
  }

  @Test
  void aSearchThatLearnsNothingOrComesAfterTheEndLeavesNoMark() {
    ClimbGame foggy =
        new ClimbGame() {
          @Override
          protected boolean isFoggy(Hill hill) {
            return true;
          }
        };
    MatchController<Hill> unknown = start(foggy, "up 1");
    unknown.coach().nextWinningMove(Progress.NONE);
    unknown.coach().losingMove(Progress.NONE);
    assertThat(unknown.match().marks()).isEmpty();

    MatchController<Hill> lost = start(new ClimbGame(), "up 12", "up 12", "up 12");
    assertThat(lost.coach().losingMove(Progress.NONE).step()).isPresent();
    assertThat(lost.match().marks()).isEmpty();
  }

  @Test
  void theCoachIsAskedOnceAndByTheStarterWhetherItGivesAnOutlook() {
    List<String> calls = new ArrayList<>();
    MatchController<Hill> controller =
        start(
            coachedBy(
                new Coach<>() {
                  @Override
                  public Hint hint(History<Hill> history, Progress progress) {
                    return Hint.none("No idea.");
                  }

                  @Override
                  public boolean givesOutlook() {
                    return calls.add("asked");
                  }
                }));
    assertThat(calls).hasSize(1);
    assertThat(controller.coach().givesOutlook()).isTrue();
    controller.coach().quickOutlook(Progress.NONE);
    assertThat(calls).hasSize(1);
  }

  @Test
  void aResultKeepsAFactsKeyWhateverItsLabel() {
    ClimbGame reworded =
        new ClimbGame() {
          @Override
          public List<Fact> facts(Hill hill, Tally tally) {
            return List.of(Fact.of("Höhe", hill.height()).withKey("height"), Fact.of("Top", 30));
          }
        };
    start(reworded, "up 1", "leave");
    assertThat(services.matches().results().all().get(0).facts())
        .containsExactly(Fact.of("Höhe", 1).withKey("height"), Fact.of("Top", 30));
  }
}
