package dev.parlor.racing.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.cards.Suit;
import dev.parlor.racing.FakeShell;
import dev.parlor.racing.TestRaces;
import dev.parlor.racing.control.RaceScene;
import dev.parlor.racing.control.RoundProgress;
import dev.parlor.racing.match.RaceMatch;
import java.awt.Dimension;
import java.awt.Point;
import java.util.List;
import org.junit.jupiter.api.Test;

class CourseRendererTest {
  @Test
  void theDrawPileChangesSidesForALeftHandedPlayer() {
    FakeShell shell = new FakeShell();
    RaceMatch match = TestRaces.worked();
    RaceScene scene = new RaceScene(match, match, RoundProgress.REST, Suit.NONE, false, false);
    CourseRenderer course =
        new CourseRenderer(scene, shell.look, new Dimension(800, 500), new TrackImageCache());
    List<Point> corners = List.of(new Point(20, 20), new Point(780, 20));

    assertThat(corners).map(course::isPile).containsExactly(true, false);
    shell.leftHanded = true;
    assertThat(corners).map(course::isPile).containsExactly(false, true);
  }
}
