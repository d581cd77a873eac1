package dev.parlor.klondike;

import dev.parlor.api.NoDealException;
import dev.parlor.api.Options;
import dev.parlor.api.Preset;
import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.api.cards.Decks;
import dev.parlor.klondike.solver.Position;
import dev.parlor.klondike.solver.Solver;
import dev.parlor.klondike.solver.Verdict;
import java.util.Locale;

/** Shuffles until a deck is proven winnable under the match's rules, and has the asked grade. */
final class WinnableDeals {
  /** A deck that takes longer is passed over, as another shuffle is cheaper than a proof. */
  private static final long NODES_PER_DECK = 3_000;

  private static final int MOST_SHUFFLES = 100_000;

  private WinnableDeals() {}

  static int[] deck(Options options, Rng rng, Progress progress) {
    if (!options.flag(KlondikeOptions.WINNABLE)) {
      return Decks.shuffled(Decks.standard(), rng);
    }
    StockRules rules = StockRules.of(options);
    String grade = options.text(KlondikeOptions.DIFFICULTY);
    Difficulty wanted =
        grade.equals(KlondikeOptions.ANY)
            ? null
            : Difficulty.valueOf(grade.toUpperCase(Locale.ROOT));
    Solver solver = new Solver();
    for (int shuffles = 0; shuffles < MOST_SHUFFLES; shuffles++) {
      progress.checkCancelled();
      int[] deck = Decks.shuffled(Decks.standard(), rng);
      // Grading is the cheaper test, so it goes first.
      if ((wanted == null || wanted.fits(deck, rules))
          && solver.verdict(Position.deal(deck, rules.draw(), rules.redeals()), NODES_PER_DECK)
              == Verdict.WIN) {
        return deck;
      }
    }
    Preset any =
        Preset.of(KlondikeOptions.ANY, KlondikeOptions.TEXTS.get("deal.any"))
            .with(KlondikeOptions.DIFFICULTY, KlondikeOptions.ANY);
    throw new NoDealException(KlondikeOptions.TEXTS.get("deal.none", MOST_SHUFFLES), any);
  }
}
