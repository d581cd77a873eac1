package dev.parlor.app.match;

import dev.parlor.api.Rng;
import dev.parlor.app.journal.DealOrigin;
import dev.parlor.app.journal.Header;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Optional;

/** The seed of each date's deal, and the date of a seed. */
public final class DailySeeds {
  private static final int YEARS_SEARCHED = 10;

  private DailySeeds() {}

  public static long of(String gameId, LocalDate date) {
    return Rng.of(date.toEpochDay(), gameId.hashCode()).nextLong();
  }

  /** Returns the date whose deal a match has, if it is within ten years of the match's start. */
  public static Optional<LocalDate> dateOf(Header header) {
    if (header.origin() == DealOrigin.RANDOM || header.origin() == DealOrigin.DEAL) {
      return Optional.empty();
    }
    LocalDate started = LocalDate.ofInstant(header.started(), ZoneOffset.UTC);
    return started
        .minusYears(YEARS_SEARCHED)
        .datesUntil(started.plusYears(YEARS_SEARCHED))
        .filter(date -> of(header.gameId(), date) == header.seed())
        .findFirst();
  }
}
