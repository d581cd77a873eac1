package dev.parlor.racing.control;

import dev.parlor.api.Option;
import dev.parlor.api.Texts;

/** The view's settings. */
public final class RacePreferences {
  static final Texts TEXTS = Texts.of(RacePreferences.class);
  static final String SPEED = "speed";
  static final String LARGE = "large";

  private RacePreferences() {}

  public static Option speed() {
    Option option = Option.choice(SPEED, TEXTS.get("speed"), RaceSpeed.NORMAL.id());
    for (RaceSpeed speed : RaceSpeed.values()) {
      option = option.withChoice(speed.id(), speed.toString());
    }
    return option;
  }

  public static Option large() {
    return Option.flag(LARGE, TEXTS.get("large"), false);
  }
}
