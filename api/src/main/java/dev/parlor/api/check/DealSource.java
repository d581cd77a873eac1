package dev.parlor.api.check;

import dev.parlor.api.CardGame;
import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.api.Step;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Asks a game for its deals, with the streams of a seed that the shell would use. A deal that polls
 * its progress is taken to be slow, as a solver's is, and is cached and limited in number.
 */
final class DealSource<S> {
  /** The most slow opening deals that one check asks for. */
  static final int SLOW_DEALS = 120;

  private static final int SLOW_LATER_DEALS = 30;

  private final CardGame<S> game;
  private final Map<DealKey, String> slowDeals = new HashMap<>();
  private final Set<TrialSetup> slowOpenings = new HashSet<>();
  private int slowLater;

  private record DealKey(TrialSetup setup, List<Step> before) {}

  DealSource(CardGame<S> game) {
    this.game = game;
  }

  String deal(S state, TrialSetup setup, int number, List<Step> before) {
    String known = slowDeals.isEmpty() ? null : slowDeals.get(new DealKey(setup, before));
    if (known != null) {
      return known;
    }
    AtomicBoolean polled = new AtomicBoolean();
    Progress watch = () -> polled.set(true);
    String deal = Playout.withSingleSpaces(game.deal(state, Rng.of(setup.seed(), number), watch));
    if (polled.get()) {
      slowDeals.put(new DealKey(setup, List.copyOf(before)), deal);
      if (before.stream().noneMatch(Step::isPlayersMove)) {
        slowOpenings.add(setup);
      } else {
        slowLater++;
      }
    }
    return deal;
  }

  /** Returns whether a slow deal came before the player's first move. */
  boolean opensSlowly(TrialSetup setup) {
    return slowOpenings.contains(setup);
  }

  /** Returns whether a quick game should end here, and not ask for yet another slow deal. */
  boolean hasUsedUpSlowDeals(List<Step> before) {
    return slowLater >= SLOW_LATER_DEALS
        && before.stream().anyMatch(Step::isDeal)
        && before.stream().anyMatch(Step::isPlayersMove);
  }
}
