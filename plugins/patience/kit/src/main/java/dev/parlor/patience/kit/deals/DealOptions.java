package dev.parlor.patience.kit.deals;

import dev.parlor.api.GameInfo;
import dev.parlor.api.Option;
import dev.parlor.api.Preset;
import dev.parlor.api.Texts;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.rules.Stock;
import java.util.ArrayList;
import java.util.List;

/**
 * The options that choose a deal.
 *
 * @since 1.1
 */
public final class DealOptions {
  /** The key of the flag for deals that are proven winnable. */
  public static final String WINNABLE = "winnable";

  static final Texts TEXTS = Texts.of(DealOptions.class);
  static final String DIFFICULTY = "difficulty";
  static final String ANY = "any";

  private static final List<String> GRADES = List.of("easy", "medium", "hard");

  private DealOptions() {}

  /** Returns whether a game's deals are left unproven, as chance has a say after the deal. */
  public static boolean hasShuffledRedeal(Rules rules) {
    return rules.stock() == Stock.REDEAL_SHUFFLED && rules.passes() > 1;
  }

  /** Returns the flag for deals that are proven winnable, which every patience has. */
  public static Option winnable(Rules rules, boolean byDefault) {
    boolean unproven = hasShuffledRedeal(rules);
    return Option.flag(WINNABLE, TEXTS.get(WINNABLE), byDefault && !unproven)
        .withHelp(TEXTS.get(unproven ? "winnable.unproven" : "winnable.help"));
  }

  /** Returns a game's rules page, with a last paragraph if its deals are left unproven. */
  public static String withNote(Rules rules, String page) {
    return hasShuffledRedeal(rules) ? page + "\n\n" + TEXTS.get("unproven") : page;
  }

  /** Returns a game's info with easy, medium and hard deals, as an option and as presets. */
  public static GameInfo withDifficulty(GameInfo info) {
    Option option =
        Option.choice(DIFFICULTY, TEXTS.get(DIFFICULTY), ANY).withChoice(ANY, TEXTS.get(ANY));
    List<Preset> presets = new ArrayList<>(info.presets());
    if (presets.isEmpty()) {
      presets.add(preset("classic", ANY));
    }
    for (String grade : GRADES) {
      option = option.withChoice(grade, TEXTS.get(grade));
      presets.add(preset(grade, grade));
    }
    presets.add(preset("random", ANY).with(WINNABLE, false));
    List<Option> options = new ArrayList<>(info.options());
    options.add(option.withHelp(TEXTS.get("difficulty.help")));
    return info.withOptions(options.toArray(new Option[0]))
        .withPresets(presets.toArray(new Preset[0]));
  }

  private static Preset preset(String id, String grade) {
    return Preset.of(id, TEXTS.get(id)).with(WINNABLE, true).with(DIFFICULTY, grade);
  }
}
