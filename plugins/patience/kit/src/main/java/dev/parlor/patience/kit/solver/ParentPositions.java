package dev.parlor.patience.kit.solver;

import dev.parlor.patience.kit.solver.kernel.Kernel;
import java.util.Arrays;

/**
 * The positions that have a move waiting in a search's queue. Each has a numbered slot, which is
 * used again once its last move has been taken, so a long proof holds only its frontier.
 */
final class ParentPositions {
  private static final int PAGE_BITS = 8;
  private static final int PAGE_SLOTS = 1 << PAGE_BITS;
  private static final int KEPT_PAGES = 64;
  private static final int NO_SLOT = -1;

  private final Kernel kernel;
  private final int stride;
  private byte[][] pages = new byte[KEPT_PAGES][];

  /** For each slot, its waiting moves. For a free slot, the next free one. */
  private int[] waiting = new int[KEPT_PAGES * PAGE_SLOTS];

  /** For each slot, the index of the step that led to it. */
  private int[] steps = new int[KEPT_PAGES * PAGE_SLOTS];

  private int pageCount;
  private int used;
  private int free = NO_SLOT;

  ParentPositions(Kernel kernel) {
    this.kernel = kernel;
    stride = kernel.savedSize();
  }

  void clear() {
    used = 0;
    free = NO_SLOT;
    if (pageCount > KEPT_PAGES) {
      pageCount = KEPT_PAGES;
      resize(KEPT_PAGES);
    }
  }

  /** Returns the slot that the next {@link #put} will fill. */
  int nextSlot() {
    return free == NO_SLOT ? used : free;
  }

  /** Stores the kernel's position until it has been taken once for each of its waiting moves. */
  void put(int step, int moves) {
    int slot = nextSlot();
    if (free != NO_SLOT) {
      free = waiting[slot];
    } else if (used++ >>> PAGE_BITS == pageCount) {
      if (pageCount == pages.length) {
        resize(2 * pageCount);
      }
      pages[pageCount++] = new byte[PAGE_SLOTS * stride];
    }
    waiting[slot] = moves;
    steps[slot] = step;
    kernel.save(pages[slot >>> PAGE_BITS], (slot & (PAGE_SLOTS - 1)) * stride);
  }

  /** Gives a slot's position to the kernel, and returns the index of the step that led to it. */
  int take(int slot) {
    kernel.restore(pages[slot >>> PAGE_BITS], (slot & (PAGE_SLOTS - 1)) * stride);
    if (--waiting[slot] == 0) {
      waiting[slot] = free;
      free = slot;
    }
    return steps[slot];
  }

  long bytes() {
    return (long) used * stride + 2L * waiting.length * Integer.BYTES;
  }

  private void resize(int mostPages) {
    pages = Arrays.copyOf(pages, mostPages);
    waiting = Arrays.copyOf(waiting, mostPages * PAGE_SLOTS);
    steps = Arrays.copyOf(steps, mostPages * PAGE_SLOTS);
  }
}
