package dev.parlor.minesweeper.engine;

/**
 * Judges a position after a trial move by how safe the move after it could be. A <em>dead</em>
 * cell, which can show only one number, teaches nothing and so does not count as a move.
 */
final class NextMoveRisk {
  /** The weight of the second safest move, which rewards a guess that frees several cells. */
  private static final double SECOND_WEIGHT = 0.2;

  private final CellStates known;
  private final PaddedGrid grid;
  private final double[] chances;

  /** The spots for which {@link #chances} is current hold the number of the latest count. */
  private final int[] countedIn;

  private int counts;

  NextMoveRisk(CellStates known) {
    this.known = known;
    grid = known.grid;
    chances = new double[grid.spots];
    countedIn = new int[grid.spots];
  }

  /** The risk of the safest move, blended with that of the second safest. */
  double risk(TrialRecount trial, MineTotal total) {
    total.writeChances(chances);
    counts++;
    for (Component component : trial.components) {
      for (int spot : component.boxes.spots) {
        countedIn[spot] = counts;
      }
    }
    double first = total.outsideChance();
    double second = first;
    for (Component component : trial.components) {
      for (int spot : component.boxes.spots) {
        double chance = chances[spot];
        if (chance < second && !looksDead(spot)) {
          second = Math.max(first, chance);
          first = Math.min(first, chance);
        }
      }
    }
    if (first == 1) {
      // With nothing more to learn, exactly one of the remaining layouts is won.
      return 1 - StrictMath.exp(-total.lnLayouts());
    }
    return second == 1 ? first : first + SECOND_WEIGHT * (second - first);
  }

  /** The safe cells that are not dead, in the position that {@link #risk} saw last. */
  int[] safeMoves(TrialRecount trial) {
    IntStack safe = new IntStack();
    for (Component component : trial.components) {
      for (int spot : component.boxes.spots) {
        if (chances[spot] == 0 && !looksDead(spot)) {
          safe.push(spot);
        }
      }
    }
    return safe.toArray();
  }

  /** A quick test that finds most dead cells: one number already counts the same open questions. */
  private boolean looksDead(int spot) {
    long own = (long) undecidedAround(spot) << PaddedGrid.MIDDLE;
    if (own == 0) {
      return true;
    }
    long self = 1L << (PaddedGrid.MIDDLE + PaddedGrid.CENTRE);
    int lowest = Integer.lowestOneBit((int) (own >> PaddedGrid.MIDDLE));
    for (long near = PaddedGrid.sharingWith(lowest); near != 0; near &= near - 1) {
      int other = grid.firstInFrame(spot, near);
      int shift = Long.numberOfTrailingZeros(near) - PaddedGrid.CENTRE;
      if (known.state(other) == CellStates.OPEN
          && (own & ~((long) known.unknownAround(other) << shift)) == 0
          && ((long) undecidedAround(other) << shift & ~self) == own) {
        return true;
      }
    }
    return false;
  }

  private int undecidedAround(int spot) {
    int undecided = 0;
    for (int mask = known.unknownAround(spot); mask != 0; mask &= mask - 1) {
      int other = grid.first(spot, mask);
      if (countedIn[other] != counts || (chances[other] > 0 && chances[other] < 1)) {
        undecided |= Integer.lowestOneBit(mask);
      }
    }
    return undecided;
  }
}
