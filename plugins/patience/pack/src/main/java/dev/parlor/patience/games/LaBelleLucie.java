package dev.parlor.patience.games;

import dev.parlor.patience.kit.Patience;
import dev.parlor.patience.kit.Variation;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.rules.Spaces;
import dev.parlor.patience.kit.rules.Stock;

/** Fan with no spaces and two shuffled redeals. */
public final class LaBelleLucie extends Patience {
  static final Rules RULES = Fan.RULES.spaces(Spaces.NONE).stock(Stock.REDEAL_SHUFFLED).passes(3);

  public LaBelleLucie() {
    super(PackInfo.of("la-belle-lucie"), RULES, Variation.REDEAL_WHEN_STUCK, Variation.TAKE_BACK);
  }
}
