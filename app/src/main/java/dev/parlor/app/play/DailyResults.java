package dev.parlor.app.play;

import dev.parlor.api.InputException;
import dev.parlor.api.Progress;
import dev.parlor.app.match.DailySeeds;
import dev.parlor.app.stats.NoRecordReason;
import dev.parlor.app.stats.Outcome;
import dev.parlor.app.stats.Result;
import java.time.LocalDate;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/** The days whose daily deal of one game the player has tried, and those that they have won. */
public record DailyResults(Set<LocalDate> tried, Set<LocalDate> won) {

  /** Reads the journal of each of the game's matches that had a known deal. It is slow. */
  public static DailyResults read(PlayServices services, String gameId, Progress progress) {
    Set<LocalDate> tried = new HashSet<>();
    Set<LocalDate> won = new HashSet<>();
    for (Result result : services.matches().results().all()) {
      progress.checkCancelled();
      if (result.gameId().equals(gameId) && result.marks().contains(NoRecordReason.GIVEN)) {
        dateOf(services, result).ifPresent((result.outcome() == Outcome.WON ? won : tried)::add);
      }
    }
    tried.addAll(won);
    return new DailyResults(tried, won);
  }

  private static Optional<LocalDate> dateOf(PlayServices services, Result result) {
    try {
      return DailySeeds.dateOf(services.matches().journal(result).header());
    } catch (InputException journalIsGone) {
      return Optional.empty();
    }
  }
}
