package dev.parlor.app.stats;

import dev.parlor.api.GameInfo;
import dev.parlor.api.Option;
import dev.parlor.api.Options;
import dev.parlor.api.Preset;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;

/**
 * The options under which matches can be compared.
 *
 * @param label a name for players: a preset, and whatever else is not the default
 */
public record RuleSet(Map<String, String> values, String label) {

  /** Returns the rule set of a match's options. */
  public static RuleSet of(GameInfo info, Options options) {
    return of(Optional.of(info), options.values());
  }

  /** Returns the rule set of a result. Its game may be gone, or have more options by now. */
  public static RuleSet of(Optional<GameInfo> game, Result result) {
    return of(game, Result.unpack(result.rules()));
  }

  private static RuleSet of(Optional<GameInfo> game, Map<String, String> stored) {
    if (game.isEmpty()) {
      return new RuleSet(
          stored, stored.isEmpty() ? ResultsFile.TEXTS.get("standard") : Result.pack(stored));
    }
    Map<String, String> values = new LinkedHashMap<>();
    for (Option option : game.get().options()) {
      values.put(option.key(), stored.getOrDefault(option.key(), option.valueWhenAbsent()));
    }
    return new RuleSet(Collections.unmodifiableMap(values), label(game.get(), values));
  }

  private static String label(GameInfo info, Map<String, String> values) {
    Optional<Preset> preset =
        info.presets().stream()
            .filter(named -> values.entrySet().containsAll(named.values().entrySet()))
            .reduce((a, b) -> b.values().size() > a.values().size() ? b : a);
    StringJoiner label = new StringJoiner(", ").setEmptyValue(ResultsFile.TEXTS.get("standard"));
    preset.ifPresent(named -> label.add(named.label()));
    for (Option option : info.options()) {
      String value = values.getOrDefault(option.key(), option.defaultValue());
      boolean inPreset = preset.filter(p -> p.values().containsKey(option.key())).isPresent();
      if (!inPreset && !value.equals(option.defaultValue())) {
        String shown =
            option.isFlag()
                ? ResultsFile.TEXTS.get("flag." + Boolean.parseBoolean(value))
                : option.choices().getOrDefault(value, value);
        label.add(option.label() + ": " + shown);
      }
    }
    return label.toString();
  }
}
