package dev.parlor.klondike.solver;

import dev.parlor.api.Progress;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A depth-first search that can be stopped and started again in another move order, keeping what it
 * has proven.
 *
 * <p>How far the stock has been drawn matters only through the talon cards that it offers, so it is
 * not part of a state's key. The table instead remembers which offers were followed from a state,
 * and a second visit follows only the new ones.
 *
 * <p>Play can go round in circles, so a state whose moves have all been tried is not yet proven
 * lost. But no circle passes through a move that changes the ledger, so all that was visited below
 * such a move is proven lost once the search has come back from it.
 */
final class Search {
  /** The choice that stands for all that does not depend on the offer. */
  private static final int FIRST_VISIT = 1 << Position.MAX_TALON;

  /** How many nodes a branch may use before its relaxation is tried. */
  private static final int REFUTE_AFTER = 5000;

  private static final int REFUTATION_BUDGET = 1000;
  private static final int NODES_PER_CANCEL_CHECK = 1 << 12;

  private final Layout layout;
  private final @Nullable Search refuter;
  private final MoveFinder finder;
  private final VisitedStates visited = new VisitedStates();
  private Frame[] frames = new Frame[0];
  private byte[] line = new byte[256];
  private int lineLength;
  private long nodes;

  /** One state on the path from the root, and the moves left to try there. */
  private static final class Frame {
    final State state;
    final LosingMoves losing = new LosingMoves();
    final int[] moves = new int[MoveFinder.MAX_MOVES];
    int movesLeft;
    int lastMove;
    int lineLength;
    int openClaimsBefore;
    long nodesBefore;

    Frame(Layout layout) {
      state = new State(layout);
    }

    int takeBestMove() {
      int best = moves[--movesLeft];
      for (int i = 0; i < movesLeft; i++) {
        int other = moves[i];
        moves[i] = Math.min(other, best);
        best = Math.max(other, best);
      }
      lastMove = best & (Move.COUNT - 1);
      return lastMove;
    }
  }

  /**
   * Makes a search.
   *
   * @param refuter searches costly branches with the whole talon loose, to cut off the lost ones
   */
  Search(Layout layout, @Nullable Search refuter) {
    this.layout = layout;
    this.refuter = refuter;
    this.finder = new MoveFinder(layout);
    addFrames();
  }

  /** Forgets what was proven. This must come before a change of layout or of ordered places. */
  void clear() {
    visited.clear();
  }

  /**
   * Searches from a state.
   *
   * @param orderedPlaces how many talon places keep their order; the cards beyond are loose
   * @param order which move order to use (see {@link MoveFinder#useOrder})
   */
  Verdict run(State root, int orderedPlaces, int order, long budget, Progress progress) {
    frames[0].state.copy(root);
    frames[0].state.loosenBeyond(orderedPlaces);
    frames[0].losing.clear();
    finder.useOrder(order);
    nodes = 0;
    lineLength = 0;
    Verdict verdict = explore(budget, progress);
    visited.releaseOpenClaims();
    return verdict;
  }

  /** The nodes that the latest run used, those of its refuter included. */
  long nodes() {
    return nodes;
  }

  boolean isOutOfMemory() {
    return visited.isFull();
  }

  /** The moves of the latest run, if it won. */
  byte[] winningLine() {
    return Arrays.copyOf(line, lineLength);
  }

  private Verdict explore(long budget, Progress progress) {
    int depth = 0;
    // The states down to this depth have survived the refuter, or lead to one that has.
    int survived = -1;
    long nextCancelCheck = NODES_PER_CANCEL_CHECK;
    while (true) {
      Frame frame = frames[depth];
      playSafeMoves(frame);
      if (frame.state.isWon()) {
        return Verdict.WIN;
      }
      if (nodes >= budget || visited.isFull()) {
        return Verdict.UNKNOWN;
      }
      if (nodes >= nextCancelCheck) {
        progress.checkCancelled();
        nextCancelCheck = nodes + NODES_PER_CANCEL_CHECK;
      }
      expand(frame);
      while (frame.movesLeft == 0) {
        if (depth == 0) {
          visited.settle(0);
          return Verdict.LOSS;
        }
        Frame child = frame;
        frame = frames[--depth];
        if (child.state.ledger != frame.state.ledger) {
          visited.settle(child.openClaimsBefore);
          if (frame.state.loose == 0) {
            frame.losing.add(frame.lastMove);
          }
        }
        if (survived >= depth) {
          survived = depth;
        } else if (nodes - frame.nodesBefore >= REFUTE_AFTER && frame.movesLeft > 0) {
          if (refutes(frame.state, budget, progress)) {
            frame.movesLeft = 0;
          } else {
            survived = depth;
          }
        }
      }
      advance(frame, ++depth);
    }
  }

  private void playSafeMoves(Frame frame) {
    State state = frame.state;
    while (true) {
      state.survey();
      long safe = state.safeToPlay();
      if (safe == 0) {
        return;
      }
      play(frame, Move.up(Long.numberOfTrailingZeros(safe)));
    }
  }

  /** Finds the moves of a frame's state, or none if the state offers nothing new. */
  private void expand(Frame frame) {
    State state = frame.state;
    long key = state.key();
    int choices = state.offer | FIRST_VISIT;
    if (state.redeals() < layout.redeals) {
      choices &= ~lostWithAnotherRedeal(state, key);
    }
    frame.openClaimsBefore = visited.openClaims();
    int fresh = visited.claim(key, choices);
    if (fresh == 0) {
      frame.movesLeft = 0;
      return;
    }
    frame.nodesBefore = nodes++;
    frame.lineLength = lineLength;
    state.offer = fresh & Talon.ALL_PLACES;
    int places = state.offer | (fresh >= FIRST_VISIT ? state.afterRedeal() : 0);
    frame.movesLeft = finder.find(state, places, frame.losing, frame.moves);
  }

  /** What loses with one more redeal loses now, and so does a card that the redeal could reach. */
  private int lostWithAnotherRedeal(State state, long key) {
    int lost = visited.triedAt(key + State.REDEAL);
    return lost >= FIRST_VISIT ? lost | Talon.wholePass(state.talon(), layout.draw) : lost;
  }

  private boolean refutes(State state, long budget, Progress progress) {
    if (refuter == null) {
      return false;
    }
    long allowed = Math.min(REFUTATION_BUDGET, budget - nodes);
    Verdict relaxed = refuter.run(state, 0, 0, allowed, progress);
    nodes += refuter.nodes;
    return relaxed == Verdict.LOSS;
  }

  private void advance(Frame from, int depth) {
    if (depth == frames.length) {
      addFrames();
    }
    Frame frame = frames[depth];
    frame.state.copy(from.state);
    frame.losing.copy(from.losing);
    lineLength = from.lineLength;
    play(frame, from.takeBestMove());
  }

  private void play(Frame frame, int move) {
    if (lineLength == line.length) {
      line = Arrays.copyOf(line, lineLength * 2);
    }
    line[lineLength++] = (byte) move;
    frame.losing.forgetRivalsOf(move, frame.state);
    frame.state.play(move);
  }

  private void addFrames() {
    int old = frames.length;
    frames = Arrays.copyOf(frames, old + 64);
    for (int depth = old; depth < frames.length; depth++) {
      frames[depth] = new Frame(layout);
    }
  }
}
