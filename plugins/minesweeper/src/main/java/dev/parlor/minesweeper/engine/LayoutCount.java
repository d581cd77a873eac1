package dev.parlor.minesweeper.engine;

import dev.parlor.api.Rng;
import java.util.ArrayList;
import java.util.List;

/**
 * The exact count of all layouts that fit some {@link CellStates}, and each unknown cell's share.
 */
final class LayoutCount {
  final CellStates known;
  final LayoutGraphBuilder sweeper;
  final List<Component> components;

  /** How many unknown cells touch no number. */
  final int outside;

  final double outsideChance;
  final double lnLayouts;

  /** For each spot, one more than the index of its component, or 0 if it is in none. */
  private final int[] owner;

  private final MineTotal total;
  private final double[] chances;
  private final int unknownCells;

  /** Takes a total that is possible, and the components that it was made of. */
  LayoutCount(LayoutGraphBuilder sweeper, List<Component> components, MineTotal total) {
    this.sweeper = sweeper;
    this.components = List.copyOf(components);
    this.total = total;
    known = sweeper.known;
    owner = new int[known.grid.spots];
    for (int i = 0; i < components.size(); i++) {
      for (int spot : components.get(i).boxes.spots) {
        owner[spot] = i + 1;
      }
    }
    unknownCells = known.unknownCells();
    chances = new double[known.grid.spots];
    total.writeChances(chances);
    outside = total.outside;
    outsideChance = total.outsideChance();
    lnLayouts = total.lnLayouts();
  }

  /** Throws {@link Contradiction} if there is no layout, or else may exceed the budget. */
  static LayoutCount take(LayoutGraphBuilder sweeper, WorkBudget budget) {
    CellStates known = sweeper.known;
    List<Component> components = new ArrayList<>();
    int outside = known.unknownCells();
    for (int[] clues : sweeper.components(known.clues())) {
      LayoutGraph sweep = sweeper.sweep(clues, budget);
      sweep.requirePossible(known.grid);
      components.add(new Component(sweep, budget));
      outside -= sweep.boxes.spots.length;
    }
    MineTotal total = new MineTotal(components, outside, known.minesLeft(), budget);
    if (!total.isPossible()) {
      throw new Contradiction(total.fault(), -1);
    }
    return new LayoutCount(sweeper, components, total);
  }

  /** The chance of a mine on a spot that was unknown at the time of this count. */
  double chance(int spot) {
    return owner[spot] == 0 ? outsideChance : chances[spot];
  }

  /** Whether no cell has been settled since this count. */
  boolean isCurrent() {
    return known.unknownCells() == unknownCells;
  }

  /** Reorders the unknown spots: each component's in the order of its sweep, then the outside. */
  int[] frontierFirst(int[] unknown) {
    IntStack ordered = new IntStack();
    for (Component component : components) {
      for (int spot : component.boxes.spots) {
        ordered.push(spot);
      }
    }
    for (int spot : unknown) {
      if (owner[spot] == 0) {
        ordered.push(spot);
      }
    }
    return ordered.toArray();
  }

  /** The index of the component that holds a spot, or -1. */
  int componentOf(int spot) {
    return owner[spot] - 1;
  }

  /** Pushes the unknown spots that are safe in every layout, and those mined in every one. */
  void collectCertain(IntStack safe, IntStack mines) {
    for (int spot = 0; spot < owner.length; spot++) {
      if (known.state(spot) == CellStates.UNKNOWN) {
        if (chance(spot) == 0) {
          safe.push(spot);
        } else if (chance(spot) == 1) {
          mines.push(spot);
        }
      }
    }
  }

  /** The unknown spots that are mined in one layout, drawn evenly from all of them. */
  int[] draw(Rng rng) {
    IntStack mined = new IntStack();
    total.draw(rng, mined);
    IntStack outsideSpots = new IntStack();
    for (int spot : known.spotsThatAre(CellStates.UNKNOWN)) {
      if (owner[spot] == 0) {
        outsideSpots.push(spot);
      }
    }
    RandomChoices.some(known.minesLeft() - mined.size(), outsideSpots, rng, mined);
    return mined.toArray();
  }
}
