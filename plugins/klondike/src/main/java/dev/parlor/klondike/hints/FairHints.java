package dev.parlor.klondike.hints;

import dev.parlor.api.Hint;
import dev.parlor.api.Progress;
import dev.parlor.api.table.Table;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Advises on one table from what the player has seen of it. The same things seen give the same
 * advice.
 */
public final class FairHints {
  private final Table table;
  private final SeenPosition position;
  private boolean goalChosen;
  private @Nullable SeenPosition goal;

  /**
   * Looks at a table of Klondike.
   *
   * @param redeals how often the waste may still be turned over, or {@link Integer#MAX_VALUE}
   * @param stockSeen whether the player has been through the stock, and so knows its order
   */
  public FairHints(Table table, int draw, int redeals, boolean stockSeen) {
    this.table = table.masked();
    position = SeenPosition.of(table, draw, redeals, stockSeen);
  }

  /**
   * Suggests a move.
   *
   * @param mostFound the most cards that have been on the foundations in this game
   * @param atLastNewCard the advice for the table on which the latest new card showed. Its goal is
   *     kept for as long as it can be reached, so that the slow choice is made once for each card.
   */
  public Hint hint(int mostFound, FairHints atLastNewCard, Progress progress) {
    SeenPosition aim = atLastNewCard.goal(progress);
    Optional<Plan> plan = Planner.of(position, progress).next(position, mostFound, aim);
    if (plan.isPresent()) {
      return new HintWriter(new CardLocator(table), position, plan.get()).hint();
    }
    String otherwise = HintWriter.TEXTS.get(position.isWon() ? "none.won" : "none.found");
    return Hint.none(deadEnd(progress).orElse(otherwise));
  }

  private @Nullable SeenPosition goal(Progress progress) {
    if (!goalChosen) {
      goal = Lookahead.goal(position, progress).orElse(null);
      goalChosen = true;
    }
    return goal;
  }

  /** Returns a sentence if it is proven that no play shows a new card or sends one more up. */
  public Optional<String> deadEnd(Progress progress) {
    return Planner.isDeadEnd(position, progress)
        ? Optional.of(HintWriter.TEXTS.get("deadEnd"))
        : Optional.empty();
  }

  /** Returns a move to a foundation that cannot cost the game. */
  public Optional<String> safeMove() {
    CardLocator where = new CardLocator(table);
    long safe = CardSet.nextUp(position.found) & CardSet.safe(position.found);
    // In draw three, taking a card from the waste regroups the stock, which can lose the game.
    long candidates = safe & (position.up | (position.talon.draw == 1 ? position.talon.cards : 0));
    for (long rest = candidates; rest != 0; rest &= rest - 1) {
      int card = Long.numberOfTrailingZeros(rest);
      if (where.isOnTop(card)) {
        return Optional.of(where.move(card, where.foundationFor(card)));
      }
    }
    return Optional.empty();
  }
}
