package dev.parlor.patience.kit.solver;

import dev.parlor.patience.kit.solver.kernel.Kernel;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The keys of the positions that a search has met, in an open-addressed table. */
final class KeySet {
  private static final int FIRST_BITS = 11;

  /** Tables up to this size are kept for the next search, which then allocates nothing. */
  private static final int KEPT_BITS = 18;

  /** Makes it unlikely that a key is stored as 0, which marks a free entry. */
  private static final long SALT = 0xA5C3_96E1_7B2D_0000L;

  private final long[] @Nullable [] kept = new long[KEPT_BITS + 1][];
  private long[] entries = new long[0];
  private int bits;
  private int size;
  private long spent;

  /**
   * Empties the set.
   *
   * @param spentBits as for {@link Kernel#spentBits}, and no more than 16 of them
   */
  void clear(long spentBits) {
    spent = spentBits;
    size = 0;
    use(FIRST_BITS);
  }

  /** Adds a key. Returns false if it is there already, or one that has spent no more. */
  boolean add(long key) {
    long entry = key ^ SALT;
    long[] table = entries;
    for (int at = home(entry); ; at = (at + 1) & (table.length - 1)) {
      long found = table[at];
      if (found == 0) {
        table[at] = entry;
        if (++size > table.length - (table.length >>> (bits > KEPT_BITS ? 2 : 1))) {
          grow();
        }
        return true;
      }
      if (((found ^ entry) & ~spent) == 0) {
        if (found <= entry) {
          return false;
        }
        table[at] = entry;
        return true;
      }
    }
  }

  long bytes() {
    return (long) entries.length * Long.BYTES;
  }

  private int home(long entry) {
    return (int) (((entry & ~spent) * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - bits));
  }

  private void grow() {
    long[] old = entries;
    use(bits + (bits < KEPT_BITS - 1 ? 2 : 1));
    for (long entry : old) {
      if (entry != 0) {
        int at = home(entry);
        while (entries[at] != 0) {
          at = (at + 1) & (entries.length - 1);
        }
        entries[at] = entry;
      }
    }
  }

  private void use(int newBits) {
    bits = newBits;
    long[] table = bits <= KEPT_BITS ? kept[bits] : null;
    if (table == null) {
      table = new long[1 << bits];
    } else {
      Arrays.fill(table, 0);
    }
    if (bits <= KEPT_BITS) {
      kept[bits] = table;
    }
    entries = table;
  }
}
