package dev.parlor.patience.kit;

import dev.parlor.api.Option;
import dev.parlor.api.Options;
import dev.parlor.patience.kit.rules.Extra;
import dev.parlor.patience.kit.rules.Goal;
import dev.parlor.patience.kit.rules.Group;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.rules.Spaces;
import java.util.Locale;

/**
 * A rule word that a patience lets the player change. Each becomes an option whose default is what
 * the game's {@link Rules} say.
 *
 * @since 1.1
 */
public enum Variation {
  /** {@code draw}: one card at a time, or three. */
  DRAW,
  /** {@code passes}: how often the stock may be gone through. */
  PASSES,
  /** {@code take-back}: {@link Extra#TAKE_BACK}. */
  TAKE_BACK,
  /** {@code kings-only}: {@link Spaces#KING} or {@link Spaces#ANY_CARD}. */
  KINGS_ONLY,
  /** {@code shortcut}: whether a run moves at once when it could have moved piece by piece. */
  SHORTCUT,
  /** {@code move-runs}: {@link Group#RUN} in place of the game's own word. */
  MOVE_RUNS,
  /** {@code face-up}: {@link Extra#ALL_FACE_UP}. */
  FACE_UP,
  /** {@code fill-spaces}: {@link Extra#NO_DEAL_WITH_SPACE}. */
  FILL_SPACES,
  /** {@code lift-by-hand}: {@link Extra#LIFT_BY_HAND}. */
  LIFT_BY_HAND,
  /** {@code wrap}: {@link Extra#WRAP}. */
  WRAP,
  /** {@code nothing-on-king}: {@link Extra#NOTHING_ON_KING}. */
  NOTHING_ON_KING,
  /** {@code stock-in-play}: {@link Extra#STOCK_TOP_IN_PLAY}. */
  STOCK_IN_PLAY,
  /** {@code all-cards}: {@link Goal#ALL_CARDS_HOME} or {@link Goal#TABLEAU_CLEARED}. */
  ALL_CARDS,
  /** {@code aces-apart}: {@link Goal#ACE_IN_EACH_COLUMN} or {@link Goal#ONLY_ACES_LEFT}. */
  ACES_APART,
  /** {@code redeal-when-stuck}: {@link Extra#REDEAL_ONLY_WHEN_STUCK}. */
  REDEAL_WHEN_STUCK,
  /** {@code random-gaps}: {@link Extra#RANDOM_GAPS}. */
  RANDOM_GAPS;

  private static final String ENDLESS = "unlimited";
  private static final int MOST_PASSES = 9;

  private final String key = name().toLowerCase(Locale.ROOT).replace('_', '-');

  /** Returns the option's key, as for a preset. */
  public String key() {
    return key;
  }

  Option option(Rules rules) {
    String label = Patience.TEXTS.get(key);
    Option option;
    if (this == DRAW) {
      option = choice(String.valueOf(rules.draw()), "1", "3");
    } else if (this != PASSES) {
      option = Option.flag(key, label, holdsIn(rules));
    } else if (rules.passes() == Rules.UNLIMITED) {
      option = choice(ENDLESS, "1", "2", "3");
    } else {
      option = Option.number(key, label, rules.passes(), 1, Math.max(MOST_PASSES, rules.passes()));
    }
    return option.withHelp(Patience.TEXTS.get(key + ".help"));
  }

  private Option choice(String usual, String... others) {
    Option option = Option.choice(key, Patience.TEXTS.get(key), usual);
    String label = usual.equals(ENDLESS) ? "passes.unlimited" : key + ".count";
    option = option.withChoice(usual, Patience.TEXTS.get(label, usual));
    for (String value : others) {
      option = option.withChoice(value, Patience.TEXTS.get(key + ".count", value));
    }
    return option;
  }

  private boolean holdsIn(Rules rules) {
    return switch (this) {
      case KINGS_ONLY -> rules.spaces() == Spaces.KING;
      case SHORTCUT ->
          rules.group() == Group.RUN_BY_FREE_SPACE
              || rules.group() == Group.SUIT_RUNS_BY_FREE_SPACE;
      case MOVE_RUNS -> rules.group() == Group.RUN;
      case ALL_CARDS -> rules.goal() == Goal.ALL_CARDS_HOME;
      case ACES_APART -> rules.goal() == Goal.ACE_IN_EACH_COLUMN;
      default -> rules.has(extra());
    };
  }

  private Extra extra() {
    return switch (this) {
      case FACE_UP -> Extra.ALL_FACE_UP;
      case FILL_SPACES -> Extra.NO_DEAL_WITH_SPACE;
      case STOCK_IN_PLAY -> Extra.STOCK_TOP_IN_PLAY;
      case REDEAL_WHEN_STUCK -> Extra.REDEAL_ONLY_WHEN_STUCK;
      default -> Extra.valueOf(name());
    };
  }

  Rules applied(Rules rules, Options options) {
    if (this == DRAW) {
      return rules.draw(options.number(key));
    }
    if (this == PASSES) {
      return rules.passes(
          options.text(key).equals(ENDLESS) ? Rules.UNLIMITED : options.number(key));
    }
    boolean on = options.flag(key);
    return on == holdsIn(rules) ? rules : switched(rules, on);
  }

  private Rules switched(Rules rules, boolean on) {
    return switch (this) {
      case KINGS_ONLY -> rules.spaces(on ? Spaces.KING : Spaces.ANY_CARD);
      case SHORTCUT ->
          rules.group(
              switch (rules.group()) {
                case SUIT_RUN -> Group.SUIT_RUNS_BY_FREE_SPACE;
                case SUIT_RUNS_BY_FREE_SPACE -> Group.SUIT_RUN;
                default -> on ? Group.RUN_BY_FREE_SPACE : Group.ONE_CARD;
              });
      case MOVE_RUNS -> rules.group(on ? Group.RUN : Group.ONE_CARD);
      case ALL_CARDS -> rules.goal(on ? Goal.ALL_CARDS_HOME : Goal.TABLEAU_CLEARED);
      case ACES_APART -> rules.goal(on ? Goal.ACE_IN_EACH_COLUMN : Goal.ONLY_ACES_LEFT);
      default -> rules.with(extra(), on);
    };
  }
}
