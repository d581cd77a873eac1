package dev.parlor.patience.kit.solver.kernel;

import dev.parlor.api.table.Table;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rules of a family of games, played on one packed position that is changed in place. A move is
 * an {@code int} that has a meaning only in the position that listed it. There is no undo: a
 * position is a few dozen bytes, so it is copied back. Nothing here allocates, unless text is asked
 * for. For one thread at a time.
 */
public abstract class Kernel {
  /** The size of an array that holds the moves of any position. */
  public static final int MOST_MOVES = 4096;

  /** The most that {@link #stage} returns. */
  public static final int LAST_STAGE = 255;

  /** What this kernel leaves out. */
  protected final Pruning pruning;

  /** The position, but for {@link #bits}. */
  protected final byte[] state;

  /** The rest of the position. Most kernels keep their key here. */
  protected long bits;

  private final byte[] marked;
  private long markedBits;
  private @Nullable List<String> line;

  /** Makes a kernel whose positions take so many bytes. */
  protected Kernel(Pruning pruning, int bytes) {
    this.pruning = pruning;
    state = new byte[bytes];
    marked = new byte[bytes];
  }

  /** Takes the position from a table, face-down cards too. Saved positions lose their meaning. */
  public abstract void load(Table table);

  /** Lists the moves from the start of an array, and returns their number. */
  public abstract int listMoves(int[] moves);

  /** Plays a listed move, and any that follow from it. */
  public abstract void play(int move);

  /** Plays a listed move, and adds to a line all that a player would have to type for it. */
  public final void play(int move, List<String> typed) {
    line = typed;
    try {
      play(move);
    } finally {
      line = null;
    }
  }

  /** Returns whether the game is won. */
  public abstract boolean isWon();

  /** Returns a guess at how far a win is, by the weights. Lower is better. */
  public abstract int cost();

  /** Sets the weights of {@link #cost}, before a {@link #load}. The array is not kept. */
  public abstract void weigh(int[] weights);

  /** Returns a number that positions share only if they are as good as each other. */
  public long key() {
    return bits;
  }

  /**
   * Returns the low bits of the {@link #key} that count something used up, such as the stock. If
   * the other bits are the same, the position with the lower count can do all that the other can.
   */
  public long spentBits() {
    return 0;
  }

  /** Returns whether a quick test shows that there is no win. */
  public boolean isHopeless() {
    return false;
  }

  /** Returns whether the moves that were listed since the last load left no way to win untried. */
  public boolean canProveLoss() {
    return pruning != Pruning.SCAN;
  }

  /** Returns whether a line of its single cards' moves could come back to a position. */
  public boolean mayRepeat() {
    return false;
  }

  /** Returns whether every line is short, so that a proof need not weigh its positions. */
  public boolean isShallow() {
    return false;
  }

  /** Returns how far the game has gone, so that a search can compare like positions with like. */
  public int stage() {
    return 0;
  }

  /** Returns the nodes that a move counts for, so that a budget takes about as long in any game. */
  public int nodesPerMove() {
    return 1;
  }

  /** Returns the bytes that the kernel holds outside its saved positions, if they grow. */
  public long extraMemory() {
    return 0;
  }

  /** Returns whether a move is being written. Only then is it worth making its text. */
  protected final boolean isWriting() {
    return line != null;
  }

  /** Adds a move to the line, if one is being written. */
  protected final void write(String move) {
    if (line != null) {
      line.add(move);
    }
  }

  /** Remembers the position for {@link #reset}. */
  public final void mark() {
    System.arraycopy(state, 0, marked, 0, state.length);
    markedBits = bits;
  }

  /** Goes back to the position of the last {@link #mark}. */
  public final void reset() {
    System.arraycopy(marked, 0, state, 0, state.length);
    bits = markedBits;
  }

  /**
   * Gets ready to try the listed moves, one after another. It uses the {@link #mark}.
   *
   * @param costed whether their costs will be asked for
   */
  public void prepareTrials(boolean costed) {
    mark();
  }

  /**
   * Makes {@link #isWon}, {@link #key}, {@link #isHopeless}, {@link #cost} and {@link #stage}
   * answer for the position after a move, until {@link #endTrial}. A kernel may do so without
   * playing it.
   */
  public void startTrial(int move) {
    play(move);
  }

  /** Goes back to the position in which the trials were prepared. */
  public void endTrial() {
    reset();
  }

  /** Returns the bytes that {@link #save} fills. */
  public final int savedSize() {
    return state.length + Long.BYTES;
  }

  /** Copies the position into an array. */
  public final void save(byte[] to, int at) {
    for (int i = 0; i < Long.BYTES; i++) {
      to[at + i] = (byte) (bits >>> (Byte.SIZE * i));
    }
    System.arraycopy(state, 0, to, at + Long.BYTES, state.length);
  }

  /** Goes back to a position that was saved. */
  public final void restore(byte[] from, int at) {
    long read = 0;
    for (int i = 0; i < Long.BYTES; i++) {
      read |= (from[at + i] & 0xFFL) << (Byte.SIZE * i);
    }
    bits = read;
    System.arraycopy(from, at + Long.BYTES, state, 0, state.length);
  }

  /** Scrambles a number one to one, so that sums and exclusive ors of results make good keys. */
  public static long scramble(long value) {
    long mixed = (value + 0x632BE59BD9B4E019L) * 0x9E3779B97F4A7C15L;
    mixed = (mixed ^ (mixed >>> 32)) * 0xD6E8FEB86659FD93L;
    return mixed ^ (mixed >>> 32);
  }
}
