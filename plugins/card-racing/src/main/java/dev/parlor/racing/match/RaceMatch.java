package dev.parlor.racing.match;

import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.api.Status;
import dev.parlor.api.cards.Decks;
import dev.parlor.api.cards.Suit;
import dev.parlor.racing.night.Night;
import dev.parlor.racing.night.Player;
import dev.parlor.racing.odds.Chances;
import dev.parlor.racing.race.Race;
import dev.parlor.racing.race.Variant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The state of a match: a single race, or a race night.
 *
 * @param roundOdds the odds at the start and after every round, those to come included; empty until
 *     they are dealt. Show only {@link #oddsHistory}.
 * @param backed the horse that was picked in a single race, or {@code NONE}
 * @param rivalsDue how many rivals have yet to take their turn
 * @param trades a sentence for each bet and cash-out since the last card
 */
public record RaceMatch(
    Race race,
    List<Chances> roundOdds,
    Suit backed,
    Optional<Night> night,
    boolean knownDeal,
    int rivalsDue,
    List<String> trades) {

  public static RaceMatch of(Variant variant, Optional<Night> night, boolean knownDeal) {
    return new RaceMatch(
        Race.undealt(variant), List.of(), Suit.NONE, night, knownDeal, 0, List.of());
  }

  public Status status() {
    if (roundOdds.isEmpty()) {
      return Status.DEALING;
    }
    if (race.isOver() && night.map(Night::isLastRace).orElse(true)) {
      return night.map(this::result).orElseGet(this::result);
    }
    return rivalsDue > 0 ? Status.AUTOMATIC : Status.PLAYING;
  }

  private Status result() {
    if (backed == Suit.NONE) {
      return Status.OVER;
    }
    return backed == race.winner() ? Status.WON : Status.LOST;
  }

  /** One person wins by beating every rival or, with no rivals, by making a profit. */
  private Status result(Night ended) {
    if (!takesBets() || ended.people().size() > 1) {
      return Status.OVER;
    }
    long toBeat =
        ended.players().stream().skip(1).mapToLong(Player::chips).max().orElse(ended.firstPurse());
    long chips = ended.player(1).chips();
    return chips == toBeat ? Status.OVER : chips > toBeat ? Status.WON : Status.LOST;
  }

  /** Returns whether this is a night on which nobody can know a card in advance. */
  public boolean takesBets() {
    return night.isPresent() && !knownDeal && !race.variant().sidesShown();
  }

  public Chances chances() {
    return roundOdds.isEmpty() ? Chances.EVEN : roundOdds.get(race.round());
  }

  /** Returns the odds at the start and after each round so far. */
  public List<Chances> oddsHistory() {
    return roundOdds.isEmpty() ? List.of(Chances.EVEN) : roundOdds.subList(0, race.round() + 1);
  }

  /** Returns the round of a finished race that made the winner the favourite for good. */
  public int turningRound() {
    int round = race.round();
    while (round > 1 && roundOdds.get(round - 1).favourite() == race.winner()) {
      round--;
    }
    return round;
  }

  /** Returns the rival whose turn it is, while the status is automatic. */
  public Player rivalDue() {
    List<Player> players = night.orElseThrow().players();
    return players.get(players.size() - rivalsDue);
  }

  /** Returns the deal that is due: the deck, or after it the {@link RoundOdds}. */
  public String deal(Rng rng, Progress progress) {
    return race.isDealt()
        ? RoundOdds.write(race, rng, progress)
        : Decks.format(Decks.shuffled(Race.deck(), rng));
  }

  public RaceMatch dealt(String text) {
    if (!race.isDealt()) {
      Race laid = Race.of(race.variant(), Decks.parse(text, Race.deck()));
      return new RaceMatch(laid, roundOdds, backed, night, knownDeal, 0, trades);
    }
    RoundOdds read = RoundOdds.read(race, text);
    return new RaceMatch(read.race(), read.odds(), backed, night, knownDeal, rivals(), trades);
  }

  RaceMatch backing(Suit horse) {
    return new RaceMatch(race, roundOdds, horse, night, knownDeal, rivalsDue, trades);
  }

  RaceMatch afterDraw() {
    Race next = race.draw();
    Optional<Night> paid = next.isOver() ? night.map(n -> n.settle(next.winner())) : night;
    return new RaceMatch(
        next, roundOdds, backed, paid, knownDeal, isRivalsTurn(next) ? rivals() : 0, List.of());
  }

  /** Rivals act before the race, and when a horse first reaches half way and the last row. */
  private static boolean isRivalsTurn(Race race) {
    int row = race.field().firstRow();
    for (int round = 0; round < race.round(); round++) {
      if (race.fieldAfter(round).firstRow() >= row) {
        return false;
      }
    }
    return row == race.variant().finishRow() / 2 || row == race.variant().sideCards();
  }

  private int rivals() {
    return takesBets() ? night.map(n -> n.players().size() - n.people().size()).orElse(0) : 0;
  }

  RaceMatch afterTrade(Night changed, String sentence) {
    List<String> told = new ArrayList<>(trades);
    told.add(sentence);
    // A person's bet replaces the last message, while the rivals' bets are reported together.
    List<String> kept = rivalsDue > 0 ? List.copyOf(told) : List.of(sentence);
    int due = Math.max(0, rivalsDue - 1);
    return new RaceMatch(race, roundOdds, backed, Optional.of(changed), knownDeal, due, kept);
  }

  RaceMatch afterPass() {
    return new RaceMatch(race, roundOdds, backed, night, knownDeal, rivalsDue - 1, trades);
  }

  RaceMatch nextRace() {
    return of(race.variant(), night.map(Night::nextRace), knownDeal);
  }
}
