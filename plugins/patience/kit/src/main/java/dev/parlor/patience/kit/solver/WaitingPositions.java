package dev.parlor.patience.kit.solver;

import java.util.Arrays;

/**
 * The positions that a search has met and not yet looked into. Each has a numbered slot, which is
 * used again once it has been taken, so a long proof holds only its frontier.
 */
final class WaitingPositions {
  private static final int PAGE_BITS = 8;
  private static final int PAGE_SLOTS = 1 << PAGE_BITS;
  private static final int KEPT_PAGES = 128;
  private static final int NO_SLOT = -1;

  private final Kernel kernel;
  private final int stride;
  private byte[][] pages = new byte[KEPT_PAGES][];

  /** For each slot, how its position was reached. For a free slot, the next free one. */
  private long[][] steps = new long[KEPT_PAGES][];

  private int pageCount;
  private int used;
  private int free = NO_SLOT;

  WaitingPositions(Kernel kernel) {
    this.kernel = kernel;
    stride = kernel.savedSize();
  }

  void clear() {
    used = 0;
    free = NO_SLOT;
    if (pageCount > KEPT_PAGES) {
      pageCount = KEPT_PAGES;
      pages = Arrays.copyOf(pages, KEPT_PAGES);
      steps = Arrays.copyOf(steps, KEPT_PAGES);
    }
  }

  /** Stores the kernel's position with the step that led to it, and returns its slot. */
  int put(long step) {
    int slot = free;
    if (slot == NO_SLOT) {
      slot = used++;
      if (slot >>> PAGE_BITS == pageCount) {
        addPage();
      }
    } else {
      free = (int) steps[slot >>> PAGE_BITS][slot & (PAGE_SLOTS - 1)];
    }
    steps[slot >>> PAGE_BITS][slot & (PAGE_SLOTS - 1)] = step;
    kernel.save(pages[slot >>> PAGE_BITS], (slot & (PAGE_SLOTS - 1)) * stride);
    return slot;
  }

  /** Gives a slot's position to the kernel, frees the slot, and returns the step that led there. */
  long take(int slot) {
    kernel.restore(pages[slot >>> PAGE_BITS], (slot & (PAGE_SLOTS - 1)) * stride);
    long step = steps[slot >>> PAGE_BITS][slot & (PAGE_SLOTS - 1)];
    steps[slot >>> PAGE_BITS][slot & (PAGE_SLOTS - 1)] = free;
    free = slot;
    return step;
  }

  /** Returns the memory in use, with each position's place in a queue. */
  long bytes() {
    return (long) used * (stride + 3 * Long.BYTES);
  }

  private void addPage() {
    if (pageCount == pages.length) {
      pages = Arrays.copyOf(pages, pageCount * 2);
      steps = Arrays.copyOf(steps, pageCount * 2);
    }
    pages[pageCount] = new byte[PAGE_SLOTS * stride];
    steps[pageCount++] = new long[PAGE_SLOTS];
  }
}
