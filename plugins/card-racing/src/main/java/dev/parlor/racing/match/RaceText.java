package dev.parlor.racing.match;

import dev.parlor.api.Texts;
import dev.parlor.api.cards.Cards;
import dev.parlor.api.cards.Suit;
import dev.parlor.racing.night.Player;
import dev.parlor.racing.night.Prices;
import dev.parlor.racing.odds.Chances;
import dev.parlor.racing.race.Round;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Phrases that the text board, the window and a screen reader share. */
public final class RaceText {
  static final Texts TEXTS = Texts.of(RaceText.class);

  private RaceText() {}

  /** Returns what each chip on a horse would pay, cut to two decimals, or a dash. */
  public static String price(double chance) {
    if (!Prices.isOffered(chance)) {
      return "-";
    }
    return String.format(Locale.ROOT, "×%.2f", Prices.payout(100, chance) / 100.0);
  }

  public static String whyNoBets(RaceMatch match) {
    return TEXTS.get(match.knownDeal() ? "closed.known" : "closed.shown");
  }

  /** Names the turning card of a finished race, and says what it did. */
  public static String turningCard(RaceMatch match) {
    int number = match.turningRound();
    Round round = match.race().rounds().get(number - 1);
    Suit winner = match.race().winner();
    List<Chances> oddsHistory = match.oddsHistory();
    return TEXTS.get(
        round.hasSetback() ? "turning.setback" : "turning",
        Cards.shortName(round.card()),
        number,
        winner.label(),
        oddsHistory.get(number - 1).percent(winner),
        oddsHistory.get(number).percent(winner),
        Cards.shortName(round.sideCard()));
  }

  /** Describes a round card by card. */
  public static String round(Round round) {
    Suit runner = round.runner();
    String drawn =
        TEXTS.get("round", Cards.name(round.card()), runner.label(), round.advanced().row(runner));
    if (!round.hasSetback()) {
      return drawn;
    }
    return drawn + " " + TEXTS.get("round.side", Cards.name(round.sideCard()), setback(round));
  }

  /** Says where a side card sent its horse. */
  static String setback(Round round) {
    Suit horse = round.setBackHorse();
    int from = round.advanced().row(horse);
    return TEXTS.get(from == 0 ? "setback.start" : "setback", horse.label(), from, from - 1);
  }

  /** Describes a legal move, from the states on either side of it. */
  public static String move(RaceMatch before, RaceMatch after) {
    if (!after.race().isDealt()) {
      return TEXTS.get("move.next");
    }
    if (after.race().round() > before.race().round()) {
      return round(after.race().lastRound());
    }
    if (after.backed() != before.backed()) {
      return TEXTS.get("move.back", after.backed().label());
    }
    if (before.rivalsDue() > 0 && after.trades().equals(before.trades())) {
      return TEXTS.get("move.pass", before.rivalDue().name());
    }
    return after.trades().get(after.trades().size() - 1);
  }

  /** Returns a gain or loss with its sign. */
  public static String signed(long chips) {
    return (chips > 0 ? "+" : "") + chips;
  }

  /** Names players as a sentence does, with "and" before the last. */
  static String together(List<Player> players) {
    int last = players.size() - 1;
    String name = players.get(last).name();
    return last == 0 ? name : TEXTS.get("and", names(players.subList(0, last)), name);
  }

  static String names(List<Player> players) {
    return players.stream().map(Player::name).collect(Collectors.joining(", "));
  }
}
