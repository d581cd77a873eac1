package dev.parlor.minesweeper.engine;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A recount after a few cells of a {@link LayoutCount} were settled on trial. Only the components
 * that the changes reach are swept again.
 */
final class TrialRecount {
  private final LayoutCount base;
  private final WorkBudget budget;
  private final List<Component> unchanged = new ArrayList<>();
  private final List<Boxes> changed = new ArrayList<>();
  private final int outside;
  private boolean broken;

  /** The components of the latest count. */
  final List<Component> components = new ArrayList<>();

  /**
   * Plans the recount.
   *
   * @param settled the spots that have been settled or opened in the knowledge of {@code base}
   */
  TrialRecount(LayoutCount base, int[] settled, WorkBudget budget) {
    this.base = base;
    this.budget = budget;
    CellStates known = base.known;
    budget.spend(20L * base.components.size());
    boolean[] reached = new boolean[base.components.size() + 1];
    IntStack clues = new IntStack();
    for (int spot : settled) {
      reached[base.componentOf(spot) + 1] = true;
      if (known.isClue(spot)) {
        clues.push(spot);
        for (int mask = known.unknownAround(spot); mask != 0; mask &= mask - 1) {
          reached[base.componentOf(known.grid.first(spot, mask)) + 1] = true;
        }
      }
    }
    int frontier = 0;
    for (int i = 0; i < base.components.size(); i++) {
      Component component = base.components.get(i);
      if (reached[i + 1]) {
        for (int clue : component.boxes.clues) {
          clues.push(clue);
          broken |= known.missing(clue) < 0 || known.missing(clue) > known.unknownCount(clue);
        }
      } else {
        unchanged.add(component);
        frontier += component.boxes.spots.length;
      }
    }
    for (int[] linked : base.sweeper.components(clues.toArray())) {
      Boxes boxes = base.sweeper.boxes(linked, budget);
      changed.add(boxes);
      frontier += boxes.spots.length;
    }
    outside = known.unknownCells() - frontier;
  }

  /** The chance that some spots are mines and some others are safe, all at once. */
  static double chanceOf(LayoutCount base, int[] spots, int safeFrom, WorkBudget budget) {
    for (int i = 0; i < spots.length; i++) {
      base.known.settle(spots[i], i < safeFrom ? CellStates.MINE : CellStates.SAFE);
    }
    try {
      TrialRecount trial = new TrialRecount(base, spots, budget);
      MineTotal total = trial.count();
      return total == null ? 0 : trial.chance(total);
    } finally {
      for (int spot : spots) {
        base.known.forget(spot);
      }
    }
  }

  /** Counts with the numbers that the opened spots show now, or gives null if no layout fits. */
  @Nullable MineTotal count() {
    if (broken) {
      return null;
    }
    components.clear();
    for (Boxes boxes : changed) {
      LayoutGraph sweep = base.sweeper.sweep(boxes, budget);
      if (!sweep.isPossible()) {
        return null;
      }
      components.add(new Component(sweep, budget));
    }
    components.addAll(unchanged);
    MineTotal total = new MineTotal(components, outside, base.known.minesLeft(), budget);
    return total.isPossible() ? total : null;
  }

  /** The share of the base's layouts that a count leaves. */
  double chance(MineTotal total) {
    return StrictMath.exp(total.lnLayouts() - base.lnLayouts);
  }
}
