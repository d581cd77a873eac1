package dev.parlor.patience.kit;

import dev.parlor.api.GameInfo;
import dev.parlor.api.Option;
import dev.parlor.patience.kit.deals.DealOptions;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.text.NotationText;
import dev.parlor.patience.kit.text.RulesText;
import java.util.ArrayList;
import java.util.List;

/** Completes what a game says about itself with what follows from its rule words. */
final class PatienceInfo {
  private PatienceInfo() {}

  static GameInfo of(Patience game, GameInfo about, Rules rules, List<Variation> variations) {
    List<Option> options = new ArrayList<>(about.options());
    for (Variation variation : variations) {
      addUnlessDeclared(options, variation.option(rules));
    }
    addUnlessDeclared(options, DealOptions.winnable(rules, game.isWinnableByDefault()));
    GameInfo info = about.withOptions(options.toArray(new Option[0]));
    return (game.isWinnableByDefault() ? info : info.withSuggested(DealOptions.WINNABLE, "true"))
        .withNotation(about.notation().isEmpty() ? NotationText.of(rules) : about.notation())
        .withRules(
            () ->
                DealOptions.withNote(
                    rules,
                    RulesText.of(
                        game.rules(game.info().defaults()), game.ownRules(), about.rules())));
  }

  private static void addUnlessDeclared(List<Option> options, Option option) {
    for (Option declared : options) {
      if (declared.key().equals(option.key())) {
        return;
      }
    }
    options.add(option);
  }
}
