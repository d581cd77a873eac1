package dev.parlor.racing.control;

import dev.parlor.api.cards.Suit;
import dev.parlor.racing.match.RaceMatch;
import dev.parlor.racing.night.Night;
import dev.parlor.racing.night.Player;
import dev.parlor.racing.night.Prices;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/** Whose turn it is to bet, and the stake that each person last set. */
public final class BettingSlip {
  private static final long USUAL_STAKE = 10;
  private static final long[] STEPS = {
    1,
    2,
    5,
    10,
    15,
    20,
    25,
    30,
    40,
    50,
    75,
    100,
    150,
    200,
    300,
    500,
    1000,
    2000,
    5000,
    10_000,
    20_000,
    50_000,
    100_000,
    200_000,
    500_000,
    Prices.LARGEST_STAKE
  };

  private final Map<Integer, Long> stakesBySeat = new HashMap<>();
  private int seat = 1;

  public int seat() {
    return seat;
  }

  void setSeat(int chosen) {
    seat = chosen;
  }

  public Player player(RaceMatch match) {
    return match.night().orElseThrow().player(seat);
  }

  /** Returns the stake as it was set, which may be more than the player has. */
  public long stake() {
    return stakesBySeat.getOrDefault(seat, USUAL_STAKE);
  }

  public void setStake(long chips) {
    stakesBySeat.put(seat, chips);
  }

  /** Returns the stake, or as much of it as the player has. */
  public long chips(RaceMatch match) {
    return Math.min(Math.min(stake(), player(match).purse()), Prices.LARGEST_STAKE);
  }

  /** Returns what the stake would pay on a horse, or 0 if that bet cannot be made. */
  public long payout(RaceMatch match, Suit horse) {
    double chance = match.chances().of(horse);
    return Prices.isOffered(chance) ? Prices.payout(chips(match), chance) : 0;
  }

  /** Says whose turn it is, and what they have. */
  public String purse(RaceMatch match) {
    Player player = player(match);
    String key = player.loans() > 0 ? "purse.owing" : "purse";
    return RacePreferences.TEXTS.get(key, player.name(), player.purse(), player.loans());
  }

  /** Goes up or down to the next round number that the purse allows. */
  void shiftStake(RaceMatch match, int direction) {
    long now = chips(match);
    long next = direction > 0 ? Prices.LARGEST_STAKE : 1;
    for (long step : STEPS) {
      if (direction > 0 ? step > now && step < next : step < now) {
        next = step;
      }
    }
    setStake(Math.max(1, Math.min(next, player(match).purse())));
  }

  void stakeAll(RaceMatch match) {
    setStake(Math.max(1, Math.min(player(match).purse(), Prices.LARGEST_STAKE)));
  }

  /** After a bet, passes the turn to the next person who has chips. */
  void passOnAfterBet(Night before, Night after) {
    int people = after.people().size();
    if (after.player(seat).staked() > before.player(seat).staked()) {
      seat =
          IntStream.range(seat, seat + people)
              .map(next -> next % people + 1)
              .filter(next -> after.player(next).purse() > 0)
              .findFirst()
              .orElse(seat);
    }
  }
}
