package dev.parlor.app.match;

import dev.parlor.api.CardGame;
import dev.parlor.api.Coach;
import dev.parlor.api.Effort;
import dev.parlor.api.GameInfo;
import dev.parlor.api.NoDealException;
import dev.parlor.api.Option;
import dev.parlor.api.Options;
import dev.parlor.api.Preset;
import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.app.store.CheckedLines;
import java.util.Optional;

/**
 * Deals for a game that declares {@link Option#winnableDeals}: it shuffles until its coach wins.
 */
final class ProvenDeals {
  private static final int MOST_SHUFFLES = 200;

  private ProvenDeals() {}

  /** Returns whether the first deal of a match with these options must be proven winnable. */
  static boolean areWanted(GameInfo info, Options options) {
    return info.options().stream()
        .anyMatch(option -> option.choosesWinnableDeals() && options.flag(option.key()));
  }

  /**
   * Returns the first deal from a source of chance that the coach wins with a quick search. That
   * search counts nodes, so a seed gives the same deal on every machine.
   *
   * @throws NoDealException that offers a pure shuffle, if no shuffle was won
   */
  static <S> String deal(CardGame<S> game, S state, Rng rng, Progress progress) {
    Optional<Coach<S>> coach = Coaches.of(game).filter(Coach::givesOutlook);
    for (int shuffles = 0; coach.isPresent() && shuffles < MOST_SHUFFLES; shuffles++) {
      progress.checkCancelled();
      String deal = CheckedLines.oneLine(game.deal(state, rng, progress));
      if (coach.get().outlook(game.dealt(state, deal), Effort.QUICK, progress).isWinnable()) {
        return deal;
      }
    }
    Preset anyDeal =
        Preset.of("any", Match.TEXTS.get("winnable.any")).with(Option.winnableDeals().key(), false);
    String cause = coach.isPresent() ? "winnable.none" : "winnable.noSolver";
    throw new NoDealException(Match.TEXTS.get(cause, game.info().name(), MOST_SHUFFLES), anyDeal);
  }
}
