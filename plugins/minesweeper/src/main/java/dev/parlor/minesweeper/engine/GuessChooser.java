package dev.parlor.minesweeper.engine;

import dev.parlor.api.Progress;
import org.jspecify.annotations.Nullable;

/** Chooses a guess when no cell can be proved safe, by the strongest method that is affordable. */
final class GuessChooser {
  private static final double LN_ENDGAME_LAYOUTS = StrictMath.log(10_000.5);
  private static final long ENDGAME_WORK = 15_000_000;
  private static final long LOOKAHEAD_WORK = 50_000_000;

  private GuessChooser() {}

  /**
   * The best guess.
   *
   * @param known has every provable mine settled, so that the answer depends only on the position
   * @param counted a count of its layouts, perhaps from before the last mines were settled, or null
   *     if the position is beyond the work limit
   */
  static Advice.Guess best(CellStates known, @Nullable LayoutCount counted, Progress progress) {
    if (counted == null) {
      return estimate(known);
    }
    LayoutCount layoutCount = counted;
    try {
      if (!counted.isCurrent()) {
        layoutCount = LayoutCount.take(counted.sweeper, new WorkBudget(WorkBudget.FULL, progress));
      }
    } catch (WorkBudget.Exceeded exceeded) {
      return estimate(known);
    }
    int spot = choose(layoutCount, progress);
    return new Advice.Guess(known.grid.cell(spot), layoutCount.chance(spot), true);
  }

  private static int choose(LayoutCount layoutCount, Progress progress) {
    CellStates known = layoutCount.known;
    int[] unknown = known.spotsThatAre(CellStates.UNKNOWN);
    WorkBudget searches = new WorkBudget(ENDGAME_WORK, progress);
    for (Component component : layoutCount.components) {
      if (isSealed(component, layoutCount)) {
        int spot = Endgame.bestSpot(known, component.boxes.spots, component.fewest, searches);
        if (spot >= 0) {
          return spot;
        }
      }
    }
    if (layoutCount.lnLayouts < LN_ENDGAME_LAYOUTS) {
      int spot =
          Endgame.bestSpot(known, layoutCount.frontierFirst(unknown), known.minesLeft(), searches);
      if (spot >= 0) {
        return spot;
      }
    }
    return new Lookahead(layoutCount, unknown, new WorkBudget(LOOKAHEAD_WORK, progress)).bestSpot();
  }

  /**
   * Whether a component is independent of the rest: it always holds the same number of mines, and
   * touches no other unknown cell. Waiting cannot help it, and it can be played perfectly.
   */
  private static boolean isSealed(Component component, LayoutCount layoutCount) {
    if (component.layouts.length > 1 || StrictMath.log(component.layouts[0]) > LN_ENDGAME_LAYOUTS) {
      return false;
    }
    CellStates known = layoutCount.known;
    for (int spot : component.boxes.spots) {
      for (int mask = known.unknownAround(spot); mask != 0; mask &= mask - 1) {
        if (layoutCount.componentOf(known.grid.first(spot, mask))
            != layoutCount.componentOf(spot)) {
          return false;
        }
      }
    }
    return true;
  }

  /** Judges each cell by the riskiest number beside it, or else by the mines left. */
  private static Advice.Guess estimate(CellStates known) {
    int best = -1;
    double bestRisk = Double.MAX_VALUE;
    for (int spot : known.spotsThatAre(CellStates.UNKNOWN)) {
      double risk =
          known.touchesNumber(spot) ? 0 : (double) known.minesLeft() / known.unknownCells();
      for (int step : known.grid.around) {
        if (known.isClue(spot + step)) {
          risk =
              Math.max(risk, (double) known.missing(spot + step) / known.unknownCount(spot + step));
        }
      }
      if (risk < bestRisk) {
        best = spot;
        bestRisk = risk;
      }
    }
    return new Advice.Guess(known.grid.cell(best), bestRisk, false);
  }
}
