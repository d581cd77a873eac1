package dev.parlor.racing;

import static dev.parlor.racing.RaceOptions.TEXTS;

import dev.parlor.api.InputException;
import dev.parlor.api.Options;
import dev.parlor.api.Preset;
import dev.parlor.api.Rng;
import dev.parlor.api.Source;
import dev.parlor.api.Tool;
import dev.parlor.api.cards.Decks;
import dev.parlor.racing.odds.Chances;
import dev.parlor.racing.odds.RaceOdds;
import dev.parlor.racing.race.Race;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Prints the chances after each round of a given deal. */
final class OddsTool implements Tool {
  private static final int DECIMALS = 10;
  private static final int MOST_DEAL_BYTES = 1 << 20;

  @Override
  public String name() {
    return "odds";
  }

  @Override
  public String usage() {
    return TEXTS.get("tool.usage");
  }

  @Override
  public void run(Call call) {
    Map<String, List<String>> given = byFlag(call.arguments());
    List<String> deals = given.getOrDefault("--deal", List.of());
    if (deals.size() != 1) {
      throw new InputException(TEXTS.get("tool.deal", usage()));
    }
    Source source = Source.ofArgument(deals.get(0));
    if (source.isBinary() || source.size() > MOST_DEAL_BYTES) {
      throw new InputException(TEXTS.get(source.isBinary() ? "tool.binary" : "tool.large"));
    }
    int[] deck = Race.findDeck(source.text());
    Options options = RaceOptions.INFO.defaults();
    for (String preset : given.getOrDefault("--preset", List.of())) {
      options = options.with(preset(preset).values());
    }
    for (String setting : given.getOrDefault("--set", List.of())) {
      String[] sides = setting.split("=", 2);
      if (sides.length < 2) {
        throw new InputException(TEXTS.get("tool.set", InputException.quote(setting)));
      }
      options = options.with(sides[0], sides[1]);
    }
    Rng rng = Rng.of(seed(given.getOrDefault("--seed", List.of("0")).get(0)));
    Race race =
        Race.of(RaceOptions.variant(options), deck).withReshuffle(Decks.shuffled(Race.deck(), rng));
    List<Chances> odds = RaceOdds.along(race, call.progress());
    for (int round = 1; round < odds.size(); round++) {
      call.out().println(round + "\t" + odds.get(round).format(DECIMALS, "\t"));
    }
  }

  private Map<String, List<String>> byFlag(List<String> arguments) {
    Map<String, List<String>> given = new LinkedHashMap<>();
    for (Iterator<String> rest = arguments.iterator(); rest.hasNext(); ) {
      String[] joined = rest.next().split("=", 2);
      String flag = joined[0];
      if (!List.of("--deal", "--preset", "--set", "--seed").contains(flag)) {
        throw new InputException(TEXTS.get("tool.unknown", InputException.quote(flag), usage()));
      }
      if (joined.length == 1 && !rest.hasNext()) {
        throw new InputException(TEXTS.get("tool.value", flag));
      }
      String value = joined.length == 2 ? joined[1] : rest.next();
      given.computeIfAbsent(flag, unused -> new ArrayList<>()).add(value);
    }
    return given;
  }

  private static Preset preset(String typed) {
    List<Preset> presets = RaceOptions.INFO.presets();
    for (Preset preset : presets) {
      if (preset.id().equalsIgnoreCase(typed.strip())) {
        return preset;
      }
    }
    String known = presets.stream().map(Preset::id).collect(Collectors.joining(", "));
    throw new InputException(TEXTS.get("tool.preset", InputException.quote(typed), known));
  }

  private static long seed(String typed) {
    try {
      return Long.parseLong(typed.strip());
    } catch (NumberFormatException e) {
      throw new InputException(TEXTS.get("tool.seed", InputException.quote(typed)), e);
    }
  }
}
