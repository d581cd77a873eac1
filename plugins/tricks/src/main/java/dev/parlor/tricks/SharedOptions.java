package dev.parlor.tricks;

import static dev.parlor.tricks.FourHandedGame.TEXTS;

import dev.parlor.api.Option;
import dev.parlor.api.Options;
import dev.parlor.api.Texts;
import dev.parlor.tricks.search.Level;
import java.time.Duration;
import java.util.Locale;

/** The options that Hearts and Spades both have. */
public final class SharedOptions {
  private SharedOptions() {}

  /** Declares the level of the computer players. */
  public static Option level() {
    return choice("level", "strong", "easy", "normal", "strong");
  }

  /** Declares the preference for how long cards lie before the next is played. */
  public static Option pace() {
    return choice("pace", "normal", "slow", "normal", "fast");
  }

  private static Option choice(String key, String usual, String... values) {
    Option option = Option.choice(key, TEXTS.get(key), usual).withHelp(TEXTS.get(key + ".help"));
    for (String value : values) {
      option = option.withChoice(value, TEXTS.get(key + "." + value));
    }
    return option;
  }

  /** Declares a house rule that is off by default, with its label and help from a game's texts. */
  public static Option houseRule(Texts texts, String key) {
    return Option.flag(key, texts.get("option." + key), false).withHelp(texts.get("help." + key));
  }

  static Level levelOf(Options options) {
    return Level.valueOf(options.text("level").toUpperCase(Locale.ROOT));
  }

  static Duration paced(Duration usual, Options preferences) {
    return switch (preferences.text("pace")) {
      case "slow" -> usual.multipliedBy(2);
      case "fast" -> usual.dividedBy(3);
      default -> usual;
    };
  }
}
