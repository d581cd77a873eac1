package dev.parlor.klondike.hints;

/**
 * Describes a position as a list of numbered features, for {@link WinEstimate} to weigh. Any change
 * here calls for new weights.
 *
 * <p>Each card that is not yet up gives four, each paired with where the card is: its rank, what
 * stands between it and its foundation, where the two cards are that it could be built on, and how
 * soon it could move. A few more describe the columns and the talon as a whole.
 */
final class Features {
  // Where a card is. A parent is in one of the first five, and counts as BUILT if it is face up.
  private static final int UNSEEN = 0;
  private static final int IN_REACH = 1;
  private static final int OUT_OF_REACH = 2;
  private static final int BUILT = 3;
  private static final int FOUND = 4;
  // A card that is described is never FOUND, so the number is free.
  private static final int BASE = 4;
  private static final int SHALLOW_ANCHOR = 5;
  private static final int DEEP_ANCHOR = 6;
  private static final int PLACES = 7;
  private static final int PAIRS_OF_PARENTS = 15;

  // Where each family of features starts: after the last, by the product of that one's ranges.
  private static final int RANK = 0;
  private static final int CLIMB = RANK + PLACES * 13;
  private static final int PARENTS = CLIMB + PLACES * 6 * 4;
  private static final int KING = PARENTS + PLACES * PAIRS_OF_PARENTS * 3;
  private static final int NEARNESS = KING + PLACES * 3 * 3;
  private static final int DEPTH = NEARNESS + PLACES * 2 * 3 * 3 * 4;
  private static final int TURNING = DEPTH + 7;
  private static final int EMPTY_COLUMNS = TURNING + 7;
  private static final int FACE_DOWN = EMPTY_COLUMNS + 8 * 5;
  private static final int MOVABLE = FACE_DOWN + 22;
  private static final int MOVABLE_SOON = MOVABLE + 4;
  private static final int PLAYABLE_UNSEEN = MOVABLE_SOON + 7 * 7;
  private static final int PLAYABLE_UNSEEN_SOON = PLAYABLE_UNSEEN + 9;
  private static final int TALON = PLAYABLE_UNSEEN_SOON + 9 * 4;
  private static final int UNDRAWN = TALON + 25 * 4;
  private static final int PLAYABLE = UNDRAWN + 25;
  private static final int STUCK = PLAYABLE + 5 * 4;
  static final int COUNT = STUCK + 25;

  /** No position has more features than this. */
  static final int MOST = 52 * 4 + 20;

  private final int[] list = new int[MOST];
  private int size;

  private long reach;
  private long unseen;
  private long playable;

  /** Describes a position, in place of the last one, and returns what could soon be played. */
  OptimisticReach describe(SeenPosition position) {
    size = 0;
    reach =
        position.talon.thisPass() | (position.talon.isLimited() ? 0 : position.talon.nextPass());
    unseen = CardSet.ALL & ~(position.up | position.found | position.talon.cards);
    playable = position.placeable() | CardSet.nextUp(position.found);
    OptimisticReach optimistic = new OptimisticReach(position);
    for (long rest = CardSet.ALL & ~position.found; rest != 0; rest &= rest - 1) {
      describeCard(position, optimistic, Long.numberOfTrailingZeros(rest));
    }
    describeColumns(position, optimistic.playable());
    describeTalon(position, optimistic);
    return optimistic;
  }

