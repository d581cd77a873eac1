package dev.parlor.tricks.search;

import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Compares plans by playing each one out in the same sampled deals: by the policy early in a deal,
 * and by an exact search in the last tricks. A plan that is clearly behind is dropped. The budget
 * counts work and not time, so one view always gets one answer.
 */
public final class Search {
  /** The work for one card, in choices scored by the policy. */
  public static final long BUDGET = 1_000_000;

  private static final int EXACT_TRICKS = 3;
  private static final int BATCH = 48;
  private static final int MOST_SAMPLES = 80 * BATCH;

  /** A plan is dropped when it trails by so many standard errors. */
  private static final double CLEARLY = 3;

  /** A plan is also dropped when it could gain no more than this, in the game's units. */
  private static final double NEGLIGIBLE = 0.03;

  /** The share of the policy's own opinion in the result, which settles near ties naturally. */
  private static final double PRIOR = 0.15;

  /** A plan with its result in each sampled deal so far. */
  private static final class Trial {
    final Plan plan;
    final double handicap;
    final float[] values = new float[MOST_SAMPLES];
    double sum;

    Trial(Plan plan, double handicap) {
      this.plan = plan;
      this.handicap = handicap;
    }
  }

  private final Deal fresh;
  private final SeatView view;
  private final Policy policy;
  private final DealSampler sampler;
  private final Progress progress;
  private int samples;

  /**
   * Prepares one search.
   *
   * @param fresh the deal before any public choice, with empty hands
   */
  public Search(Deal fresh, SeatView view, Weights weights, Progress progress) {
    this.fresh = fresh;
    this.view = view;
    this.progress = progress;
    policy = new Policy(weights);
    sampler = new DealSampler(fresh, view, policy, Rng.of(view.seed()));
  }

  /** Returns whether the hidden cards can lie in any way that fits the view. */
  public boolean isPossible() {
    return sampler.isPossible();
  }

  /** Returns the best of some plans. */
  public Plan best(List<Plan> plans, long budget) {
    if (plans.stream().allMatch(plan -> plan.equals(plans.get(0)))) {
      return plans.get(0);
    }
    List<Trial> trials = trials(plans);
    while (trials.size() > 1 && policy.work < budget && samples < MOST_SAMPLES) {
      playBatch(trials);
      Trial leader = leader(trials);
      trials.removeIf(trial -> trial != leader && isClearlyBehind(trial, leader));
    }
    return leader(trials).plan;
  }

  /** Returns by how many points, on average, the best of some plans beats the best of others. */
  public double lead(List<Plan> plans, List<Plan> others, long budget) {
    List<Trial> first = trials(plans);
    List<Trial> second = trials(others);
    List<Trial> all = new ArrayList<>(first);
    all.addAll(second);
    while (policy.work < budget && samples < MOST_SAMPLES) {
      playBatch(all);
    }
    return (leader(first).sum - leader(second).sum) / samples;
  }

  private List<Trial> trials(List<Plan> plans) {
    List<Trial> trials = new ArrayList<>();
    for (Plan plan : plans) {
      Deal deal = view.replayedOn(fresh.copy());
      boolean rated = Long.bitCount(plan.choices()) == 1;
      if (plan.shooting()) {
        deal.shoot(view.seat());
      }
      double shortfall = rated ? Math.min(2, policy.shortfall(deal, plan.choice())) : 0;
      // Shooting has to be better, and not only as good, as it is the riskier plan.
      double handicap = PRIOR * deal.unit() * (shortfall + (plan.shooting() ? 0.5 : 0));
      trials.add(new Trial(plan, handicap));
    }
    return trials;
  }

  private void playBatch(List<Trial> trials) {
    progress.checkCancelled();
    for (int i = 0; i < BATCH; i++, samples++) {
      Deal sample = sampler.next();
      while (sample.turn != view.seat()) {
        sample.apply(policy.best(sample));
      }
      for (Trial trial : trials) {
        double value = valueOf(trial.plan, sample.copy());
        trial.values[samples] = (float) value;
        trial.sum += value;
      }
    }
  }

  private double valueOf(Plan plan, Deal deal) {
    boolean exact = deal.tricksLeft() <= EXACT_TRICKS;
    if (plan.shooting()) {
      deal.shoot(view.seat());
    }
    for (long rest = plan.choices(); rest != 0; rest &= rest - 1) {
      deal.apply(CardSets.lowest(rest));
    }
    if (exact) {
      return bestEnd(deal).value(view.seat());
    }
    policy.playOut(deal);
    return deal.value(view.seat());
  }

  /** Returns the end of a deal in which every seat sees all the cards and does best for itself. */
  private Deal bestEnd(Deal deal) {
    while (!deal.isOver() && Long.bitCount(deal.distinct()) == 1) {
      deal.apply(CardSets.lowest(deal.distinct()));
    }
    Deal best = deal;
    double highest = Double.NEGATIVE_INFINITY;
    for (long rest = deal.isOver() ? 0 : deal.distinct(); rest != 0; rest &= rest - 1) {
      Deal next = deal.copy();
      next.apply(CardSets.lowest(rest));
      Deal end = bestEnd(next);
      double value = end.value(deal.turn);
      policy.work += 3;
      if (value > highest) {
        highest = value;
        best = end;
      }
    }
    return best;
  }

  private double estimate(Trial trial) {
    return trial.sum / Math.max(1, samples) - trial.handicap;
  }

  private Trial leader(List<Trial> trials) {
    return trials.stream().max(Comparator.comparingDouble(this::estimate)).orElseThrow();
  }

  private boolean isClearlyBehind(Trial trial, Trial leader) {
    double mean = (leader.sum - trial.sum) / samples;
    // One large swing is assumed, so that a few samples that all agree prove little.
    double squares = 100 * fresh.unit() * fresh.unit();
    for (int i = 0; i < samples; i++) {
      double deviation = leader.values[i] - trial.values[i] - mean;
      squares += deviation * deviation;
    }
    return estimate(leader) - estimate(trial) + NEGLIGIBLE * fresh.unit()
        > CLEARLY * Math.sqrt(squares) / samples;
  }
}
