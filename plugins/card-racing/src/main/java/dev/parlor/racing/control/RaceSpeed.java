package dev.parlor.racing.control;

import dev.parlor.api.Options;
import java.util.Locale;

/** How fast a race is shown. */
public enum RaceSpeed {
  SLOW(1.3, 2000),
  NORMAL(1, 700),
  FAST(0.45, 120);

  private final double stretch;
  private final int pauseMillis;

  RaceSpeed(double stretch, int pauseMillis) {
    this.stretch = stretch;
    this.pauseMillis = pauseMillis;
  }

  public static RaceSpeed of(Options preferences) {
    return valueOf(preferences.text(RacePreferences.SPEED).toUpperCase(Locale.ROOT));
  }

  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Returns the factor on the length of an animation. */
  public double stretch() {
    return stretch;
  }

  /** Returns the wait between rounds of a running race. */
  public int pauseMillis() {
    return pauseMillis;
  }

  public RaceSpeed shifted(int steps) {
    return values()[Math.max(0, Math.min(values().length - 1, ordinal() + steps))];
  }

  @Override
  public String toString() {
    return RacePreferences.TEXTS.get("speed." + id());
  }
}
