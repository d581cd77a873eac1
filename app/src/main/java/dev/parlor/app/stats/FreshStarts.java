package dev.parlor.app.stats;

import dev.parlor.app.store.Settings;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The moment from which each game's statistics count, if the player made a fresh start. It is only
 * a setting: no result is removed, so a fresh start can be taken back.
 */
public final class FreshStarts {
  private static final String SECTION = "fresh-start";

  private final Settings settings;

  public FreshStarts(Settings settings) {
    this.settings = settings;
  }

  private Map<String, Instant> all() {
    Map<String, Instant> starts = new HashMap<>();
    settings
        .section(SECTION)
        .forEach(
            (id, millis) -> {
              if (millis.strip().matches("[0-9]{1,15}")) {
                starts.put(id, Instant.ofEpochMilli(Long.parseLong(millis.strip())));
              }
            });
    return starts;
  }

  /** Returns the games that have had a fresh start. */
  public Set<String> gameIds() {
    return all().keySet();
  }

  public Optional<Instant> of(String gameId) {
    return Optional.ofNullable(all().get(gameId));
  }

  public void start(String gameId, Instant moment) {
    settings.put(SECTION + "." + gameId, String.valueOf(moment.toEpochMilli()));
  }

  public void takeBack(String gameId) {
    settings.put(SECTION + "." + gameId, "");
  }

  /** Returns the results that count. */
  public List<Result> after(List<Result> results) {
    Map<String, Instant> starts = all();
    return results.stream()
        .filter(result -> result.ended().isAfter(starts.getOrDefault(result.gameId(), Instant.MIN)))
        .toList();
  }
}
