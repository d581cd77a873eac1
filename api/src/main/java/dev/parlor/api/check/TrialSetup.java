package dev.parlor.api.check;

import dev.parlor.api.CardGame;
import dev.parlor.api.GameInfo;
import dev.parlor.api.InputException;
import dev.parlor.api.Option;
import dev.parlor.api.Options;
import dev.parlor.api.Preset;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * How one random game is set up.
 *
 * @param changes the options that differ from the defaults
 * @param randomComputer whether random legal moves stand in for a slow computer player
 */
record TrialSetup(Map<String, String> changes, long seed, boolean randomComputer) {

  TrialSetup(Map<String, String> changes, long seed) {
    this(changes, seed, false);
  }

  /** The deal is known, as it is when {@code parlor play} is given a seed. */
  Options options(GameInfo info) {
    return info.defaults().with(changes).withKnownDeal(true);
  }

  /** Returns the defaults, each preset, and each other value of a flag or choice that can start. */
  static List<Map<String, String>> variants(CardGame<?> game) {
    GameInfo info = game.info();
    Set<Map<String, String>> variants = new LinkedHashSet<>(List.of(Map.of()));
    for (Preset preset : info.presets()) {
      variants.add(changes(info, preset.values()));
    }
    for (Option option : info.options()) {
      Collection<String> values =
          option.isFlag() ? List.of("true", "false") : option.choices().keySet();
      for (String value : values) {
        Map<String, String> changes = changes(info, Map.of(option.key(), value));
        if (!isRefused(game, info.defaults().with(changes))) {
          variants.add(changes);
        }
      }
    }
    return List.copyOf(variants);
  }

  private static Map<String, String> changes(GameInfo info, Map<String, String> values) {
    Map<String, String> changes = new LinkedHashMap<>(values);
    changes.entrySet().removeAll(info.defaults().values().entrySet());
    return Collections.unmodifiableMap(changes);
  }

  private static boolean isRefused(CardGame<?> game, Options options) {
    try {
      game.start(options);
      return false;
    } catch (RuntimeException e) {
      // Anything but a refusal is a crash, which the games with these options will report.
      return e instanceof InputException;
    }
  }
}
