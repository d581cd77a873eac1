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
 * lost. But no circle passes through a move that can never be undone, so all that was visited below
 * such a move is proven lost once the search has come back from it.
 *
 * <p>A search may have a <em>filter</em>: the search of a more relaxed game, which it asks about
 * every new state, and which cuts off the lost ones. Many states relax to the same one, and a
 * filter remembers its wins as well as its losses, so most questions cost one look-up. A remembered
 * win ignores the offer, which can only let more states through.
 */
final class Search {
  /** The choice that stands for all that does not depend on the offer. */
  private static final int FIRST_VISIT = 1 << Position.MAX_TALON;

  /** This is 403 MB, and half as much again while the table grows. */
  private static final int EXACT_SLOTS = 1 << 25;

  private static final int RELAXED_SLOTS = 1 << 23;
  private static final int NODES_PER_CANCEL_CHECK = 1 << 12;

  private final StartPosition layout;
  private final int orderedPlaces;
  private final MoveFinder finder;
  private final VisitedStates visited;
  private @Nullable Search filter;
  private Frame[] frames = new Frame[0];
  private byte[] line = new byte[256];
  private int lineLength;
  private long nodes;

  /** One state on the path from the root, and the moves left to try there. */
  private static final class Frame {
    final SearchState state;
    final LosingMoves losing = new LosingMoves();
    final int[] moves = new int[MoveFinder.MAX_MOVES];
    int movesLeft;
    int lastMove;
    int lineLength;
    int openClaimsBefore;

    Frame(StartPosition layout) {
      state = new SearchState(layout);
    }

    int takeBestMove() {
      int best = moves[--movesLeft];
      for (int i = 0; i < movesLeft; i++) {
        int other = moves[i];
        moves[i] = Math.min(other, best);
        best = Math.max(other, best);
      }
      lastMove = best & (PackedMove.COUNT - 1);
      return lastMove;
    }
  }

  /**
   * Makes a search.
   *
   * @param orderedPlaces how many talon places keep their order; the cards beyond are loose
   */
  Search(StartPosition layout, MoveFinder finder, int orderedPlaces) {
    this.layout = layout;
    this.finder = finder;
    this.orderedPlaces = orderedPlaces;
    visited = new VisitedStates(isRelaxed() ? RELAXED_SLOTS : EXACT_SLOTS);
    addFrames();
  }

  /** Sets the filter, which must keep fewer places in order than this search does. */
  void filterWith(@Nullable Search relaxed) {
    filter = relaxed;
  }

  /** Forgets what was proven. This must come before a change of start position. */
  void clear() {
    visited.clear();
  }

  /** Searches from a state, in the move order that the finder is set to. */
  Verdict run(SearchState root, long budget, Progress progress) {
    frames[0].state.copy(root);
    frames[0].state.loosenBeyond(orderedPlaces);
    frames[0].losing.clear();
    nodes = 0;
    lineLength = 0;
    Verdict verdict = explore(budget, progress);
    if (verdict == Verdict.WIN && isRelaxed()) {
      visited.winOpenClaims();
    } else {
      visited.releaseOpenClaims();
    }
    return verdict;
  }

  /** The nodes that the latest run used, those of its filter included. */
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

  private boolean isRelaxed() {
    return orderedPlaces < Position.MAX_TALON;
  }

  private Verdict explore(long budget, Progress progress) {
    int depth = 0;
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
      int fresh = claim(frame);
      if (fresh == VisitedStates.WON) {
        return Verdict.WIN;
      }
      frame.movesLeft = fresh == 0 ? 0 : findMoves(frame, fresh);
      if (frame.movesLeft > 0 && fresh >= FIRST_VISIT && isFilteredOut(frame, budget, progress)) {
        frame.movesLeft = 0;
      }
      while (frame.movesLeft == 0) {
        if (depth == 0) {
          visited.settle(0);
          return Verdict.LOSS;
        }
        Frame child = frame;
        frame = frames[--depth];
        if (child.state.irreversible != frame.state.irreversible) {
          visited.settle(child.openClaimsBefore);
          if (!isRelaxed()) {
            frame.losing.add(frame.lastMove);
          }
        }
      }
      advance(frame, ++depth);
    }
  }

  private void playSafeMoves(Frame frame) {
    SearchState state = frame.state;
    while (true) {
      state.findMovable();
      long safe = state.safeToPlay();
      if (safe == 0) {
        return;
      }
      play(frame, PackedMove.up(Long.numberOfTrailingZeros(safe)));
    }
  }

  /** Returns the choices at a frame's state that have not been tried before. */
  private int claim(Frame frame) {
    SearchState state = frame.state;
    long key = state.key();
    int choices = state.offer | FIRST_VISIT;
    if (state.redeals() < layout.redeals) {
      choices &= ~lostWithAnotherRedeal(state, key);
    }
    frame.openClaimsBefore = visited.openClaims();
    return visited.claim(key, choices);
  }

  private int findMoves(Frame frame, int fresh) {
    SearchState state = frame.state;
    nodes++;
    frame.lineLength = lineLength;
    state.offer = fresh & ReachableStock.ALL_PLACES;
    int places = state.offer | (fresh >= FIRST_VISIT ? state.afterRedeal() : 0);
    return finder.find(state, places, frame.losing, frame.moves);
  }

  /** What loses with one more redeal loses now, and so does a card that the redeal could reach. */
  private int lostWithAnotherRedeal(SearchState state, long key) {
    int lost = visited.triedAt(key + SearchState.REDEAL);
    return lost >= FIRST_VISIT ? lost | ReachableStock.wholePass(state.talon(), layout.draw) : lost;
  }

  private boolean isFilteredOut(Frame frame, long budget, Progress progress) {
    Search relaxed = filter;
    if (relaxed == null) {
      return false;
    }
    Verdict verdict = relaxed.run(frame.state, budget - nodes, progress);
    nodes += relaxed.nodes;
    return verdict == Verdict.LOSS;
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
