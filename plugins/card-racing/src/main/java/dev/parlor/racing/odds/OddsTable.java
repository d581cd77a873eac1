package dev.parlor.racing.odds;

import dev.parlor.api.Progress;
import dev.parlor.api.cards.Suit;
import dev.parlor.racing.race.HorseRows;
import dev.parlor.racing.race.SpectatorState;
import dev.parlor.racing.race.Variant;
import java.util.List;

/**
 * Sums over every way in which a race can go on, and remembers each position.
 *
 * <p>A position is a {@code long}. Each horse has a lane of 12 bits: its row, its suit's cards in
 * the {@linkplain SpectatorState#pool pool}, and those {@linkplain SpectatorState#beside beside}
 * the track, 4 bits each. Above the lanes is the number of side cards turned. Three things keep the
 * table small:
 *
 * <ul>
 *   <li>Ranks move no horse, so only suits are counted.
 *   <li>Every order of the unseen cards is as likely as any other. So until the first pile runs
 *       out, a side card is just one more card from the pool.
 *   <li>The rules favour no suit. So lanes are sorted, and up to 24 positions share an entry. Shown
 *       side cards do tell the suits apart, and then the lanes stay in place.
 * </ul>
 */
final class OddsTable {
  private static final int LANE_BITS = 12;
  private static final int LANE = (1 << LANE_BITS) - 1;
  private static final int ROW = 0;
  private static final int POOL = 4;
  private static final int BESIDE = 8;
  private static final int TURNED = 4 * LANE_BITS;
  private static final int SUIT_CARDS = 12;

  private final Variant variant;
  private final List<Suit> shown;
  private final ChanceMemo memo = new ChanceMemo();

  OddsTable(Variant variant, List<Suit> shown) {
    this.variant = variant;
    this.shown = shown;
  }

  boolean serves(Variant other, List<Suit> otherShown) {
    return variant.sideCards() == other.sideCards()
        && variant.flipRule() == other.flipRule()
        && shown.equals(otherShown);
  }

  int positions() {
    return memo.size();
  }

  Chances chances(SpectatorState spectatorState, Progress progress) {
    long position = (long) spectatorState.turned() << TURNED;
    for (int horse = 0; horse < 4; horse++) {
      position +=
          spectatorState.field().row(Suit.ALL.get(horse)) * one(horse, ROW)
              + spectatorState.pool().get(horse) * one(horse, POOL)
              + spectatorState.beside().get(horse) * one(horse, BESIDE);
    }
    double[] sum = new double[4];
    add(position, 1, sum, progress);
    return Chances.of(sum);
  }

  /** Adds the chances of a position between rounds, times its weight, to a sum. */
  private void add(long position, double weight, double[] sum, Progress progress) {
    for (int horse = 0; horse < 4; horse++) {
      if (count(position, horse, ROW) == variant.finishRow()) {
        sum[horse] += weight;
        return;
      }
    }
    long ready = pileIsEmpty(position) ? reshuffled(position) : position;
    int order = shown.isEmpty() ? sortedOrder(ready) : 0b11_10_01_00;
    long key = ready >>> TURNED << TURNED;
    for (int place = 0; place < 4; place++) {
      key |= (long) lane(ready, order >> (2 * place) & 3) << (LANE_BITS * place);
    }
    int entry = memo.find(key);
    if (entry < 0) {
      entry = memo.put(key, afterEachDraw(key, progress));
    }
    for (int place = 0; place < 4; place++) {
      sum[order >> (2 * place) & 3] += weight * memo.chance(entry, place);
    }
  }

  private double[] afterEachDraw(long position, Progress progress) {
    if (memo.size() % 1024 == 0) {
      progress.checkCancelled();
    }
    double[] sum = new double[4];
    double cards = total(position, POOL);
    for (int horse = 0; horse < 4; horse++) {
      int inPool = count(position, horse, POOL);
      if (inPool > 0) {
        long advanced = position + one(horse, ROW) - one(horse, POOL);
        if (variant.turnsNext(turned(advanced), field(advanced))) {
          addEachSetback(advanced, inPool / cards, sum, progress);
        } else {
          add(advanced, inPool / cards, sum, progress);
        }
      }
    }
    return sum;
  }

  private void addEachSetback(long position, double weight, double[] sum, Progress progress) {
    if (!shown.isEmpty()) {
      add(setBack(position, shown.get(turned(position)).ordinal()), weight, sum, progress);
      return;
    }
    int source = total(position, BESIDE) > 0 ? BESIDE : POOL;
    double cards = total(position, source);
    for (int horse = 0; horse < 4; horse++) {
      int ofSuit = count(position, horse, source);
      if (ofSuit > 0) {
        add(setBack(position - one(horse, source), horse), weight * ofSuit / cards, sum, progress);
      }
    }
  }

  private static long setBack(long position, int horse) {
    return position + (1L << TURNED) - (count(position, horse, ROW) > 0 ? one(horse, ROW) : 0);
  }

  private boolean pileIsEmpty(long position) {
    boolean poolHoldsSides = shown.isEmpty() && total(position, BESIDE) == 0;
    return total(position, POOL) == (poolHoldsSides ? variant.sideCards() - turned(position) : 0);
  }

  /** Every card that is not still beside the track becomes the new pile. */
  private long reshuffled(long position) {
    long next = position;
    for (int horse = 0; horse < 4; horse++) {
      int unseen = count(position, horse, POOL);
      next += unseen * one(horse, BESIDE) + (SUIT_CARDS - 2L * unseen) * one(horse, POOL);
    }
    for (int row = turned(position); row < shown.size(); row++) {
      next -= one(shown.get(row).ordinal(), POOL);
    }
    return next;
  }

  /** Returns the horses by rising lane, two bits each. */
  private static int sortedOrder(long position) {
    int a = lane(position, 0) << 2;
    int b = lane(position, 1) << 2 | 1;
    int c = lane(position, 2) << 2 | 2;
    int d = lane(position, 3) << 2 | 3;
    int innerLow = Math.max(Math.min(a, b), Math.min(c, d));
    int innerHigh = Math.min(Math.max(a, b), Math.max(c, d));
    return (Math.min(Math.min(a, b), Math.min(c, d)) & 3)
        | (Math.min(innerLow, innerHigh) & 3) << 2
        | (Math.max(innerLow, innerHigh) & 3) << 4
        | (Math.max(Math.max(a, b), Math.max(c, d)) & 3) << 6;
  }

  private static HorseRows field(long position) {
    return new HorseRows(
        count(position, 0, ROW),
        count(position, 1, ROW),
        count(position, 2, ROW),
        count(position, 3, ROW));
  }

  private static int turned(long position) {
    return (int) (position >>> TURNED);
  }

  private static int lane(long position, int horse) {
    return (int) (position >>> (LANE_BITS * horse)) & LANE;
  }

  private static int count(long position, int horse, int part) {
    return lane(position, horse) >> part & 15;
  }

  private static int total(long position, int part) {
    return count(position, 0, part)
        + count(position, 1, part)
        + count(position, 2, part)
        + count(position, 3, part);
  }

  private static long one(int horse, int part) {
    return 1L << (LANE_BITS * horse + part);
  }
}