  private void describeCard(SeenPosition position, OptimisticReach optimistic, int card) {
    int place = CardSet.has(position.bases, card) ? BASE : placeOf(position, card);
    if (CardSet.has(position.anchors, card)) {
      place = position.depth(card) > 2 ? DEEP_ANCHOR : SHALLOW_ANCHOR;
    }
    add(RANK + place * 13 + card / 4);

    long lower = (CardSet.CLUBS << (card & 3)) & ((1L << card) - 1) & ~position.found;
    add(CLIMB + (place * 6 + upTo(5, lower)) * 4 + upTo(3, lower & unseen));

    if (CardSet.has(CardSet.KINGS, card)) {
      add(KING + (place * 3 + Math.min(position.emptyColumns(), 2)) * 3 + upTo(2, position.bases));
    } else {
      int twin = firstToHold(card ^ 1, position.built(), position.found);
      add(PARENTS + (place * PAIRS_OF_PARENTS + parents(position, card)) * 3 + twin);
    }

    int comesUp = CardSet.has(optimistic.reach, card) ? 1 : 0;
    int builds = firstToHold(card, playable, optimistic.placeable);
    int rises = firstToHold(card, optimistic.rising(), optimistic.rising() << 4);
    int stage =
        Math.min(
            position.talon.isLimited() ? position.talon.redeals : position.talon.size() / 6, 3);
    add(NEARNESS + (((place * 2 + comesUp) * 3 + builds) * 3 + rises) * 4 + stage);
  }

  private void describeColumns(SeenPosition position, long playableSoon) {
    int faceDown = position.turning;
    for (long rest = position.anchors; rest != 0; rest &= rest - 1) {
      int depth = position.depth(Long.numberOfTrailingZeros(rest));
      add(DEPTH + depth);
      faceDown += depth;
    }
    long kingsHoused = CardSet.KINGS & (position.found | (position.up & ~position.anchors));
    add(TURNING + position.turning);
    add(EMPTY_COLUMNS + position.emptyColumns() * 5 + Long.bitCount(kingsHoused));
    add(FACE_DOWN + faceDown);
    add(MOVABLE + upTo(3, playable & position.anchors));
    add(MOVABLE_SOON + upTo(6, position.anchors) * 7 + upTo(6, playableSoon & position.anchors));
    add(PLAYABLE_UNSEEN + eighthsOfUnseen(playable));
    add(
        PLAYABLE_UNSEEN_SOON
            + eighthsOfUnseen(playableSoon) * 4
            + upTo(3, playableSoon & position.anchors));
  }

  private void describeTalon(SeenPosition position, OptimisticReach optimistic) {
    SeenStock talon = position.talon;
    int undrawn = position.drawing ? Math.max(0, talon.unseen - talon.draw) : talon.unseen;
    boolean countsPass = talon.unseen == 0 && talon.isLimited();
    add(TALON + talon.size() * 4 + Math.min(talon.redeals, 3));
    add(UNDRAWN + (countsPass ? Long.bitCount(talon.thisPass()) : undrawn));
    add(PLAYABLE + upTo(4, playable & reach) * 4 + upTo(3, playable & talon.cards & ~reach));
    add(STUCK + Long.bitCount(talon.cards & ~optimistic.reach));
  }

  private int placeOf(SeenPosition position, int card) {
    if (CardSet.has(position.talon.cards, card)) {
      return CardSet.has(reach, card) ? IN_REACH : OUT_OF_REACH;
    }
    return CardSet.has(position.up, card)
        ? BUILT
        : CardSet.has(position.found, card) ? FOUND : UNSEEN;
  }

  /** Numbers the whereabouts of a card's two parents, in either order. */
  private int parents(SeenPosition position, int card) {
    int one = placeOf(position, (card + 4) ^ 2);
    int other = placeOf(position, (card + 4) ^ 3);
    int high = Math.max(one, other);
    return high * (high + 1) / 2 + Math.min(one, other);
  }

  private int eighthsOfUnseen(long cards) {
    return 8 * Long.bitCount(cards & unseen) / Math.max(1, Long.bitCount(unseen));
  }

  private static int upTo(int most, long cards) {
    return Math.min(most, Long.bitCount(cards));
  }

  private static int firstToHold(int card, long first, long second) {
    return CardSet.has(first, card) ? 0 : CardSet.has(second, card) ? 1 : 2;
  }

  private void add(int feature) {
    list[size++] = feature;
  }

  int size() {
    return size;
  }

  int get(int index) {
    return list[index];
  }
}
