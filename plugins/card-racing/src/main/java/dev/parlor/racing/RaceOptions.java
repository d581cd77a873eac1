package dev.parlor.racing;

import dev.parlor.api.GameInfo;
import dev.parlor.api.Option;
import dev.parlor.api.Options;
import dev.parlor.api.Preset;
import dev.parlor.api.Texts;
import dev.parlor.racing.control.RacePreferences;
import dev.parlor.racing.match.RaceMatch;
import dev.parlor.racing.night.Night;
import dev.parlor.racing.night.PlayerList;
import dev.parlor.racing.night.Prices;
import dev.parlor.racing.night.Rival;
import dev.parlor.racing.race.FlipRule;
import dev.parlor.racing.race.Variant;
import java.util.Locale;
import java.util.Optional;

/** What a player can set, and the match that a choice of options makes. */
final class RaceOptions {
  static final Texts TEXTS = Texts.of(RaceOptions.class);

  private static final String SIDE_CARDS = "side-cards";
  private static final String FLIP = "flip";
  private static final String SHOW_SIDES = "show-sides";
  private static final String NIGHT = "night";
  private static final String PLAYERS = "players";
  private static final String RIVALS = "rivals";
  private static final String RACES = "races";
  private static final String CHIPS = "chips";

  static final GameInfo INFO =
      GameInfo.of("card-racing", TEXTS.get("name"))
          .withSummary(TEXTS.get("summary"))
          .withOtherNames(TEXTS.get("otherNames").split(", "))
          .withAuthor("Parlor")
          .withFeatured()
          .withRules(
              TEXTS.get("rules", Night.LEAST_PURSE, Prices.LONGEST_PRICE, Prices.LARGEST_STAKE))
          .withNotation(TEXTS.get("notation"))
          .withSecretDeal()
          .withOptions(
              number(SIDE_CARDS, 5, Variant.FEWEST_SIDE_CARDS, Variant.MOST_SIDE_CARDS),
              flipRules(),
              explained(Option.flag(SHOW_SIDES, label(SHOW_SIDES), false)),
              explained(Option.flag(NIGHT, label(NIGHT), false)),
              explained(Option.text(PLAYERS, label(PLAYERS), "", 400)),
              number(RIVALS, 2, 0, Rival.values().length),
              number(RACES, 5, 1, 50),
              number(CHIPS, 100, Night.LEAST_PURSE, 100_000))
          .withPreferences(RacePreferences.speed(), RacePreferences.large())
          .withPresets(
              single("classic", 5, FlipRule.LAST),
              single("sprint", 3, FlipRule.LAST),
              single("pub", 7, FlipRule.ALL),
              single("steeplechase", 6, FlipRule.LEADER),
              single("flat", 5, FlipRule.NEVER),
              single("marathon", 10, FlipRule.LAST),
              track("night", 5, FlipRule.LAST).with(NIGHT, true).with(SHOW_SIDES, false));

  private RaceOptions() {}

  static Variant variant(Options options) {
    FlipRule rule = FlipRule.valueOf(options.text(FLIP).toUpperCase(Locale.ROOT));
    return new Variant(options.number(SIDE_CARDS), rule, options.flag(SHOW_SIDES));
  }

  static RaceMatch match(Options options) {
    String names = options.text(PLAYERS);
    Optional<Night> night = Optional.empty();
    if (options.flag(NIGHT) || !names.isBlank()) {
      int rivals = options.number(RIVALS);
      night =
          Optional.of(
              PlayerList.newNight(names, rivals, options.number(RACES), options.number(CHIPS)));
    }
    return RaceMatch.of(variant(options), night, options.isKnownDeal());
  }

  private static Option flipRules() {
    Option option = Option.choice(FLIP, label(FLIP), FlipRule.LAST.id());
    for (FlipRule rule : FlipRule.values()) {
      option = option.withChoice(rule.id(), label(FLIP + "." + rule.id()));
    }
    return explained(option);
  }

  private static Option number(String key, int usual, int least, int most) {
    return explained(Option.number(key, label(key), usual, least, most));
  }

  private static Option explained(Option option) {
    return option.withHelp(label(option.key() + ".help"));
  }

  private static String label(String key) {
    return TEXTS.get("option." + key);
  }

  private static Preset single(String id, int sideCards, FlipRule rule) {
    return track(id, sideCards, rule).with(NIGHT, false).with(PLAYERS, "");
  }

  private static Preset track(String id, int sideCards, FlipRule rule) {
    return Preset.of(id, TEXTS.get("preset." + id))
        .with(SIDE_CARDS, sideCards)
        .with(FLIP, rule.id());
  }
}
