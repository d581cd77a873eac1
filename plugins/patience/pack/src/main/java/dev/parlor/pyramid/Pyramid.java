package dev.parlor.pyramid;

import dev.parlor.api.GameInfo;
import dev.parlor.patience.games.PackInfo;
import dev.parlor.patience.kit.Patience;
import dev.parlor.patience.kit.Variation;
import dev.parlor.patience.kit.deals.DealOptions;
import dev.parlor.patience.kit.rules.Foundations;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.rules.Shape;

/** Pyramid, which is won when the pyramid is gone, whatever is left in the stock. */
public final class Pyramid extends Patience {
  private static final Rules RULES =
      Rules.packs(1)
          .shape(Shape.PYRAMID)
          .foundations(Foundations.PAIRS_OF_THIRTEEN)
          .draw(1)
          .passes(3)
          .deal("p1..28");

  public Pyramid() {
    super(
        PackInfo.of("pyramid").withFeatured().withPredecessor(Pyramid.class.getName()),
        RULES,
        Variation.PASSES,
        Variation.STOCK_IN_PLAY,
        Variation.ALL_CARDS);
  }

  /** A seed must give the pure shuffle that it gave in release 1.0. */
  @Override
  protected boolean isWinnableByDefault() {
    return false;
  }

  @Override
  protected GameInfo completed(GameInfo info) {
    return DealOptions.withDifficulty(info);
  }
}
