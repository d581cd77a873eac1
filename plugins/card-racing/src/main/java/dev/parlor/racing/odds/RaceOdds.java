package dev.parlor.racing.odds;

import dev.parlor.api.Progress;
import dev.parlor.api.cards.Suit;
import dev.parlor.racing.race.Race;
import dev.parlor.racing.race.SpectatorState;
import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Exact odds. The first question about a variant works through all of its positions, which is too
 * slow for the event thread on a long track; later ones are looked up.
 */
public final class RaceOdds {
  /** Only the latest table is kept, and only while there is memory to spare. */
  private static SoftReference<@Nullable OddsTable> latest = new SoftReference<>(null);

  private RaceOdds() {}

  /** Returns the chances for a spectator who knows this much. */
  public static synchronized Chances of(SpectatorState spectatorState, Progress progress) {
    OddsTable table = latest.get();
    List<Suit> shown = spectatorState.shown();
    if (table == null || !table.serves(spectatorState.variant(), shown)) {
      table = new OddsTable(spectatorState.variant(), shown);
      latest = new SoftReference<>(table);
    }
    return table.chances(spectatorState, progress);
  }

  /** Plays a race out, and returns the chances as they stand now and after each round. */
  public static List<Chances> along(Race race, Progress progress) {
    List<Chances> odds = new ArrayList<>();
    for (Race state : race.remainingStates()) {
      odds.add(of(state.spectatorState(), progress));
    }
    return List.copyOf(odds);
  }
}
