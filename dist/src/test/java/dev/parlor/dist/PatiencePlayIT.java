package dev.parlor.dist;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Imported;
import dev.parlor.api.Progress;
import dev.parlor.api.Status;
import dev.parlor.api.Step;
import dev.parlor.api.table.Move;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Run;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableGame;
import dev.parlor.app.match.Match;
import dev.parlor.app.match.MatchSetup;
import dev.parlor.app.match.Replay;
import dev.parlor.app.window.OpenRequest;
import java.awt.Point;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.swing.JComponent;
import org.assertj.swing.core.MouseButton;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Wins a patience of each family with the mouse, by the moves of its frozen match. */
class PatiencePlayIT {
  /** The window continues a saved match for its last moves. The long tests play all of them. */
  private static final int MOVES_BY_MOUSE = LongTests.ENABLED ? Integer.MAX_VALUE : 4;

  private static RunningParlor parlor;

  @BeforeAll
  static void open(@TempDir Path home) {
    parlor = RunningParlor.in(home).withoutMotion().resize(800, 600);
  }

  @AfterAll
  static void close() {
    parlor.close();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "spider",
        "freecell",
        "tripeaks",
        "pyramid",
        "easthaven",
        "grandfather",
        "forty-thieves",
        "beleaguered-castle",
        "grandfathers-clock"
      })
  void theMouseWins(String id) {
    TableGame game = (TableGame) parlor.desktop().services().catalog().require(id).game();
    List<Step> steps = Replay.of(game, PatienceMatchesIT.frozen(id)).history().steps();
    int byMouse = Math.max(1, steps.size() - MOVES_BY_MOUSE);
    saveOpenMatch(game, steps.subList(0, byMouse));
    parlor.show(OpenRequest.game(id));
    for (Step step : steps.subList(byMouse, steps.size())) {
      Table before = table();
      Move move = game.parse(before, step.text()).orElseThrow();
      makeByMouse(move);
      parlor.waitUntil(move + " is played", () -> !table().equals(before));
      parlor.settle();
      assertThat(table()).as("after %s", move).isEqualTo(game.after(before, move));
    }
    assertThat(parlor.match().status()).isEqualTo(Status.WON);
    parlor.waitUntil("the end panel shows", () -> parlor.find("end") != null);
  }

  private static void saveOpenMatch(TableGame game, List<Step> steps) {
    MatchSetup<Table> setup = MatchSetup.given(game, Map.of(), Imported.of(steps.get(0).text()));
    try (Match<Table> match = parlor.desktop().services().matches().start(setup, Progress.NONE)) {
      steps.stream().skip(1).forEach(step -> match.commit(match.turn(step.text())));
    }
  }

  private static Table table() {
    return (Table) parlor.match().state();
  }

  private static void makeByMouse(Move move) {
    JComponent board = parlor.board();
    Pile target = move.target().orElseThrow();
    Point to = CardPoints.on(board, target.name(), -1);
    if (move.run().isEmpty()) {
      parlor.robot().click(board, to);
      return;
    }
    Run run = move.run().get();
    Point from = CardPoints.on(board, run.source().name(), run.index());
    if (run.source().fansToLeft()) {
      // Such a fan shows the right edges of its cards.
      from.x += CardPoints.cardWidth(board, run.source().name()) - 20;
    }
    parlor.robot().pressMouse(board, from, MouseButton.LEFT_BUTTON);
    parlor.robot().moveMouse(board, from.x + 15, from.y + 15);
    parlor.robot().moveMouse(board, to);
    parlor.robot().releaseMouse(MouseButton.LEFT_BUTTON);
  }
}
