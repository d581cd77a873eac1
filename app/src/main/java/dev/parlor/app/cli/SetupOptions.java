package dev.parlor.app.cli;

import dev.parlor.api.CardGame;
import dev.parlor.api.GameInfo;
import dev.parlor.api.Imported;
import dev.parlor.api.InputException;
import dev.parlor.api.Source;
import dev.parlor.app.match.DealReader;
import dev.parlor.app.match.MatchSetup;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeParseException;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The SETUP that {@code open}, {@code play} and {@code deal} share. */
final class SetupOptions {
  @Mixin final RuleOptions rules = new RuleOptions();

  @Option(names = "--seed", paramLabel = "N")
  private @Nullable String seed;

  @Option(names = "--deal", paramLabel = "TEXT|@FILE")
  private @Nullable String deal;

  @Option(names = "--daily", paramLabel = "DATE", arity = "0..1", fallbackValue = "today")
  private @Nullable String daily;

  boolean isEmpty() {
    return !fixesDeal() && rules.isEmpty();
  }

  /** Returns whether it asks for a particular match, and not only for preferences. */
  boolean describesMatch(GameInfo info) {
    return fixesDeal() || rules.setsRules(info);
  }

  private boolean fixesDeal() {
    return seed != null || deal != null || daily != null;
  }

  <S> MatchSetup<S> setup(CardGame<S> game) {
    Map<String, String> values = rules.values(game.info());
    if (daily != null) {
      if (seed != null || deal != null) {
        throw new InputException(CommandContext.TEXTS.get("daily.alone"));
      }
      return MatchSetup.daily(game, date(daily)).with(values);
    }
    MatchSetup<S> setup = deal == null ? MatchSetup.random(game, values) : given(game, deal);
    return seed == null ? setup : setup.withSeed(MatchSetup.readSeed(seed));
  }

  /** A deal's own size outranks a preset, but what was set by name must agree with it. */
  private <S> MatchSetup<S> given(CardGame<S> game, String argument) {
    Source source = Source.ofArgument(argument);
    Imported read =
        DealReader.read(game, game.info().defaults().with(rules.values(game.info())), source);
    for (Map.Entry<String, String> set : rules.explicit(game.info()).entrySet()) {
      read = read.withOption(set.getKey(), set.getValue());
    }
    return MatchSetup.given(game, rules.values(game.info()), read).withNumberFrom(source);
  }

  private static LocalDate date(String typed) {
    try {
      return typed.equalsIgnoreCase("today")
          ? LocalDate.now(ZoneId.systemDefault())
          : LocalDate.parse(typed.strip());
    } catch (DateTimeParseException e) {
      throw new InputException(
          CommandContext.TEXTS.get("daily.bad", InputException.quote(typed)), e);
    }
  }
}
