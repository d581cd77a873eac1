package dev.parlor.racing.view;

import dev.parlor.api.Options;
import java.util.Locale;

/** How fast a race is shown. */
enum RaceSpeed {
  SLOW(1.3, 2000),
  NORMAL(1, 700),
  FAST(0.45, 120);

  private final double stretch;
  private final int pauseMillis;

  RaceSpeed(double stretch, int pauseMillis) {
    this.stretch = stretch;
    this.pauseMillis = pauseMillis;
  }

  static RaceSpeed of(Options preferences) {
    return valueOf(preferences.text(RacePreferences.SPEED).toUpperCase(Locale.ROOT));
  }

  String id() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Returns the factor on the length of an animation. */
  double stretch() {
    return stretch;
  }

  /** Returns the wait between rounds of a running race. */
  int pauseMillis() {
    return pauseMillis;
  }

  RaceSpeed shifted(int steps) {
    return values()[Math.max(0, Math.min(values().length - 1, ordinal() + steps))];
  }

  @Override
  public String toString() {
    return RacePreferences.TEXTS.get("speed." + id());
  }
}
