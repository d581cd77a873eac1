package dev.parlor.minesweeper.engine;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Scores guesses by the chance of surviving them and the moves that follow. For every number that a
 * cell could show, the layouts are counted again. A first round looks at one further move. Its best
 * few, the finalists, are then compared over two further moves.
 *
 * <p>A score only falls as more numbers are tried, so a cell is dropped as soon as it is too low.
 */
final class Lookahead {
  /** Scores this close are equal, so that rounding never decides. */
  static final double TIE = 1e-9;

  /** A cell is tried if it is at least this safe, as a share of the safest that is not dead. */
  private static final double CUTOFF = 0.9;

  private static final int FINALISTS = 5;

  /** A finalist scores at least this share of the best in the first round. */
  private static final double FINALIST_SHARE = 0.96;

  /** How many cells are tried as the second guess. */
  private static final int FOLLOW_UPS = 6;

  /** A number that is rarer than this is not followed up. */
  private static final double RARE = 0.02;

  /** Once the numbers not yet tried are this unlikely together, they are left out. */
  private static final double NEGLIGIBLE = 0.002;

  private final LayoutCount root;
  private final CellStates known;
  private final int[] unknown;
  private final WorkBudget budget;
  private final NextMoveRisk nextMove;
  private int best;

  private record Finalist(int spot, double score) {}

  /** The risk of the play that follows one outcome of a move. */
  private interface FollowUpRisk {
    double risk(TrialRecount trial, MineTotal total, double share);
  }

  Lookahead(LayoutCount root, int[] unknown, WorkBudget budget) {
    this.root = root;
    this.unknown = unknown;
    this.budget = budget;
    known = root.known;
    nextMove = new NextMoveRisk(known);
  }

  /** The best guess, or the best so far when the budget runs out. */
  int bestSpot() {
    best = unknown[0];
    for (int spot : unknown) {
      double gain = root.chance(best) - root.chance(spot);
      if (gain > TIE || (gain > -TIE && known.unknownCount(spot) < known.unknownCount(best))) {
        best = spot;
      }
    }
    try {
      CoinFlips flips = new CoinFlips(root, unknown, budget);
      if (flips.unavoidable() >= 0) {
        return flips.unavoidable();
      }
      GuessCandidates candidates = new GuessCandidates(root, flips);
      List<Finalist> finalists = firstRound(candidates);
      if (finalists.size() > 1) {
        finalRound(finalists, candidates, flips);
      }
      return best;
    } catch (WorkBudget.Exceeded exceeded) {
      return best;
    }
  }

  private List<Finalist> firstRound(GuessCandidates candidates) {
    List<Finalist> finalists = new ArrayList<>();
    double leastWorth = 0;
    double floor = 0;
    for (int spot : candidates.inOrder(unknown)) {
      double worth = candidates.worth(spot);
      if (worth <= floor || worth < leastWorth) {
        break;
      }
      double score = worth * survival(root, spot, floor / worth, this::oneMoveRisk);
      // An equal score means a mirror image, which would fare the same.
      if (score > floor && finalists.stream().noneMatch(f -> Math.abs(f.score() - score) < TIE)) {
        leastWorth = finalists.isEmpty() ? CUTOFF * (1 - root.chance(spot)) : leastWorth;
        finalists.add(new Finalist(spot, score));
        finalists.sort(Comparator.comparingDouble(Finalist::score).reversed());
        best = finalists.get(0).spot();
        double least = FINALIST_SHARE * finalists.get(0).score();
        finalists.removeIf(finalist -> finalist.score() < least);
        if (finalists.size() > FINALISTS) {
          finalists.remove(FINALISTS);
        }
        floor = finalists.size() == FINALISTS ? finalists.get(FINALISTS - 1).score() : least;
      }
    }
    return finalists;
  }

  private void finalRound(List<Finalist> finalists, GuessCandidates candidates, CoinFlips flips) {
    FollowUpRisk twoMoves = (trial, total, share) -> twoMoveRisk(trial, total, share, flips);
    double bestScore = 0;
    for (Finalist finalist : finalists) {
      double worth = candidates.worth(finalist.spot());
      double score = worth * survival(root, finalist.spot(), bestScore / worth, twoMoves);
      if (score > bestScore + TIE) {
        best = finalist.spot();
        bestScore = score;
      }
    }
  }

  private double oneMoveRisk(TrialRecount trial, MineTotal total, double share) {
    return nextMove.risk(trial, total);
  }

  private double twoMoveRisk(TrialRecount trial, MineTotal total, double share, CoinFlips flips) {
    double risk = nextMove.risk(trial, total);
    int[] safe = nextMove.safeMoves(trial);
    if (safe.length > 2 || total.outsideChance() == 0) {
      return 0;
    }
    if (share < RARE) {
      return risk * (2 - risk);
    }
    budget.spend(4L * known.grid.spots);
    LayoutCount layoutCount = new LayoutCount(root.sweeper, trial.components, total);
    double bestScore = 0;
    for (int spot : safe) {
      bestScore = Math.max(bestScore, survival(layoutCount, spot, bestScore, this::oneMoveRisk));
    }
    if (bestScore == 0) {
      GuessCandidates candidates = new GuessCandidates(layoutCount, flips);
      int[] spots = candidates.inOrder(unknown);
      for (int i = 0; i < spots.length && (i < FOLLOW_UPS || bestScore == 0); i++) {
        double worth = candidates.worth(spots[i]);
        if (worth > bestScore) {
          double survival = survival(layoutCount, spots[i], bestScore / worth, this::oneMoveRisk);
          bestScore = Math.max(bestScore, worth * survival);
        }
      }
    }
    return bestScore == 0 ? risk : 1 - bestScore;
  }

  /**
   * The chance of surviving what follows a move, given that the move itself is safe. It is 0 for a
   * dead cell, and when it is not above the floor.
   */
  private double survival(LayoutCount layoutCount, int spot, double floor, FollowUpRisk sequel) {
    int room = known.unknownCount(spot);
    double expected = 0;
    for (int mask = known.unknownAround(spot); mask != 0; mask &= mask - 1) {
      expected += layoutCount.chance(known.grid.first(spot, mask));
    }
    int found = -known.missing(spot);
    int shown = found;
    known.settle(spot, CellStates.SAFE);
    known.show(spot, shown);
    try {
      TrialRecount trial = new TrialRecount(layoutCount, new int[] {spot}, budget);
      double unseen = 1;
      double survival = 1;
      // The likeliest numbers come first, so that a poor cell is dropped early.
      int above = (int) Math.ceil(expected);
      int below = above - 1;
      while (unseen > NEGLIGIBLE && (below >= 0 || above <= room)) {
        boolean up = below < 0 || (above <= room && above - expected < expected - below);
        known.hide(spot, shown);
        shown = found + (up ? above++ : below--);
        known.show(spot, shown);
        MineTotal total = trial.count();
        if (total != null) {
          double share = trial.chance(total) / (1 - layoutCount.chance(spot));
          if (share > 1 - TIE) {
            return 0;
          }
          unseen -= share;
          survival -= share * sequel.risk(trial, total, share);
          if (survival <= floor) {
            return 0;
          }
        }
      }
      return survival;
    } finally {
      known.hide(spot, shown);
      known.forget(spot);
    }
  }
}
