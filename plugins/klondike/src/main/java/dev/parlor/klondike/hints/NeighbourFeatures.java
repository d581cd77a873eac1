package dev.parlor.klondike.hints;

/**
 * The further features that {@link WinNetwork} reads, for draw three with the whole stock seen. Any
 * change here calls for new weights.
 *
 * <p>Each card is described together with the cards that it depends on: the one below it in its
 * suit, its twin, its two parents and its two children. A talon card is also described by its place
 * among the threes, and an anchor by how likely it is to lie on a card that it needs.
 */
final class NeighbourFeatures {
  // Where a card is.
  private static final int UNSEEN = 0;
  private static final int IN_REACH = 1;
  private static final int SOON_IN_REACH = 2;
  private static final int OUT_OF_REACH = 3;
  private static final int BUILT = 4;
  private static final int BASE = 5;
  private static final int ANCHOR = 6;
  private static final int FOUND = 7;
  private static final int PLACES = 8;
  private static final int PAIRS = PLACES * (PLACES + 1) / 2;

  // Where each family of features starts. A card that is described is never FOUND.
  private static final int SUIT = 0;
  private static final int PARENTS = SUIT + FOUND * 13 * PLACES;
  private static final int CHILDREN = PARENTS + FOUND * (PAIRS + 3) * PLACES;
  private static final int GROUPING = CHILDREN + FOUND * PAIRS * 4;
  private static final int ORDER = GROUPING + 3 * 3 * 3 * 3 * 3 * 3;
  private static final int BLOCKING = ORDER + 3 * 8 * 3 * 5;
  static final int COUNT = BLOCKING + 4 * 3 * 4 * 3 * 3;

  /** No position has more features than this. */
  static final int MOST = 52 * 3 + 24 * 2 + 7;

  private final int[] places = new int[52];
  private int[] list = new int[0];
  private int size;
  private int first;

  /**
   * Appends a position's features to a list, numbered from {@code first}.
   *
   * @return the new size of the list
   */
  int append(SeenPosition position, OptimisticReach soon, int[] into, int at, int first) {
    list = into;
    size = at;
    this.first = first;
    long reach = position.talon.thisPass() | position.talon.nextPass();
    long unseen = CardSet.ALL & ~(position.up | position.found | position.talon.cards);
    mark(unseen, UNSEEN);
    mark(position.talon.cards & ~soon.reach, OUT_OF_REACH);
    mark(position.talon.cards & soon.reach, SOON_IN_REACH);
    mark(reach, IN_REACH);
    mark(position.up, BUILT);
    mark(position.bases, BASE);
    mark(position.anchors, ANCHOR);
    mark(position.found, FOUND);
    for (long rest = CardSet.ALL & ~position.found; rest != 0; rest &= rest - 1) {
      describeCard(position, Long.numberOfTrailingZeros(rest), unseen);
    }
    long playable = position.placeable() | CardSet.nextUp(position.found);
    describeTalon(position.talon, playable, soon.playable(), reach);
    for (long rest = position.anchors; rest != 0; rest &= rest - 1) {
      int card = Long.numberOfTrailingZeros(rest);
      int depth = Math.min(position.depth(card), 4) - 1;
      int parents = Long.bitCount(CardSet.parents(CardSet.withTwins(1L << card)) & unseen);
      int lower = Math.min(3, Long.bitCount(lowerInSuit(card) & unseen));
      int hidden = Math.min(2, Long.bitCount(unseen) / 6);
      int when = howSoon(card, playable, soon.playable());
      add(BLOCKING + (((depth * 3 + parents) * 4 + lower) * 3 + hidden) * 3 + when);
    }
    return size;
  }

  private void describeCard(SeenPosition position, int card, long unseen) {
    int place = places[card];
    int rank = card / 4;
    add(SUIT + (place * 13 + rank) * PLACES + (rank == 0 ? FOUND : places[card - 4]));
    int parents = rank == 12 ? PAIRS + Math.min(2, position.emptyColumns()) : pair(card + 4);
    add(PARENTS + (place * (PAIRS + 3) + parents) * PLACES + places[card ^ 1]);
    if (rank > 1) {
      int twinIsUp = CardSet.has(position.up, card ^ 1) ? 2 : 0;
      int canRise = (lowerInSuit(card) & unseen) == 0 ? 1 : 0;
      add(CHILDREN + (place * PAIRS + pair(card - 4)) * 4 + twinIsUp + canRise);
    }
  }

  /** Playing a card regroups all those after it, so a card's chances depend on those before it. */
  private void describeTalon(SeenStock talon, long playable, long playableSoon, long reach) {
    int playableBefore = 0;
    int soonBefore = 0;
    int count = talon.size();
    for (int i = 0; i < count; i++) {
      int card = talon.seenCard(i);
      int when = howSoon(card, playable, playableSoon);
      int cover = i + 1 == count ? 0 : howSoon(talon.seenCard(i + 1), playable, playableSoon);
      int before = Math.min(playableBefore, 2) * 3 + Math.min(soonBefore, 2);
      add(GROUPING + (((i % 3 * 3 + when) * 3 + cover) * 3 + places[card] - IN_REACH) * 9 + before);
      add(ORDER + (i * 3 + when) * 5 + card / 12);
      playableBefore += when == 0 && CardSet.has(reach, card) ? 1 : 0;
      soonBefore += when < 2 && places[card] != OUT_OF_REACH ? 1 : 0;
    }
  }

  /** Numbers the places of the two cards of a card's rank and the other colour, in either order. */
  private int pair(int card) {
    int high = Math.max(places[card ^ 2], places[card ^ 3]);
    return high * (high + 1) / 2 + Math.min(places[card ^ 2], places[card ^ 3]);
  }

  private static long lowerInSuit(int card) {
    return (CardSet.CLUBS << (card & 3)) & ((1L << card) - 1);
  }

  private static int howSoon(int card, long now, long soon) {
    return CardSet.has(now, card) ? 0 : CardSet.has(soon, card) ? 1 : 2;
  }

  private void mark(long cards, int place) {
    for (long rest = cards; rest != 0; rest &= rest - 1) {
      places[Long.numberOfTrailingZeros(rest)] = place;
    }
  }

  private void add(int feature) {
    list[size++] = first + feature;
  }
}
