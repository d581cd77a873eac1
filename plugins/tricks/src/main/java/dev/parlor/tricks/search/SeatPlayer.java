package dev.parlor.tricks.search;

import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import java.util.List;

/** One decision of a computer player, made from a {@link SeatView} and the scores alone. */
public abstract class SeatPlayer {
  /** How far the easy level strays from the policy's best card. */
  private static final double CARELESS = 1.2;

  private final Deal fresh;
  private final SeatView view;
  private final Weights weights;

  /**
   * Takes what a seat knows.
   *
   * @param fresh the deal before any public choice, with empty hands
   */
  protected SeatPlayer(Deal fresh, SeatView view, Weights weights) {
    this.fresh = fresh;
    this.view = view;
    this.weights = weights;
  }

  /** Returns the deal as the seat knows it, with the other hands empty. */
  public abstract Deal known();

  /** Returns the plans that are worth a search. */
  protected abstract List<Plan> plans(Policy policy);

  /** Returns how many choices make up this decision. */
  protected int choicesDue() {
    return 1;
  }

  /** Decides at a level of play. */
  public Plan choose(Level level, Progress progress) {
    if (level == Level.STRONG) {
      return search(Search.BUDGET, progress);
    }
    Deal deal = known();
    // A wild bid would spoil the deal for the partner too, so the easy level errs less there.
    double temperature = level == Level.NORMAL ? 0 : deal.isPlaying() ? CARELESS : CARELESS / 3;
    return new Plan(pick(new Policy(weights), deal, temperature, Rng.of(view.seed())), false);
  }

  /** Decides by a search with the given budget for each card or bid. */
  public Plan search(long budget, Progress progress) {
    return new Search(fresh, view, weights, progress)
        .best(plans(new Policy(weights)), budget * choicesDue());
  }

  /** Returns the points by which the search expects a plan to beat playing another card. */
  public double advantage(Plan plan, int card, Progress progress) {
    List<Plan> others = List.of(Plan.of(card), new Plan(CardSets.bit(card), true));
    return new Search(fresh, view, weights, progress)
        .lead(List.of(plan), others, Search.BUDGET / 2);
  }

  /** Returns whether the hidden cards can lie in any way that fits the view. */
  public boolean isPossible() {
    return new Search(fresh, view, weights, Progress.NONE).isPossible();
  }

  /** Returns the choices that the policy makes for this decision, with some noise. */
  protected final long pick(Policy policy, Deal start, double temperature, Rng rng) {
    Deal deal = start.copy();
    long choices = 0;
    for (int i = 0; i < choicesDue(); i++) {
      int choice = temperature == 0 ? policy.best(deal) : policy.sample(deal, temperature, rng);
      choices |= CardSets.bit(choice);
      deal.apply(choice);
    }
    return choices;
  }
}
