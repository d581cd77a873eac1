package dev.parlor.racing.night;

import dev.parlor.api.cards.Suit;
import dev.parlor.racing.odds.Chances;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * The players and their chips, over a number of races.
 *
 * @param players the people, then the rivals
 * @param race the number of the present race, from 1
 * @param firstPurse what each player began the night with
 */
public record Night(List<Player> players, int race, int races, long firstPurse) {
  public static final int MOST_PEOPLE = 8;

  /** Before each race, the bank lends anyone who has less than this the difference. */
  public static final int LEAST_PURSE = 10;

  public Player player(int seat) {
    return players.get(seat - 1);
  }

  public List<Player> people() {
    return players.stream().filter(Player::isPerson).toList();
  }

  public boolean isLastRace() {
    return race == races;
  }

  public Night bet(int seat, Suit horse, long stake, Chances chances) {
    Bet bet = new Bet(horse, stake, Prices.payout(stake, chances.of(horse)));
    return with(player(seat).placing(bet));
  }

  public Night cashOut(int seat, Suit horse, Chances chances) {
    return with(player(seat).cashing(horse, chances));
  }

  /** Pays the bets on the winner, and clears the rest. */
  public Night settle(Suit winner) {
    return new Night(
        players.stream().map(player -> player.settled(winner)).toList(), race, races, firstPurse);
  }

  public Night nextRace() {
    List<Player> ready = players.stream().map(p -> p.beginningRace(LEAST_PURSE)).toList();
    return new Night(ready, race + 1, races, firstPurse);
  }

  /** Returns the players from first to last; those who are level keep their seat order. */
  public List<Player> standings(Chances chances) {
    return players.stream().sorted(Comparator.comparingLong(p -> -p.worth(chances))).toList();
  }

  /** Returns a player's place, from 1. Those who are level share the better place. */
  public int place(Player player, Chances chances) {
    return 1 + (int) players.stream().filter(p -> p.worth(chances) > player.worth(chances)).count();
  }

  /** Returns everyone in first place. */
  public List<Player> leaders(Chances chances) {
    return players.stream().filter(player -> place(player, chances) == 1).toList();
  }

  private Night with(Player changed) {
    List<Player> all = new ArrayList<>(players);
    all.set(changed.seat() - 1, changed);
    return new Night(List.copyOf(all), race, races, firstPurse);
  }
}
