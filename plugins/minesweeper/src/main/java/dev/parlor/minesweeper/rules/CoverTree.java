package dev.parlor.minesweeper.rules;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The cover of every cell. Immutable.
 *
 * <p>The shell keeps every state of a match, so a change must not copy the board. Covers take two
 * bits each, in a tree of fixed depth: a leaf holds 512 cells and a branch 32 leaves. An edit
 * copies only the leaves and branches that it writes to, which is about half a kilobyte for one
 * cell of a million.
 */
final class CoverTree {
  private static final int WORD_SHIFT = 5;
  private static final int LEAF_SHIFT = 9;
  private static final int BRANCH_SHIFT = 14;
  private static final int WORDS = 1 << (LEAF_SHIFT - WORD_SHIFT);
  private static final int LEAVES = 1 << (BRANCH_SHIFT - LEAF_SHIFT);
  private static final Cover[] VALUES = Cover.values();

  private final long[][][] branches;

  private CoverTree(long[][][] branches) {
    this.branches = branches;
  }

  static CoverTree hidden(int cells) {
    long[][] branch = new long[LEAVES][];
    Arrays.fill(branch, new long[WORDS]);
    long[][][] branches = new long[(cells >> BRANCH_SHIFT) + 1][][];
    Arrays.fill(branches, branch);
    return new CoverTree(branches);
  }

  Cover get(int cell) {
    return read(branches, cell);
  }

  Edit edit() {
    return new Edit(branches);
  }

  private static Cover read(long[][][] branches, int cell) {
    long[] leaf = branches[cell >> BRANCH_SHIFT][(cell >> LEAF_SHIFT) % LEAVES];
    return VALUES[(int) (leaf[(cell >> WORD_SHIFT) % WORDS] >>> shift(cell)) & 3];
  }

  private static int shift(int cell) {
    return 2 * (cell % (1 << WORD_SHIFT));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof CoverTree that && Arrays.deepEquals(branches, that.branches);
  }

  @Override
  public int hashCode() {
    return Arrays.deepHashCode(branches);
  }

  /** A copy-on-write editor that builds a new tree. It must not be used after {@link #done}. */
  static final class Edit {
    private final long[][][] original;
    private final long[][][] branches;

    private Edit(long[][][] original) {
      this.original = original;
      branches = original.clone();
    }

    Cover get(int cell) {
      return read(branches, cell);
    }

    @SuppressWarnings("ReferenceEquality") // Identity tells a shared node from a private copy.
    void set(int cell, Cover cover) {
      int branch = cell >> BRANCH_SHIFT;
      int leaf = (cell >> LEAF_SHIFT) % LEAVES;
      if (branches[branch] == original[branch]) {
        branches[branch] = original[branch].clone();
      }
      if (branches[branch][leaf] == original[branch][leaf]) {
        branches[branch][leaf] = original[branch][leaf].clone();
      }
      long[] words = branches[branch][leaf];
      int word = (cell >> WORD_SHIFT) % WORDS;
      words[word] = (words[word] & ~(3L << shift(cell))) | ((long) cover.ordinal() << shift(cell));
    }

    CoverTree done() {
      return new CoverTree(branches);
    }
  }
}
