package dev.parlor.patience.kit.solver.families;

import dev.parlor.patience.kit.rules.Extra;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.solver.kernel.Kernel;
import dev.parlor.patience.kit.solver.kernel.Pruning;
import java.util.Arrays;

/** What the small kernels share: their weights, and the move that taps the stock. */
abstract class FamilyKernel extends Kernel {
  static final int TAP = 1 << 20;
  static final int RANKS = 13;
  static final int PACK = 52;

  final Rules rules;
  final int[] weights = new int[12];

  /** Whether to list every legal move, and make none unasked. */
  final boolean every;

  FamilyKernel(Rules rules, Pruning pruning, int bytes) {
    super(pruning, bytes);
    this.rules = rules;
    every = pruning == Pruning.NONE;
  }

  /** Returns whether some rules have one whole pack, and no cell, reserve, refill or way back. */
  static boolean isPlain(Rules rules) {
    return rules.packs() == 1
        && rules.suits().size() == 4
        && rules.cells() + rules.reserves() == 0
        && !rules.has(Extra.TAKE_BACK)
        && !rules.has(Extra.REFILL_FROM_STOCK);
  }

  /** Returns the names of numbered piles, such as {@code t1} to {@code t8}. */
  static String[] names(String letter, int count) {
    String[] names = new String[count];
    Arrays.setAll(names, i -> letter + (i + 1));
    return names;
  }

  /** Returns a key for some bytes of the position. */
  final long keyOf(int from, int to, long seed) {
    long key = seed;
    long word = 0;
    for (int at = from; at < to; at++) {
      word = word << Byte.SIZE | (state[at] + 2);
      if (((at - from) & 7) == 7) {
        key = scramble(key) ^ word;
        word = 0;
      }
    }
    return scramble(scramble(key) ^ word);
  }

  final void write(String from, String to) {
    if (isWriting()) {
      write(from + ">" + to);
    }
  }

  @Override
  public final void weigh(int[] given) {
    System.arraycopy(given, 0, weights, 0, weights.length);
  }
}
