package dev.parlor.klondike;

import dev.parlor.api.GameInfo;
import dev.parlor.api.Option;
import dev.parlor.api.Preset;
import dev.parlor.api.Texts;

/** What a player can choose: the options, the preference and the presets. */
final class KlondikeOptions {
  static final Texts TEXTS = Texts.of(KlondikeOptions.class);

  static final String DRAW = "draw";
  static final String SCORING = "scoring";
  static final String PASSES = "passes";
  static final String WINNABLE = "winnable";
  static final String DIFFICULTY = "difficulty";
  static final String SAFE_UP = "safe-up";

  static final String USUAL = "usual";
  static final String ANY = "any";

  static final GameInfo INFO =
      GameInfo.of("klondike", TEXTS.get("name"))
          .withSummary(TEXTS.get("summary"))
          .withOtherNames(TEXTS.get("otherNames").split(", "))
          .withAuthor("Parlor")
          .withFeatured()
          .withFamily(TEXTS.get("name"))
          .withRules(TEXTS.get("rules"))
          .withNotation(TEXTS.get("notation"))
          .withOptions(
              choice(DRAW, "3", "1"),
              flag(WINNABLE, true),
              choice(DIFFICULTY, ANY, "easy", "medium", "hard"),
              choice(SCORING, "standard", "timed", "vegas", "none"),
              choice(PASSES, USUAL, "1", "2", "3", "5"))
          .withPreferences(flag(SAFE_UP, false))
          .withPresets(
              preset("classic", 3, true, ANY, "standard"),
              preset("draw-one", 1, true, ANY, "standard"),
              preset("easy", 3, true, "easy", "standard"),
              preset("medium", 3, true, "medium", "standard"),
              preset("hard", 3, true, "hard", "standard"),
              preset("timed", 3, true, ANY, "timed"),
              preset("vegas", 3, true, ANY, "vegas"),
              preset("random", 3, false, ANY, "standard"));

  private KlondikeOptions() {}

  private static Option flag(String key, boolean on) {
    return Option.flag(key, TEXTS.get(key), on).withHelp(TEXTS.get(key + ".help"));
  }

  /** The first value is the default. */
  private static Option choice(String key, String... values) {
    Option option = Option.choice(key, TEXTS.get(key), values[0]);
    for (String value : values) {
      option = option.withChoice(value, TEXTS.get(key + "." + value));
    }
    return option.withHelp(TEXTS.get(key + ".help"));
  }

  private static Preset preset(
      String id, int draw, boolean winnable, String difficulty, String scoring) {
    return Preset.of(id, TEXTS.get("preset." + id))
        .with(DRAW, draw)
        .with(WINNABLE, winnable)
        .with(DIFFICULTY, difficulty)
        .with(SCORING, scoring)
        .with(PASSES, USUAL);
  }
}
