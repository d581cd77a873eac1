package dev.parlor.racing.match;

import dev.parlor.racing.night.Night;
import dev.parlor.racing.night.Player;
import java.util.ArrayList;
import java.util.List;

/**
 * One step of the podium on which a race night ends.
 *
 * @param place from 1 to 3
 * @param names everyone who shares the place
 */
public record Podium(int place, List<String> names, long chips) {
  public static final int PLACES = 3;

  /** Returns the steps from first to third, or none unless a night with bets has ended. */
  public static List<Podium> of(RaceMatch match) {
    List<Podium> steps = new ArrayList<>();
    for (int place = 1; place <= PLACES && match.takesBets() && match.status().isEnded(); place++) {
      Night night = match.night().orElseThrow();
      int wanted = place;
      List<Player> level =
          night.players().stream().filter(p -> night.place(p, match.chances()) == wanted).toList();
      if (!level.isEmpty()) {
        steps.add(
            new Podium(place, level.stream().map(Player::name).toList(), level.get(0).chips()));
      }
    }
    return steps;
  }

  /** Returns the step's position from the left: the winner's is 1, between second and third. */
  public int position() {
    return place == 1 ? 1 : place == 2 ? 0 : 2;
  }
}
