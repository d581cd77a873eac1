package dev.parlor.patience.kit.spider;

import org.jspecify.annotations.Nullable;

/**
 * A column of Spider, as its top card and a link to the rest. Immutable, so that positions share
 * all that a move leaves alone. A card is {@code suit * 16 + rank}, with the ace as rank 0.
 */
final class SpiderColumn {
  static final SpiderColumn EMPTY = new SpiderColumn();
  static final int SUIT_SIZE = 13;

  /** The top card, or {@link SpiderCosts#NO_CARD}. */
  final int card;

  final boolean faceUp;
  final int size;

  /** How many cards move together: those at the top that run down in one suit. */
  final int run;

  /** The sum of {@link SpiderCosts#ofCard} over the column. */
  final int disorder;

  final long hash;

  /** Like the hash, but only of the cards that are face down or out of sequence. */
  final long outline;

  /** The column without its top card. */
  final SpiderColumn below;

  /** The column without its {@link #run}. */
  final SpiderColumn belowRun;

  /** The same column with its top card face up, or null if it is face up already. */
  private final @Nullable SpiderColumn turned;

  private SpiderColumn() {
    card = SpiderCosts.NO_CARD;
    faceUp = true;
    size = 0;
    run = 0;
    disorder = 0;
    hash = 0;
    outline = 0;
    below = this;
    belowRun = this;
    turned = null;
  }

  private SpiderColumn(SpiderColumn below, int card, boolean faceUp) {
    this.card = card;
    this.faceUp = faceUp;
    this.below = below;
    size = below.size + 1;
    boolean joins = below.faceUp && below.card == card + 1;
    run = joins ? below.run + 1 : 1;
    belowRun = joins ? below.belowRun : below;
    disorder =
        below.disorder
            + SpiderCosts.ofCard(below.card, card)
            + (faceUp ? 0 : SpiderCosts.FACE_DOWN);
    hash = mix(below.hash + card + (faceUp ? 1 : 129));
    outline =
        below.faceUp && faceUp && below.takes(card) ? below.outline : mix(below.outline + card + 1);
    turned = faceUp ? null : new SpiderColumn(below, card, true);
  }

  static long mix(long value) {
    long mixed = value * 0x9E3779B97F4A7C15L;
    return mixed ^ (mixed >>> 29);
  }

  static int rank(int card) {
    return card & 15;
  }

  boolean takes(int other) {
    return rank(card) == rank(other) + 1;
  }

  SpiderColumn with(int added, boolean isFaceUp) {
    return new SpiderColumn(this, added, isFaceUp);
  }

  /** Returns the column with a run on top, less the suit that this may finish. */
  SpiderColumn withRun(int highest, int count) {
    SpiderColumn column = this;
    for (int i = 0; i < count; i++) {
      column = column.with(highest - i, true);
    }
    return column.run == SUIT_SIZE ? column.without(SUIT_SIZE) : column;
  }

  /** Returns the column without some of its run, and with the card that is uncovered face up. */
  SpiderColumn without(int count) {
    if (count == run) {
      return belowRun.turned == null ? belowRun : belowRun.turned;
    }
    SpiderColumn column = this;
    for (int i = 0; i < count; i++) {
      column = column.below;
    }
    return column;
  }
}
