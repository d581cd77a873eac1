package dev.parlor.app.journal;

import dev.parlor.api.GameInfo;
import dev.parlor.api.InputException;
import dev.parlor.api.Option;
import dev.parlor.api.Options;
import dev.parlor.app.store.MatchOwners;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.HexFormat;
import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.regex.Pattern;

/**
 * What is fixed when a match begins.
 *
 * @param id the start in UTC and a random part, such as {@code 20261225-093000-0a1b2c3d}
 * @param publisher tells the game from others with its id, and may be empty
 */
public record Header(
    String id,
    String gameId,
    int rulesVersion,
    Instant started,
    long seed,
    DealOrigin origin,
    boolean knownDeal,
    Map<String, String> values,
    String publisher) {

  /** The form of a match's id. Ids become file names, so nothing else is read. */
  public static final Pattern ID = Pattern.compile("[0-9]{8}-[0-9]{6}-[0-9a-f]{8}");

  /** Returns the header of a match that begins now. */
  public static Header fresh(
      String gameId, Options options, long seed, DealOrigin origin, RandomGenerator ids) {
    Instant now = Instant.now().truncatedTo(ChronoUnit.SECONDS);
    LocalDateTime utc = LocalDateTime.ofInstant(now, ZoneOffset.UTC);
    int date = utc.getYear() * 10_000 + utc.getMonthValue() * 100 + utc.getDayOfMonth();
    int time = 1_000_000 + utc.getHour() * 10_000 + utc.getMinute() * 100 + utc.getSecond();
    String random = HexFormat.of().toHexDigits(ids.nextInt());
    return new Header(
        date + "-" + String.valueOf(time).substring(1) + "-" + random,
        gameId,
        options.rulesVersion(),
        now,
        seed,
        origin,
        options.isKnownDeal(),
        options.values(),
        "");
  }

  /** Returns the game's id with its publisher, as file names and results have it. */
  public String storedGameId() {
    return MatchOwners.storedId(gameId, publisher);
  }

  public Header withPublisher(String other) {
    return new Header(id, gameId, rulesVersion, started, seed, origin, knownDeal, values, other);
  }

  public Header withOrigin(DealOrigin other) {
    return new Header(id, gameId, rulesVersion, started, seed, other, knownDeal, values, publisher);
  }

  /** Returns the header of another match that began in the same way at the same time. */
  public Header withNewId(RandomGenerator ids) {
    String other =
        id.substring(0, id.lastIndexOf('-') + 1) + HexFormat.of().toHexDigits(ids.nextInt());
    return new Header(
        other, gameId, rulesVersion, started, seed, origin, knownDeal, values, publisher);
  }

  /**
   * Returns the match's options for the installed version of its game.
   *
   * @throws InputException if another version of the game is needed
   */
  public Options options(GameInfo info) {
    if (rulesVersion > info.rulesVersion()) {
      throw new InputException(
          Journal.TEXTS.get("rules.newer", info.name(), rulesVersion, info.rulesVersion()));
    }
    try {
      Options options = info.defaults();
      for (Option option : info.options()) {
        options = options.with(option.key(), option.valueWhenAbsent());
      }
      return options.with(values).withRulesVersion(rulesVersion).withKnownDeal(knownDeal);
    } catch (InputException e) {
      throw new InputException(
          Journal.TEXTS.get("rules.other", info.name(), String.valueOf(e.getMessage())), e);
    }
  }
}
