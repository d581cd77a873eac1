package dev.parlor.patience.games;

import dev.parlor.api.GameInfo;
import dev.parlor.patience.kit.Patience;
import dev.parlor.patience.kit.Variation;
import dev.parlor.patience.kit.deals.DealOptions;
import dev.parlor.patience.kit.rules.Extra;
import dev.parlor.patience.kit.rules.Foundations;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.rules.Scoring;
import dev.parlor.patience.kit.rules.Shape;

/** TriPeaks: Golf's play on three overlapping peaks, with a score for streaks. */
public final class TriPeaks extends Patience {
  static final Rules RULES =
      Rules.packs(1)
          .shape(Shape.PEAKS)
          .foundations(Foundations.UP_OR_DOWN_ON_WASTE)
          .with(Extra.WRAP)
          .draw(1)
          .scoring(Scoring.STREAKS)
          .deal("-p1..18 p19..28 w");

  public TriPeaks() {
    super(PackInfo.of("tripeaks").withFeatured(), RULES, Variation.FACE_UP, Variation.WRAP);
  }

  @Override
  protected GameInfo completed(GameInfo info) {
    return DealOptions.withDifficulty(info);
  }
}
