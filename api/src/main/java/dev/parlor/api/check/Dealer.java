package dev.parlor.api.check;

import dev.parlor.api.CardGame;
import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Asks a game for its deals, with the streams of a seed that the shell would use. An opening deal
 * that polls its progress is taken to be slow, as a solver's is, and is remembered.
 */
final class Dealer<S> {
  private final CardGame<S> game;
  private final Map<Setting, String> slowDeals = new HashMap<>();

  Dealer(CardGame<S> game) {
    this.game = game;
  }

  String deal(S state, Setting setting, int number, boolean opening) {
    String known = opening ? slowDeals.get(setting) : null;
    if (known != null) {
      return known;
    }
    AtomicBoolean polled = new AtomicBoolean();
    Progress watch = () -> polled.set(true);
    String deal = Playout.folded(game.deal(state, Rng.of(setting.seed(), number), watch));
    if (opening && polled.get()) {
      slowDeals.put(setting, deal);
    }
    return deal;
  }

  boolean isSlow(Setting setting) {
    return slowDeals.containsKey(setting);
  }
}
