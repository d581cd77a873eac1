package dev.parlor.api.table;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How a pile is drawn, apart from its cards so that a move need not copy it.
 *
 * @param mark what its empty place shows, or null if that is not drawn
 */
record PileStyle(
    Fan fan,
    int spread,
    String label,
    @Nullable String mark,
    String caption,
    boolean lit,
    Details details) {

  /** What few piles use. The marked cards and the gaps are given by card ids. */
  record Details(boolean leftwards, boolean counted, List<Integer> marked, List<Integer> gaps) {
    static final Details NONE = new Details(false, false, List.of(), List.of());

    Details withLeftwards(boolean on) {
      return new Details(on, counted, marked, gaps);
    }

    Details withCount() {
      return new Details(leftwards, true, marked, gaps);
    }

    Details withMarked(IntStream cards) {
      return new Details(leftwards, counted, cards.sorted().boxed().toList(), gaps);
    }

    Details withGaps(IntStream cards) {
      return new Details(leftwards, counted, marked, cards.sorted().boxed().toList());
    }
  }

  PileStyle with(Details changed) {
    return new PileStyle(fan, spread, label, mark, caption, lit, changed);
  }
}
