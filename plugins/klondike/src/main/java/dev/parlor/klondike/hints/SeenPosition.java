package dev.parlor.klondike.hints;

import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Table;
import dev.parlor.klondike.hints.Play.Kind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that a player has seen of a position, and nothing else: it has no room for a face-down card.
 * Never changed once it is handed out.
 *
 * <p>A run can hop between two twins and back, so which face-up card lies on which is left out. A
 * pair of twins has a free place when more of them are face up than there are cards built on them,
 * and then either twin can be built on or uncovered.
 */
final class SeenPosition {
  static final int COLUMNS = 7;

  /** The face-up cards in the columns. */
  long up;

  /** Those of them that lie on a face-down card. */
  long anchors;

  /** Those of them, other than kings, that lie on the bare table. */
  long bases;

  /** The cards on the foundations. */
  long found;

  SeenStock talon;

  /** The face-down cards in a column whose top one is about to turn up, or else 0. */
  int turning;

  /** Whether unseen stock cards are about to be drawn. */
  boolean drawing;

  /** The number of face-down cards under each anchor. */
  private byte[] depths;

  private SeenPosition(SeenStock talon, byte[] depths) {
    this.talon = talon;
    this.depths = depths;
  }

  /**
   * Looks at a table.
   *
   * @param stockSeen whether the player has been through the stock, and so knows its order
   */
  static SeenPosition of(Table table, int draw, int redeals, boolean stockSeen) {
    Pile stock = table.piles(Role.STOCK).get(0);
    Pile waste = table.piles(Role.WASTE).get(0);
    int remembered = stockSeen ? stock.size() : 0;
    byte[] order = new byte[waste.size() + remembered];
    for (int i = 0; i < order.length; i++) {
      int id = i < waste.size() ? waste.card(i) : stock.card(order.length - 1 - i);
      order[i] = (byte) CardSet.bit(id);
    }
    SeenStock talon = new SeenStock(draw, order, waste.size(), stock.size() - remembered, redeals);
    SeenPosition position = new SeenPosition(talon, new byte[52]);
    for (Pile foundation : table.piles(Role.FOUNDATION)) {
      position.found |= faceUp(foundation);
    }
    for (Pile column : table.piles(Role.TABLEAU)) {
      if (!column.isEmpty()) {
        position.up |= faceUp(column);
        position.startColumn(CardSet.bit(column.card(column.faceDown())), column.faceDown());
      }
    }
    return position;
  }

  /** Returns a new deal, by the bits of the columns' top cards. */
  static SeenPosition ofDeal(int[] tops, SeenStock talon) {
    SeenPosition position = new SeenPosition(talon, new byte[52]);
    for (int column = 0; column < COLUMNS; column++) {
      position.startColumn(tops[column], column);
    }
    return position;
  }

  private static long faceUp(Pile pile) {
    long cards = 0;
    for (int i = pile.faceDown(); i < pile.size(); i++) {
      cards |= 1L << CardSet.bit(pile.card(i));
    }
    return cards;
  }

  private void startColumn(int card, int depth) {
    up |= 1L << card;
    depths[card] = (byte) depth;
    if (depth > 0) {
      anchors |= 1L << card;
    } else {
      bases |= (1L << card) & ~CardSet.KINGS;
    }
  }

  private SeenPosition copy() {
    SeenPosition copy = new SeenPosition(talon, depths);
    copy.up = up;
    copy.anchors = anchors;
    copy.bases = bases;
    copy.found = found;
    return copy;
  }

  int depth(int anchor) {
    return depths[anchor];
  }

  /** Returns whether the last play shows the player something new, which ends any plan. */
  boolean revealsCard() {
    return turning > 0 || drawing;
  }

  boolean isAllSeen() {
    return anchors == 0 && turning == 0 && talon.unseen == 0;
  }

  int foundCount() {
    return Long.bitCount(found);
  }

  long foundationTops() {
    return found & ~(found >>> 4);
  }

  boolean isWon() {
    return found == CardSet.ALL;
  }

  /** Returns the cards that are built on another face-up card. */
  long built() {
    return up & ~anchors & ~bases & ~CardSet.KINGS;
  }

  int emptyColumns() {
    return COLUMNS - Long.bitCount(anchors | bases | (up & CardSet.KINGS)) - (turning > 0 ? 1 : 0);
  }

