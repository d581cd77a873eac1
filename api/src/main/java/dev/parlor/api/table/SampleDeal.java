package dev.parlor.api.table;

import dev.parlor.api.Options;
import dev.parlor.api.Rng;
import dev.parlor.api.cards.Decks;

/**
 * A plain shuffle of a game's own deck, for a picture or a test. It is quick, as it passes over the
 * game's own deal, which may search for a long time.
 *
 * @since 1.1
 */
public final class SampleDeal {
  private SampleDeal() {}

  /** Returns the table after the first deal. */
  public static Table of(TableGame game, Options options, Rng rng) {
    Table start = game.start(options);
    return game.dealt(start, Decks.format(Decks.shuffled(game.deck(start), rng)));
  }
}
