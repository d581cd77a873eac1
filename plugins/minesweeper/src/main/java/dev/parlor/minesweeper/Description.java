package dev.parlor.minesweeper;

import dev.parlor.api.GameInfo;
import dev.parlor.api.Option;
import dev.parlor.api.Preset;
import dev.parlor.api.Texts;
import dev.parlor.minesweeper.rules.FieldText;
import dev.parlor.minesweeper.rules.Keys;
import dev.parlor.minesweeper.rules.Size;

/** The game's name, options, preferences and levels. */
final class Description {
  static final Texts TEXTS = Texts.of(Description.class);

  private static final int MOST_MINES = Size.LONGEST_SIDE * Size.LONGEST_SIDE - 1;

  static final GameInfo INFO =
      GameInfo.of("minesweeper", TEXTS.get("name"))
          .withSummary(TEXTS.get("summary"))
          .withRules(TEXTS.get("rules"))
          .withNotation(TEXTS.get("notation"))
          .withOptions(
              side(Keys.WIDTH),
              side(Keys.HEIGHT),
              Option.number(Keys.MINES, TEXTS.get(Keys.MINES), 10, 0, MOST_MINES),
              flag(Keys.NO_GUESS, true),
              choice(Keys.LOGIC, "medium", "easy", "medium", "hard", "count"),
              choice(Keys.FIRST_CLICK, "safe", "safe", "opening"))
          .withPreferences(
              flag(Keys.LEFT_CHORD, false),
              flag(Keys.QUESTION_MARKS, false),
              character(Keys.BOMB, FieldText.STANDARD.bomb()),
              character(Keys.HIDDEN, FieldText.STANDARD.hidden()),
              character(Keys.BORDER, FieldText.STANDARD.border()))
          .withPresets(
              level("beginner", 5, 5, 3),
              level("normal", 8, 8, 10),
              level("difficult", 10, 10, 20),
              level("small", 9, 9, 10),
              level("intermediate", 16, 16, 40),
              level("expert", 30, 16, 99));

  private Description() {}

  private static Option side(String key) {
    return Option.number(key, TEXTS.get(key), 9, Size.SHORTEST_SIDE, Size.LONGEST_SIDE);
  }

  private static Option flag(String key, boolean on) {
    return Option.flag(key, TEXTS.get(key), on).withHelp(TEXTS.get(key + ".help"));
  }

  private static Option choice(String key, String standard, String... values) {
    Option option = Option.choice(key, TEXTS.get(key), standard).withHelp(TEXTS.get(key + ".help"));
    for (String value : values) {
      option = option.withChoice(value, TEXTS.get(key + "." + value));
    }
    return option;
  }

  private static Option character(String key, char standard) {
    return Option.text(key, TEXTS.get(key), String.valueOf(standard), 1)
        .withHelp(TEXTS.get("character.help"));
  }

  private static Preset level(String id, int width, int height, int mines) {
    return Preset.of(id, TEXTS.get("level." + id, width, height, mines))
        .with(Keys.WIDTH, width)
        .with(Keys.HEIGHT, height)
        .with(Keys.MINES, mines);
  }
}
