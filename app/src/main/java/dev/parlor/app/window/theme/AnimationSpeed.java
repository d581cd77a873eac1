package dev.parlor.app.window.theme;

import dev.parlor.api.Texts;
import java.time.Duration;
import java.util.Locale;

/** How fast cards and pieces move. */
public enum AnimationSpeed {
  SLOW(1.8),
  NORMAL(1),
  FAST(0.6),
  FASTEST(0.3);

  private final double timeFactor;

  AnimationSpeed(double timeFactor) {
    this.timeFactor = timeFactor;
  }

  /** Returns how long something takes at this speed, given its length at the normal one. */
  public Duration of(Duration normal) {
    return Duration.ofMillis(Math.round(normal.toMillis() * timeFactor));
  }

  /** The name in settings and resource files. */
  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** The name for players. */
  public String title() {
    return Texts.of(AnimationSpeed.class).get("speed." + id());
  }
}
