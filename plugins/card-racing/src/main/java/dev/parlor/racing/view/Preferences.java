package dev.parlor.racing.view;

import dev.parlor.api.Option;
import dev.parlor.api.Texts;

/** The view's settings. They are declared here so that the console need not load Swing for them. */
public final class Preferences {
  static final Texts TEXTS = Texts.of(Preferences.class);
  static final String SPEED = "speed";
  static final String LARGE = "large";

  private Preferences() {}

  public static Option speed() {
    Option option = Option.choice(SPEED, TEXTS.get("speed"), Pace.NORMAL.id());
    for (Pace pace : Pace.values()) {
      option = option.withChoice(pace.id(), pace.toString());
    }
    return option;
  }

  public static Option large() {
    return Option.flag(LARGE, TEXTS.get("button.large"), false);
  }
}
