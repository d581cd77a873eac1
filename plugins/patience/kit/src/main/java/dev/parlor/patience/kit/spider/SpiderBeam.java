package dev.parlor.patience.kit.spider;

import dev.parlor.api.Progress;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One beam search for a win of Spider, with every card known. It proves no loss.
 *
 * <p>Each stretch between two deals is searched by itself, a move at a time, keeping the cheapest
 * positions, until several moves in a row have brought nothing better. The positions that are
 * cheapest once the next row is dealt on them start the next stretch. Only a few positions of one
 * {@link SpiderNode#outline} are kept, or rearrangements of the best one would fill the beam.
 */
final class SpiderBeam {
  private static final Comparator<SpiderNode> CHEAPEST = Comparator.comparingInt(node -> node.cost);

  /** A stretch ends after so many moves without a better position; the last has thrice as many. */
  private static final int IDLE_MOVES = 10;

  /** The beam holds one more position of each outline for each so much of its width. */
  private static final int WIDTH_PER_LOOKALIKE = 200;

  private final int width;
  private final boolean dealsOnEmpty;
  private final long budget;
  private final Progress progress;
  private final HashCounts visited = new HashCounts();
  private final HashCounts outlines = new HashCounts();
  private final int[] moves = new int[SpiderNode.MOST_MOVES];
  private long[] children = new long[1024];
  private long nodes;

  private List<SpiderNode> dealt = new ArrayList<>();
  private int dealtLimit;

  SpiderBeam(int width, boolean dealsOnEmpty, long budget, Progress progress) {
    this.width = width;
    this.dealsOnEmpty = dealsOnEmpty;
    this.budget = budget;
    this.progress = progress;
  }

  /** Returns how many positions were made. */
  long nodes() {
    return nodes;
  }

  /** Returns a won position, whose parents lead back to the start, or null. */
  @Nullable SpiderNode search(SpiderNode start, int[][] rows) {
    List<SpiderNode> beam = List.of(start);
    for (int[] row : rows) {
      dealt = new ArrayList<>();
      dealtLimit = Integer.MAX_VALUE;
      searchStretch(beam, row);
      pruneDealt();
      beam = dealt;
    }
    return searchStretch(beam, null);
  }

  private @Nullable SpiderNode searchStretch(List<SpiderNode> starts, int @Nullable [] row) {
    visited.clear();
    starts.forEach(start -> visited.add(start.hash));
    List<SpiderNode> beam = starts;
    int best = Integer.MAX_VALUE;
    int mostIdle = row == null ? 3 * IDLE_MOVES : IDLE_MOVES;
    for (int idle = 0; idle < mostIdle && !beam.isEmpty() && nodes < budget; idle++) {
      progress.checkCancelled();
      for (SpiderNode node : beam) {
        if (row != null) {
          offerDeal(node, row);
        } else if (node.cards == 0) {
          return node;
        }
        if (node.cost < best) {
          best = node.cost;
          idle = 0;
        }
      }
      beam = nextLevel(beam);
    }
    return null;
  }

  private List<SpiderNode> nextLevel(List<SpiderNode> beam) {
    int size = 0;
    for (int i = 0; i < beam.size(); i++) {
      if (size + SpiderNode.MOST_MOVES > children.length) {
        children = Arrays.copyOf(children, children.length * 2);
      }
      SpiderNode node = beam.get(i);
      for (int k = 0, count = node.moves(moves); k < count; k++) {
        children[size++] =
            (long) node.costAfter(moves[k]) << 32 | (long) i << SpiderNode.MOVE_BITS | moves[k];
      }
    }
    Arrays.sort(children, 0, size);
    outlines.clear();
    List<SpiderNode> next = new ArrayList<>();
    for (int i = 0; i < size && next.size() < width; i++) {
      int child = (int) children[i];
      SpiderNode node =
          beam.get(child >>> SpiderNode.MOVE_BITS).after(child & ((1 << SpiderNode.MOVE_BITS) - 1));
      nodes++;
      if (outlines.count(node.outline) < 1 + width / WIDTH_PER_LOOKALIKE
          && visited.add(node.hash) == 1) {
        outlines.add(node.outline);
        next.add(node);
      }
    }
    return next;
  }

  private void offerDeal(SpiderNode node, int[] row) {
    SpiderNode ready = dealsOnEmpty ? node : node.filled();
    if (ready == null) {
      return;
    }
    SpiderNode next = ready.dealt(row);
    nodes++;
    if (next.cost < dealtLimit) {
      dealt.add(next);
      if (dealt.size() >= 4 * width) {
        pruneDealt();
      }
    }
  }

  private void pruneDealt() {
    dealt.sort(CHEAPEST);
    outlines.clear();
    List<SpiderNode> kept = new ArrayList<>();
    for (SpiderNode node : dealt) {
      if (kept.size() < width && outlines.add(Objects.requireNonNull(node.parent).outline) == 1) {
        kept.add(node);
        dealtLimit = kept.size() == width ? node.cost : dealtLimit;
      }
    }
    dealt = kept;
  }
}
