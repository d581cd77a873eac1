package dev.parlor.hearts.player;

import dev.parlor.api.Rng;
import dev.parlor.tricks.search.CardSets;
import dev.parlor.tricks.search.Deal;
import dev.parlor.tricks.search.Plan;
import dev.parlor.tricks.search.Policy;
import dev.parlor.tricks.search.SeatPlayer;
import dev.parlor.tricks.search.SeatView;
import dev.parlor.tricks.search.Weights;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** One decision of a computer player in Hearts: three cards to pass, or one to play. */
public final class HeartsPlayer extends SeatPlayer {
  private static final Weights WEIGHTS = Weights.beside(HeartsPlayer.class);
  private static final int PASSES = 14;
  private static final int SHOOTING_PLANS = 2;

  private final HeartsDeal own;

  /**
   * Takes what a seat knows.
   *
   * @param totals each side's score before the deal
   * @param passDistance how many seats to the left this seat is now to pass, or 0 to play a card
   */
  public HeartsPlayer(HeartsRules rules, int[] totals, int passDistance, SeatView view) {
    // In a sampled deal the other three pass first, so that all plans meet the same passes.
    super(
        new HeartsDeal(
            rules, totals, passDistance, passDistance == 0 ? view.first() : (view.seat() + 1) & 3),
        view,
        WEIGHTS);
    int first = passDistance == 0 ? view.first() : view.seat();
    own = view.replayedOn(new HeartsDeal(rules, totals, passDistance, first));
  }

  @Override
  public HeartsDeal known() {
    return own.copy();
  }

  @Override
  protected int choicesDue() {
    return own.isPlaying() ? 1 : HeartsDeal.PASS_SIZE;
  }

  @Override
  protected List<Plan> plans(Policy policy) {
    Deal shooting = known();
    shooting.shoot(own.turn);
    List<Plan> plans = new ArrayList<>();
    if (!own.isPlaying()) {
      passes(policy, own, PASSES).forEach(cards -> plans.add(new Plan(cards, false)));
      passes(policy, shooting, SHOOTING_PLANS).forEach(cards -> plans.add(new Plan(cards, true)));
      return plans;
    }
    CardSets.stream(own.distinct()).forEach(card -> plans.add(Plan.of(card)));
    if (plans.size() > 1 && own.canShoot(own.turn)) {
      CardSets.stream(policy.best(shooting, SHOOTING_PLANS))
          .forEach(card -> plans.add(new Plan(CardSets.bit(card), true)));
    }
    return plans;
  }

  /** Returns the policy's own pass, and others that it finds nearly as good. */
  private Set<Long> passes(Policy policy, Deal deal, int count) {
    Rng rng = Rng.of(deal.hands[deal.turn]);
    Set<Long> passes = new LinkedHashSet<>();
    for (int tries = 0; passes.size() < count && tries < 100; tries++) {
      passes.add(pick(policy, deal, 0.01 * tries, rng));
    }
    return passes;
  }
}
