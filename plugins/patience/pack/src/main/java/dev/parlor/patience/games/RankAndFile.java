package dev.parlor.patience.games;

import dev.parlor.patience.kit.Patience;
import dev.parlor.patience.kit.Variation;
import dev.parlor.patience.kit.rules.Build;
import dev.parlor.patience.kit.rules.Rules;

/** Josephine dealt face down, in alternate colours. */
public final class RankAndFile extends Patience {
  static final Rules RULES =
      Josephine.RULES.build(Build.ALTERNATE_COLOURS).deal("-t1..10*3 t1..10");

  public RankAndFile() {
    super(PackInfo.of("rank-and-file"), RULES, Variation.TAKE_BACK);
  }
}
