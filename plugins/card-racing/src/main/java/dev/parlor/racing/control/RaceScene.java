package dev.parlor.racing.control;

import dev.parlor.api.cards.Suit;
import dev.parlor.racing.match.Commentary;
import dev.parlor.racing.match.Podium;
import dev.parlor.racing.match.RaceMatch;
import dev.parlor.racing.night.Night;
import dev.parlor.racing.odds.Chances;
import dev.parlor.racing.race.Race;
import dev.parlor.racing.race.Round;
import java.util.List;

/**
 * Everything that one frame shows.
 *
 * @param known the match as far as it has been shown: until a side card has turned, the one before
 *     the draw. Prices, bets and standings must come from this.
 * @param cursor the horse that the selector is on, or {@code NONE} for the draw pile
 * @param reviewing whether the discards are spread out over the track
 */
public record RaceScene(
    RaceMatch match,
    RaceMatch known,
    RoundProgress progress,
    Suit cursor,
    boolean large,
    boolean reviewing) {

  public Race race() {
    return match.race();
  }

  public boolean hasBegun() {
    return race().round() > 0;
  }

  public boolean hasSetback() {
    return hasBegun() && race().lastRound().hasSetback();
  }

  /** Returns whether the last round has a setback that is yet to be shown. */
  public boolean isSetbackDue() {
    return hasSetback() && progress.stumble() == 0;
  }

  /** Returns the podium, once it has begun to rise. */
  public List<Podium> podium() {
    return progress.podium() > 0.5 ? Podium.of(match) : List.of();
  }

  /** Returns each player who has a bet on a horse, with the stake. */
  public List<String> backers(Suit horse) {
    return known.night().map(Night::players).orElse(List.of()).stream()
        .filter(player -> player.betOn(horse).stake() > 0)
        .map(p -> RacePreferences.TEXTS.get("backer", p.name(), p.betOn(horse).stake()))
        .toList();
  }

  /** Returns a horse's row and chance, for a screen reader. */
  public String describe(Suit horse) {
    return RacePreferences.TEXTS.get(
        horse == known.backed() ? "spoken.horse.backed" : "spoken.horse",
        horse.label(),
        known.race().field().row(horse),
        race().variant().finishRow(),
        known.chances().percent(horse));
  }

  /** Returns the draw pile, for a screen reader. */
  public String describePile() {
    return RacePreferences.TEXTS.get("spoken.pile", race().cardsLeft());
  }

  /** Returns where a horse is drawn, which is between two rows while it moves. */
  public double row(Suit horse) {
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
  public Chances chances() {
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
  public List<Integer> discards() {
    List<Integer> all = race().discards();
    return hasSetback() && progress.side() < 1 ? all.subList(0, all.size() - 1) : all;
  }

  /** Returns the commentary, which does not tell of a setback before it is seen. */
  public String line() {
    if (isSetbackDue()) {
      return RacePreferences.TEXTS.get("line.side", race().lastRound().sideRow());
    }
    if (match.night().isEmpty() && !hasBegun() && match.backed() == Suit.NONE) {
      return RacePreferences.TEXTS.get("line.start");
    }
    return race().isOver() ? Commentary.news(match) : Commentary.call(match);
  }

  /** Returns whether picking a horse does something now: backs it, or bets on it. */
  public boolean takesPicks() {
    return match.night().isEmpty() ? !hasBegun() : match.takesBets() && !race().isOver();
  }
}
