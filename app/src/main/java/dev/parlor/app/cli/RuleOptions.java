package dev.parlor.app.cli;

import dev.parlor.api.GameInfo;
import dev.parlor.api.InputException;
import dev.parlor.api.Option;
import dev.parlor.app.match.MatchSetup;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** {@code --preset} and {@code --set}. The latter sets a game's preferences too, for this run. */
final class RuleOptions {
  @CommandLine.Option(names = "--preset", paramLabel = "NAME")
  private @Nullable String preset;

  @CommandLine.Option(names = "--set", paramLabel = "KEY=VALUE")
  private List<String> settings = new ArrayList<>();

  /** Returns whether anything that makes a match was given. */
  boolean setsRules(GameInfo info) {
    return preset != null || !explicit(info).isEmpty();
  }

  boolean isEmpty() {
    return preset == null && settings.isEmpty();
  }

  /** Returns the preset's values, overridden by those that were set. */
  Map<String, String> values(GameInfo info) {
    Map<String, String> values = new LinkedHashMap<>();
    if (preset != null) {
      values.putAll(MatchSetup.preset(info, preset).values());
    }
    values.putAll(explicit(info));
    return values;
  }

  Map<String, String> explicit(GameInfo info) {
    Map<String, String> values = pairs();
    values.keySet().removeAll(preferences(info).keySet());
    return values;
  }

  Map<String, String> preferences(GameInfo info) {
    Map<String, String> values = pairs();
    values.keySet().retainAll(info.preferences().stream().map(Option::key).toList());
    return values;
  }

  private Map<String, String> pairs() {
    Map<String, String> pairs = new LinkedHashMap<>();
    for (String setting : settings) {
      String[] sides = setting.split("=", 2);
      if (sides.length < 2) {
        throw new InputException(
            CommandContext.TEXTS.get("set.bad", InputException.quote(setting)));
      }
      pairs.put(sides[0].strip().toLowerCase(Locale.ROOT), sides[1]);
    }
    return pairs;
  }
}
