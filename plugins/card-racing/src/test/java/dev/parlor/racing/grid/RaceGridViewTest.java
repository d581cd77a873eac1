package dev.parlor.racing.grid;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.CharGrid;
import dev.parlor.api.Options;
import dev.parlor.api.Rng;
import dev.parlor.api.Step;
import dev.parlor.api.grid.GridHost;
import dev.parlor.api.grid.GridView;
import dev.parlor.api.grid.KeyPress;
import dev.parlor.racing.FakeShell;
import dev.parlor.racing.TestRaces;
import dev.parlor.racing.match.RaceMatch;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RaceGridViewTest {
  private final FakeShell shell = new FakeShell();
  private final GridView<RaceMatch> view = TestRaces.GAME.gridView(shell.host(GridHost.class));

  private String screen() {
    CharGrid grid = view.draw(80, 22);
    assertThat(grid.height()).as("%s", grid).isLessThanOrEqualTo(22);
    assertThat(grid.toString().lines()).allMatch(line -> line.length() <= 80);
    return grid.toString();
  }

  private String track() {
    return screen()
        .lines()
        .skip(5)
        .limit(9)
        .map(line -> line.substring(0, Math.min(22, line.length())).stripTrailing())
        .collect(Collectors.joining("\n", "", "\n"));
  }

  @Test
  void aSetbackIsShownInThreeSteps() {
    RaceMatch before = TestRaces.draw(TestRaces.worked(), 12);
    view.show(before);
    view.show(TestRaces.draw(before, 1), Step.move("draw"));

    assertThat(screen())
        .startsWith("Round: 13\n************\nDiscard: Spades : 2")
        .doesNotContain("Move Back", "H3", "stumbles");
    assertThat(track()).contains(" C          |  *\n       H  S |  *");
    shell.runTimer();
    assertThat(screen()).contains("Row card - Move Back: Hearts : 3", "(H3)");
    assertThat(track()).contains(" C          | H3\n       H  S |  *");
    shell.runTimer();
    assertThat(track())
        .isEqualTo(
            """
                        | START
            ----------------------
                        |
             C     H    | H3
                      S |  *
                D       |  *
                        |  *
            ======================
                        | FINISH
            """);
    assertThat(screen()).contains("Deck Remaining: 30", "Press any key for the turn;");
    assertThat(shell.timers).isEmpty();
  }

  @Test
  void anyKeyThatHasNoOtherUseDraws() {
    view.show(TestRaces.draw(TestRaces.worked(), 1));

    " zh7ж".chars().forEach(typed -> view.key(KeyPress.of((char) typed)));
    Stream.of(KeyPress.Code.ENTER, KeyPress.Code.UP, KeyPress.Code.TAB)
        .forEach(code -> view.key(KeyPress.of(code)));

    assertThat(shell.submitted).hasSize(8).containsOnly("draw");
    assertThat(view.key(KeyPress.of(KeyPress.Code.ESCAPE))).isFalse();
  }

  @ParameterizedTest
  @ValueSource(strings = {"2ah", "éah", "2фр", "2αη"})
  void aBetIsMadeByKeysOnAnyLayout(String keys) {
    view.show(TestRaces.worked("players=Ann, Bo"));

    keys.chars().forEach(typed -> view.key(KeyPress.of((char) typed)));

    assertThat(shell.submitted).containsExactly("bet 2 hearts 100");
  }

  @Test
  void aNightShowsItsBackersAndEndsOnAPodium() {
    RaceMatch night = TestRaces.worked("players=Ann, Bo, Cy", "rivals=0", "races=1");
    night = TestRaces.play(night, "bet bo clubs 10", "bet ann hearts 5", "bet cy hearts 20");

    view.show(night);
    assertThat(screen())
        .containsPattern("Clubs .* Bo 10")
        .containsPattern("Hearts .* Ann 5, Cy 20");
    view.show(TestRaces.draw(night, 21));
    assertThat(screen()).containsSubsequence("FINAL STANDINGS", "Bo", "Ann", "Cy", "130 chips");
  }

  @Test
  void theLongestTrackWithTheMostPlayersFitsInEveryRound() {
    String names =
        IntStream.range(0, 8).mapToObj(i -> "x".repeat(23) + i).collect(Collectors.joining(","));
    Options full = TestRaces.options("players=" + names, "rivals=4", "races=1", "side-cards=10");
    Rng rng = Rng.of(3);
    RaceMatch match = TestRaces.settled(TestRaces.GAME.start(full.with("chips", "100000")), rng);
    match = TestRaces.play(match, "bet 1 c 50000", "bet 2 c all", "bet 3 c all");

    for (; !match.status().isEnded(); match = TestRaces.draw(match, 1)) {
      view.show(match);
      assertThat(screen()).contains("FINISH", "Plunger");
      view.key(KeyPress.of('v'));
      assertThat(screen()).contains("FINISH");
      view.key(KeyPress.of('v'));
    }
    view.show(match);
    assertThat(screen()).contains("FINAL STANDINGS");
  }
}