  /** Returns the face-up cards that are uncovered, or can be by one hop. */
  long free() {
    return CardSet.outnumbering(up, CardSet.parents(built()));
  }

  /** Returns the cards for which some column has a place. */
  long placeable() {
    return CardSet.children(free()) | (emptyColumns() > 0 ? CardSet.KINGS : 0);
  }

  /** Returns a play to a foundation that can do no harm, if there is one. */
  @Nullable Play safePlay() {
    long safe = CardSet.nextUp(found) & CardSet.safe(found);
    long inColumns = safe & up & free();
    if (inColumns != 0) {
      return new Play(Kind.COLUMN_TO_FOUNDATION, Long.numberOfTrailingZeros(inColumns));
    }
    // In draw three, taking a card regroups the rest, so that no card of the talon is safe.
    long onWaste = talon.draw == 1 && talon.unseen > 0 ? safe & talon.thisPass() : 0;
    return onWaste == 0
        ? null
        : new Play(Kind.TALON_TO_FOUNDATION, Long.numberOfTrailingZeros(onWaste));
  }

  /**
   * Returns a safe play alone, or else every play: those in the columns first, and those that take
   * a card back last. A card that is safe never comes back.
   */
  List<Play> plays() {
    Play safe = safePlay();
    if (safe != null) {
      return List.of(safe);
    }
    List<Play> plays = new ArrayList<>();
    long next = CardSet.nextUp(found);
    long placeable = placeable();
    add(plays, Kind.COLUMN_TO_COLUMN, anchors & placeable);
    add(plays, Kind.COLUMN_TO_FOUNDATION, up & next & free());
    add(plays, Kind.COLUMN_TO_COLUMN, bases & placeable);
    if ((talon.cards & (next | placeable)) != 0) {
      byte[] reach = new byte[talon.size()];
      for (int i = 0, count = talon.reach(reach); i < count; i++) {
        add(plays, Kind.TALON_TO_FOUNDATION, (1L << reach[i]) & next);
        add(plays, Kind.TALON_TO_COLUMN, (1L << reach[i]) & placeable);
      }
    }
    if (talon.unseen > 0) {
      plays.add(Play.DRAW);
    } else if (talon.canSpendPass()) {
      plays.add(Play.REDEAL);
    }
    add(plays, Kind.FOUNDATION_TO_COLUMN, foundationTops() & placeable & ~CardSet.safe(found));
    return plays;
  }

  private static void add(List<Play> plays, Kind kind, long cards) {
    for (long rest = cards; rest != 0; rest &= rest - 1) {
      plays.add(new Play(kind, Long.numberOfTrailingZeros(rest)));
    }
  }

  SeenPosition after(Play play) {
    SeenPosition next = copy();
    if (play.kind() == Kind.DRAW) {
      next.drawing = true;
      return next;
    }
    if (play.kind() == Kind.REDEAL) {
      next.talon = talon.turnedOver();
      return next;
    }
    long card = 1L << play.card();
    next.turning = (anchors & card) == 0 ? 0 : depths[play.card()];
    next.anchors &= ~card;
    next.bases &= ~card;
    next.up = play.goesUp() ? up & ~card : up | card;
    next.found = play.goesUp() ? found | card : found & ~card;
    if (play.isFromTalon()) {
      next.talon = talon.without(play.card());
    }
    return next;
  }

  /** Returns the position once the card that was turning is face up. */
  SeenPosition turnedUp(int card) {
    SeenPosition next = copy();
    next.depths = depths.clone();
    next.startColumn(card, turning - 1);
    return next;
  }

  /** Returns the position once the cards that were being drawn are face up. */
  SeenPosition drawn(byte[] cards) {
    SeenPosition next = copy();
    next.talon = talon.showing(cards);
    return next;
  }

  /** Equal positions allow the same play, provided that nothing new was seen between them. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SeenPosition that
        && up == that.up
        && found == that.found
        && anchors == that.anchors
        && bases == that.bases
        && drawing == that.drawing
        && talon.phase() == that.talon.phase();
  }

  @Override
  public int hashCode() {
    long mixed = ((up * 31 + found) * 31 + anchors + bases) * 31 + talon.phase();
    return (int) ((mixed * 0x9E3779B97F4A7C15L) >>> 32);
  }
}
