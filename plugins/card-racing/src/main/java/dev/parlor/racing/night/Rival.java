package dev.parlor.racing.night;

import dev.parlor.api.Rng;
import dev.parlor.api.cards.Suit;
import dev.parlor.racing.odds.Chances;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * A computer player. It sees the odds and nothing else. As every price is fair no rival is better
 * than another; they differ in their taste for risk.
 */
public enum Rival {
  /** Small bets on the favourite, cashed out as soon as they show a good profit. */
  STEADY(10, 1.3),
  /** Backs the outsider, and holds on to the end. */
  LONGSHOT(10, Double.POSITIVE_INFINITY),
  /** Backs a horse at random. */
  HUNCH(15, 2.5),
  /** Large bets on the favourite. */
  PLUNGER(30, Double.POSITIVE_INFINITY);

  private final int percentOfPurse;
  private final double cashOutFactor;

  Rival(int percentOfPurse, double cashOutFactor) {
    this.percentOfPurse = percentOfPurse;
    this.cashOutFactor = cashOutFactor;
  }

  /** Returns whether it cashes out its bets. */
  public boolean takesProfit(Player self, Chances chances) {
    return self.staked() > 0 && self.cashValue(chances) >= self.staked() * cashOutFactor;
  }

  /** Returns the chips for its next bet, or 0 to pass. */
  public long stake(Player self, Rng rng) {
    if (self.purse() == 0 || (!self.bets().isEmpty() && rng.nextInt(3) > 0)) {
      return 0;
    }
    return Math.min(Prices.LARGEST_STAKE, Math.max(1, self.purse() * percentOfPurse / 100));
  }

  /** Picks a horse that takes bets. */
  public Suit chooseHorse(Chances chances, Rng rng) {
    int[] order = {0, 1, 2, 3};
    rng.shuffle(order);
    List<Suit> offered =
        Arrays.stream(order)
            .mapToObj(Suit.ALL::get)
            .filter(horse -> Prices.isOffered(chances.of(horse)))
            .toList();
    Comparator<Suit> byChance = Comparator.comparingDouble(chances::of);
    return switch (this) {
      case STEADY, PLUNGER -> Collections.max(offered, byChance);
      case LONGSHOT -> Collections.min(offered, byChance);
      case HUNCH -> offered.get(0);
    };
  }
}
