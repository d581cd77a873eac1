package dev.parlor.racing.view;

import dev.parlor.api.cards.Suit;
import dev.parlor.racing.match.Commentary;
import dev.parlor.racing.match.RaceMatch;
import dev.parlor.racing.odds.Chances;
import dev.parlor.racing.race.Race;
import dev.parlor.racing.race.Round;
import java.util.List;

/**
 * Everything that one frame shows.
 *
 * @param cursor the horse that the selector is on, or {@code NONE} for the draw pile
 * @param reviewing whether the discards are spread out over the track
 */
record RaceScene(
    RaceMatch match, RoundProgress progress, Suit cursor, boolean large, boolean reviewing) {

  Race race() {
    return match.race();
  }

  boolean hasBegun() {
    return race().round() > 0;
  }

  boolean hasSetback() {
    return hasBegun() && race().lastRound().hasSetback();
  }

  /** Returns where a horse is drawn, which is between two rows while it moves. */
  double row(Suit horse) {
    if (!hasBegun()) {
      return 0;
    }
    Round round = race().lastRound();
    int before = race().fieldAfter(race().round() - 1).row(horse);
    int advanced = round.advanced().row(horse);
    return before
        + (advanced - before) * RoundProgress.eased(progress.stride())
        + (round.field().row(horse) - advanced) * RoundProgress.eased(progress.stumble());
  }

  /** Returns the odds, which slide to their new values with the last horse to move. */
  Chances chances() {
    double share = hasSetback() ? progress.stumble() : progress.stride();
    if (!hasBegun() || share == 1) {
      return match.chances();
    }
    Chances before = match.oddsHistory().get(race().round() - 1);
    return Chances.of(
        Suit.ALL.stream()
            .mapToDouble(s -> before.of(s) + (match.chances().of(s) - before.of(s)) * share)
            .toArray());
  }

  /** Returns the discards, without a side card that is still turning. */
  List<Integer> discards() {
    List<Integer> all = race().discards();
    return hasSetback() && progress.side() < 1 ? all.subList(0, all.size() - 1) : all;
  }

  /** Returns the commentary, which does not tell of a setback before it is seen. */
  String line() {
    if (hasSetback() && progress.stumble() == 0) {
      return ShapePainter.TEXTS.get("line.side", race().lastRound().sideRow());
    }
    if (match.night().isEmpty() && !hasBegun() && match.backed() == Suit.NONE) {
      return ShapePainter.TEXTS.get("line.start");
    }
    return race().isOver() ? Commentary.news(match) : Commentary.call(match);
  }

  /** Returns whether picking a horse does something now: backs it, or bets on it. */
  boolean takesPicks() {
    return match.night().isEmpty() ? !hasBegun() : match.takesBets() && !race().isOver();
  }
}
