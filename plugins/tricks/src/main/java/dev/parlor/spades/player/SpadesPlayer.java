package dev.parlor.spades.player;

import dev.parlor.tricks.search.CardSets;
import dev.parlor.tricks.search.Plan;
import dev.parlor.tricks.search.Policy;
import dev.parlor.tricks.search.SeatPlayer;
import dev.parlor.tricks.search.SeatView;
import dev.parlor.tricks.search.Weights;
import java.util.List;

/** One decision of a computer player in Spades: a bid, or a card to play. */
public final class SpadesPlayer extends SeatPlayer {
  private static final Weights WEIGHTS = Weights.beside(SpadesPlayer.class);

  private final SpadesDeal own;

  /** Takes what a seat knows, with each side's score and bags before the deal. */
  public SpadesPlayer(SpadesRules rules, int[] totals, int[] bags, SeatView view) {
    super(new SpadesDeal(rules, totals, bags, view.first()), view, WEIGHTS);
    own = view.replayedOn(new SpadesDeal(rules, totals, bags, view.first()));
  }

  @Override
  public SpadesDeal known() {
    return own.copy();
  }

  @Override
  protected List<Plan> plans(Policy policy) {
    return CardSets.stream(own.distinct()).mapToObj(Plan::of).toList();
  }
}
