package dev.parlor.racing.match;

import static dev.parlor.racing.match.RaceText.TEXTS;

import dev.parlor.api.Coach;
import dev.parlor.api.Hint;
import dev.parlor.api.History;
import dev.parlor.api.Progress;
import dev.parlor.api.Status;
import dev.parlor.api.cards.Suit;
import dev.parlor.racing.night.Night;
import dev.parlor.racing.night.Player;
import dev.parlor.racing.night.Prices;
import dev.parlor.racing.odds.Chances;
import java.util.List;
import java.util.Optional;

/**
 * Advice from the odds that are on show. It uses no hidden card, and never claims that a bet is
 * good.
 */
public final class RaceCoach implements Coach<RaceMatch> {

  @Override
  public Hint hint(History<RaceMatch> history, Progress progress) {
    RaceMatch match = history.current();
    if (match.status() != Status.PLAYING) {
      return Hint.none(TEXTS.get(match.status().isEnded() ? "no.ended" : "no.dealing"));
    }
    if (match.race().isOver()) {
      return Hint.of(Moves.NEXT, TEXTS.get("hint.next"));
    }
    Chances chances = match.chances();
    Suit best = chances.best();
    String odds =
        chances.equals(Chances.EVEN)
            ? TEXTS.get("hint.even")
            : TEXTS.get("hint.best", best.label(), chances.percent(best));
    if (match.takesBets()) {
      return lastChance(match).orElse(Hint.of(Moves.DRAW, odds + " " + TEXTS.get("hint.fair")));
    }
    boolean mayBack = match.night().isEmpty() && match.race().round() == 0;
    if (mayBack && chances.of(best) > chances.of(match.backed()) + 1e-9) {
      return Hint.of(Moves.back(best), odds).withEvidence(List.of(best.name()));
    }
    return Hint.of(Moves.DRAW, odds);
  }

  /**
   * In the last race, someone who trails the rivals and has no bet needs one that closes the gap.
   */
  private static Optional<Hint> lastChance(RaceMatch match) {
    Night night = match.night().orElseThrow();
    Chances chances = match.chances();
    Player person = night.player(1);
    if (!night.isLastRace() || night.people().size() > 1 || !person.bets().isEmpty()) {
      return Optional.empty();
    }
    long stake = Math.min(person.purse(), Prices.LARGEST_STAKE);
    Suit pick = Suit.NONE;
    for (Suit horse : Suit.ALL) {
      double chance = chances.of(horse);
      if (stake > 0
          && Prices.isOffered(chance)
          && chance > chances.of(pick)
          && comesFirst(night.bet(1, horse, stake, chances).settle(horse), chances)) {
        pick = horse;
      }
    }
    if (pick == Suit.NONE || night.place(person, chances) == 1) {
      return Optional.empty();
    }
    String reason = TEXTS.get("hint.trailing", pick.label(), chances.percent(pick));
    return Optional.of(
        Hint.of(Moves.bet(1, pick, stake), reason).withEvidence(List.of(pick.name())));
  }

  private static boolean comesFirst(Night settled, Chances chances) {
    return settled.leaders(chances).equals(settled.people());
  }
}
