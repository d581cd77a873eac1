package dev.parlor.racing.match;

import static dev.parlor.racing.match.RaceText.TEXTS;

import dev.parlor.api.Status;
import dev.parlor.api.cards.Suit;
import dev.parlor.racing.night.Night;
import dev.parlor.racing.night.Player;
import dev.parlor.racing.odds.Chances;
import dev.parlor.racing.race.HorseRows;
import dev.parlor.racing.race.Race;
import dev.parlor.racing.race.Round;
import java.util.Comparator;
import java.util.List;

/** Writes a line of commentary for each card, using only the cards that have been seen. */
public final class Commentary {
  /** A horse whose chance has been below this is a long shot. */
  private static final double LONG_SHOT = 0.10;

  private static final int WAYS_TO_SAY_IT = 3;

  private Commentary() {}

  /** Returns the news: the commentary, and the latest bets or the outcome. */
  public static String news(RaceMatch match) {
    String trades = String.join(" ", match.trades());
    if (match.race().isOver()) {
      return (call(match) + " " + outcome(match)).strip();
    }
    boolean atTheGate = match.race().round() == 0;
    return atTheGate && !trades.isEmpty() ? trades : (call(match) + " " + trades).strip();
  }

  /** Returns the line for the last card, or for the start. */
  public static String call(RaceMatch match) {
    Race race = match.race();
    if (race.round() == 0) {
      return atTheStart(match);
    }
    if (race.isOver()) {
      return atTheFinish(match);
    }
    String line = race.lastRound().hasSetback() ? onSetback(match) : onStride(match);
    return race.lastRound().reshuffled() ? TEXTS.get("call.reshuffle") + " " + line : line;
  }

  private static String atTheStart(RaceMatch match) {
    if (match.night().isPresent()) {
      Night night = match.night().orElseThrow();
      return match.takesBets()
          ? TEXTS.get("call.bets", night.race(), night.races())
          : RaceText.whyNoBets(match);
    }
    return match.backed() == Suit.NONE
        ? TEXTS.get("call.start")
        : TEXTS.get("call.backed", match.backed().label());
  }

  private static String onSetback(RaceMatch match) {
    Round round = match.race().lastRound();
    Suit horse = round.setBackHorse();
    String line = round.advanced().row(horse) == 0 ? "call.setback.start" : "call.setback";
    String setback = TEXTS.get(line, horse.label(), match.chances().percent(horse));
    Suit favourite = newFavourite(match);
    return favourite == Suit.NONE ? setback : setback + " " + say("favourite", favourite, match);
  }

  private static String onStride(RaceMatch match) {
    Race race = match.race();
    Suit horse = race.lastRound().runner();
    HorseRows field = race.field();
    boolean inFront = field.row(horse) == field.firstRow();
    int abreast = field.horsesOn(field.row(horse));
    if (race.round() == 1) {
      return say("off", horse, match);
    }
    if (field.row(horse) == race.variant().sideCards()) {
      return say(abreast > 1 ? "photo" : "nearly", horse, match);
    }
    if (inFront && lowest(match, horse).of(horse) < LONG_SHOT) {
      return say("comeback", horse, match);
    }
    if (field.leader() == horse && race.fieldAfter(race.round() - 1).leader() != horse) {
      return say("leader", horse, match);
    }
    if (newFavourite(match) != Suit.NONE) {
      return say("favourite", newFavourite(match), match);
    }
    String kind = !inFront ? "chase." : abreast > 1 ? "level." : "clear.";
    return say(kind + race.round() % WAYS_TO_SAY_IT, horse, match);
  }

  private static Suit newFavourite(RaceMatch match) {
    Suit before = match.oddsHistory().get(match.race().round() - 1).favourite();
    Suit now = match.chances().favourite();
    return now == before ? Suit.NONE : now;
  }

  private static String say(String line, Suit horse, RaceMatch match) {
    return TEXTS.get("call." + line, horse.label(), match.chances().percent(horse));
  }

  private static Chances lowest(RaceMatch match, Suit horse) {
    return match.oddsHistory().stream().min(Comparator.comparing(c -> c.of(horse))).orElseThrow();
  }

  private static String atTheFinish(RaceMatch match) {
    Race race = match.race();
    Suit winner = race.winner();
    Chances lowest = lowest(match, winner);
    if (lowest.of(winner) < LONG_SHOT) {
      return TEXTS.get("call.win.long", winner.label(), lowest.percent(winner));
    }
    int margin = race.variant().finishRow() - race.field().back(winner).back(winner).firstRow();
    boolean close = margin == 1;
    return TEXTS.get(close ? "call.win.close" : "call.win", winner.label());
  }

  /** Says what a finished race means for the players, which may be nothing. */
  public static String outcome(RaceMatch match) {
    if (!match.takesBets()) {
      return match.backed() == Suit.NONE
          ? ""
          : TEXTS.get(
              match.status() == Status.WON ? "outcome.backed" : "outcome.beaten",
              match.backed().label());
    }
    Night night = match.night().orElseThrow();
    List<Player> leaders = night.leaders(match.chances());
    String when = night.isLastRace() ? "outcome.night" : "outcome.race";
    String who = night.players().size() == 1 ? ".alone" : leaders.size() == 1 ? "" : ".level";
    return TEXTS.get(when + who, RaceText.together(leaders), leaders.get(0).chips());
  }
}
