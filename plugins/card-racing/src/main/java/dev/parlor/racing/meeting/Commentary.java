package dev.parlor.racing.meeting;

import static dev.parlor.racing.meeting.Words.TEXTS;

import dev.parlor.api.Status;
import dev.parlor.api.cards.Suit;
import dev.parlor.racing.night.Night;
import dev.parlor.racing.night.Player;
import dev.parlor.racing.odds.Chances;
import dev.parlor.racing.race.Field;
import dev.parlor.racing.race.Race;
import dev.parlor.racing.race.Round;
import java.util.Comparator;
import java.util.List;

/** Calls the race, a line for each card. It knows only what has been seen. */
public final class Commentary {
  /** A horse whose chance has been below this is a long shot. */
  private static final double LONG_SHOT = 0.10;

  private static final int WAYS_TO_SAY_IT = 3;

  private Commentary() {}

  /** Returns the news: the call of the race, and the latest bets or the outcome. */
  public static String news(Meeting meeting) {
    String trades = String.join(" ", meeting.trades());
    if (meeting.race().isOver()) {
      return (call(meeting) + " " + outcome(meeting)).strip();
    }
    boolean atTheGate = meeting.race().round() == 0;
    return atTheGate && !trades.isEmpty() ? trades : (call(meeting) + " " + trades).strip();
  }

  /** Returns the line for the last card, or for the start. */
  public static String call(Meeting meeting) {
    Race race = meeting.race();
    if (race.round() == 0) {
      return atTheStart(meeting);
    }
    if (race.isOver()) {
      return atTheFinish(meeting);
    }
    String line = race.lastRound().hasSetback() ? onSetback(meeting) : onStride(meeting);
    return race.lastRound().reshuffled() ? TEXTS.get("call.reshuffle") + " " + line : line;
  }

  private static String atTheStart(Meeting meeting) {
    if (meeting.night().isPresent()) {
      Night night = meeting.night().orElseThrow();
      return meeting.takesBets()
          ? TEXTS.get("call.bets", night.race(), night.races())
          : Words.whyNoBets(meeting);
    }
    return meeting.backed() == Suit.NONE
        ? TEXTS.get("call.start")
        : TEXTS.get("call.backed", meeting.backed().label());
  }

  private static String onSetback(Meeting meeting) {
    Round round = meeting.race().lastRound();
    Suit horse = round.stumbler();
    String line = round.advanced().row(horse) == 0 ? "call.setback.start" : "call.setback";
    String setback = TEXTS.get(line, horse.label(), meeting.chances().percent(horse));
    Suit favourite = newFavourite(meeting);
    return favourite == Suit.NONE ? setback : setback + " " + say("favourite", favourite, meeting);
  }

  private static String onStride(Meeting meeting) {
    Race race = meeting.race();
    Suit horse = race.lastRound().runner();
    Field field = race.field();
    boolean inFront = field.row(horse) == field.firstRow();
    int abreast = field.horsesOn(field.row(horse));
    if (race.round() == 1) {
      return say("off", horse, meeting);
    }
    if (field.row(horse) == race.variant().sideCards()) {
      return say(abreast > 1 ? "photo" : "nearly", horse, meeting);
    }
    if (inFront && lowest(meeting, horse).of(horse) < LONG_SHOT) {
      return say("comeback", horse, meeting);
    }
    if (field.leader() == horse && race.fieldAfter(race.round() - 1).leader() != horse) {
      return say("leader", horse, meeting);
    }
    if (newFavourite(meeting) != Suit.NONE) {
      return say("favourite", newFavourite(meeting), meeting);
    }
    String kind = !inFront ? "chase." : abreast > 1 ? "level." : "clear.";
    return say(kind + race.round() % WAYS_TO_SAY_IT, horse, meeting);
  }

  private static Suit newFavourite(Meeting meeting) {
    Suit before = meeting.swings().get(meeting.race().round() - 1).favourite();
    Suit now = meeting.chances().favourite();
    return now == before ? Suit.NONE : now;
  }

  private static String say(String line, Suit horse, Meeting meeting) {
    return TEXTS.get("call." + line, horse.label(), meeting.chances().percent(horse));
  }

  private static Chances lowest(Meeting meeting, Suit horse) {
    return meeting.swings().stream().min(Comparator.comparing(c -> c.of(horse))).orElseThrow();
  }

  private static String atTheFinish(Meeting meeting) {
    Race race = meeting.race();
    Suit winner = race.winner();
    Chances lowest = lowest(meeting, winner);
    if (lowest.of(winner) < LONG_SHOT) {
      return TEXTS.get("call.win.long", winner.label(), lowest.percent(winner));
    }
    int margin = race.variant().finishRow() - race.field().back(winner).back(winner).firstRow();
    boolean close = margin == 1;
    return TEXTS.get(close ? "call.win.close" : "call.win", winner.label());
  }

  /** Says what a finished race means for the players, which may be nothing. */
  public static String outcome(Meeting meeting) {
    if (!meeting.takesBets()) {
      return meeting.backed() == Suit.NONE
          ? ""
          : TEXTS.get(
              meeting.status() == Status.WON ? "outcome.backed" : "outcome.beaten",
              meeting.backed().label());
    }
    Night night = meeting.night().orElseThrow();
    List<Player> leaders = night.leaders(meeting.chances());
    String when = night.isLastRace() ? "outcome.night" : "outcome.race";
    String who = night.players().size() == 1 ? ".alone" : leaders.size() == 1 ? "" : ".level";
    return TEXTS.get(when + who, Words.together(leaders), leaders.get(0).chips());
  }
}
