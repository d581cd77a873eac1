package dev.parlor.minesweeper.engine;

import dev.parlor.api.Rng;
import java.util.ArrayList;
import java.util.List;

/**
 * The exact count of all layouts that fit some {@link Knowledge}, and each unknown cell's share.
 */
final class Census {
  final Knowledge known;
  final Sweeper sweeper;
  final List<Component> components = new ArrayList<>();

  /** How many unknown cells touch no number. */
  final int outside;

  final double outsideChance;
  final double lnLayouts;

  /** For each spot, one more than the index of its component, or 0 if it is in none. */
  private final int[] owner;

  private final MineTotal total;
  private final double[] chances;
  private final int unknownCells;

  /** Throws {@link Contradiction} if there is no layout, or else may exceed the budget. */
  Census(Sweeper sweeper, Budget budget) {
    this.sweeper = sweeper;
    known = sweeper.known;
    owner = new int[known.grid.spots];
    int frontier = 0;
    for (int[] clues : sweeper.components(known.clues())) {
      Sweep sweep = sweeper.sweep(clues, budget);
      sweep.requirePossible(known.grid);
      components.add(new Component(sweep, budget));
      frontier += sweep.boxes.spots.length;
      for (int spot : sweep.boxes.spots) {
        owner[spot] = components.size();
      }
    }
    unknownCells = known.unknownCells();
    outside = unknownCells - frontier;
    total = new MineTotal(components, outside, known.minesLeft(), budget);
    if (!total.isPossible()) {
      throw new Contradiction(total.fault(), -1);
    }
    chances = new double[known.grid.spots];
    total.writeChances(chances);
    outsideChance = total.outsideChance();
    lnLayouts = total.lnLayouts();
  }

  /** The chance of a mine on a spot that was unknown when the census was taken. */
  double chance(int spot) {
    return owner[spot] == 0 ? outsideChance : chances[spot];
  }

  /** Whether no cell has been settled since the census was taken. */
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
      if (known.state(spot) == Knowledge.UNKNOWN) {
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
    for (int spot : known.spotsThatAre(Knowledge.UNKNOWN)) {
      if (owner[spot] == 0) {
        outsideSpots.push(spot);
      }
    }
    Draw.some(known.minesLeft() - mined.size(), outsideSpots, rng, mined);
    return mined.toArray();
  }
}
