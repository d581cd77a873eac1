package dev.parlor.minesweeper;

import dev.parlor.api.GameInfo;
import dev.parlor.api.Option;
import dev.parlor.api.Preset;
import dev.parlor.api.Texts;
import dev.parlor.minesweeper.rules.FieldText;
import dev.parlor.minesweeper.rules.OptionKeys;
import dev.parlor.minesweeper.rules.Size;

/** The game's name, options, preferences and levels. */
final class MinesweeperOptions {
  static final Texts TEXTS = Texts.of(MinesweeperOptions.class);

  private static final int MOST_MINES = Size.LONGEST_SIDE * Size.LONGEST_SIDE - 1;

  static final GameInfo INFO =
      GameInfo.of("minesweeper", TEXTS.get("name"))
          .withSummary(TEXTS.get("summary"))
          .withOtherNames(TEXTS.get("otherNames").split(", "))
          .withAuthor("Parlor")
          .withFeatured()
          .withRules(TEXTS.get("rules"))
          .withNotation(TEXTS.get("notation"))
          .withOptions(
              side(OptionKeys.WIDTH),
              side(OptionKeys.HEIGHT),
              Option.number(OptionKeys.MINES, TEXTS.get(OptionKeys.MINES), 10, 0, MOST_MINES),
              flag(OptionKeys.NO_GUESS, true),
              choice(OptionKeys.LOGIC, "medium", "easy", "medium", "hard", "count"),
              choice(OptionKeys.FIRST_CLICK, "safe", "safe", "opening"))
          .withPreferences(
              flag(OptionKeys.LEFT_CHORD, true),
              flag(OptionKeys.SWAP_BUTTONS, false),
              flag(OptionKeys.QUESTION_MARKS, false),
              character(OptionKeys.BOMB, FieldText.STANDARD.bomb()),
              character(OptionKeys.HIDDEN, FieldText.STANDARD.hidden()),
              character(OptionKeys.BORDER, FieldText.STANDARD.border()))
          .withPresets(
              level("beginner", 5, 5, 3),
              level("normal", 8, 8, 10),
              level("small", 9, 9, 10),
              level("difficult", 10, 10, 20),
              level("intermediate", 16, 16, 40),
              level("expert", 30, 16, 99));

  private MinesweeperOptions() {}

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
        .with(OptionKeys.WIDTH, width)
        .with(OptionKeys.HEIGHT, height)
        .with(OptionKeys.MINES, mines);
  }
}
