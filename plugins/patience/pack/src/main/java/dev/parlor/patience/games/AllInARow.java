package dev.parlor.patience.games;

import dev.parlor.api.Imported;
import dev.parlor.api.Options;
import dev.parlor.api.cards.Cards;
import dev.parlor.api.cards.Suit;
import dev.parlor.patience.kit.Patience;
import dev.parlor.patience.kit.rules.Preparation;
import dev.parlor.patience.kit.rules.Rules;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Black Hole in thirteen fans, with any card to start. */
public final class AllInARow extends Patience {
  private static final Rules RULES =
      BlackHole.RULES.columns(13).preparation(Preparation.NONE).deal("t1..13*4");

  public AllInARow() {
    super(PackInfo.of("all-in-a-row"), RULES);
  }

  /** PySolFC always deals the ace of spades last. */
  @Override
  protected Imported pysolDeal(int[] shuffled, Options options) {
    int ace = Cards.of(Cards.ACE, Suit.SPADES);
    IntStream others = Arrays.stream(shuffled).filter(card -> card != ace);
    return super.pysolDeal(IntStream.concat(others, IntStream.of(ace)).toArray(), options);
  }
}
