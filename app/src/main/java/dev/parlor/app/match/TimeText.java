package dev.parlor.app.match;

import java.time.Duration;

/** Times as players read them. */
public final class TimeText {
  private TimeText() {}

  /** Returns {@code 3:07}, or {@code 1:03:07} from an hour on. */
  public static String seconds(Duration time) {
    String rest = ":" + padded(time.toSecondsPart(), 100);
    return time.toHours() == 0
        ? time.toMinutesPart() + rest
        : time.toHours() + ":" + padded(time.toMinutesPart(), 100) + rest;
  }

  /** Returns {@code 3:07.250}. */
  public static String millis(Duration time) {
    return seconds(time) + "." + padded(time.toMillisPart(), 1000);
  }

  private static String padded(int value, int bound) {
    return String.valueOf(bound + value).substring(1);
  }
}
