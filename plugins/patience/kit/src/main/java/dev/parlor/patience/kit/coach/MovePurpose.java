package dev.parlor.patience.kit.coach;

import static dev.parlor.patience.kit.coach.HintWriter.TEXTS;

import dev.parlor.api.cards.Cards;
import dev.parlor.api.table.Move;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Run;
import dev.parlor.api.table.Table;
import dev.parlor.patience.kit.coach.Plan.Aim;
import dev.parlor.patience.kit.play.Piles;
import dev.parlor.patience.kit.play.Play;
import dev.parlor.patience.kit.rules.Build;
import dev.parlor.patience.kit.rules.Extra;
import dev.parlor.patience.kit.rules.Foundations;
import dev.parlor.patience.kit.rules.Group;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.rules.Stock;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/**
 * Finds what the first move of a plan is for: what it achieves by itself, or else which later move
 * needs it. It names only cards that the player has seen, as a plan stops at the first new one.
 */
final class MovePurpose {
  /** A player does not connect a move with one that is further off than this. */
  private static final int FURTHEST = 12;

  private final Play play;
  private final Rules rules;
  private final Plan plan;
  private final Table before;
  private final Table after;
  private List<String> evidence = List.of();

  MovePurpose(Play play, Plan plan) {
    this.play = play;
    this.plan = plan;
    rules = play.rules();
    before = plan.tables().get(0);
    after = plan.tables().get(1);
  }

  static boolean isPair(Rules rules, Pile target) {
    return target.role() != Role.FOUNDATION
        && (rules.foundations() == Foundations.PAIRS_OF_THIRTEEN
            || rules.foundations() == Foundations.TOUCHING_PAIRS);
  }

  /** Returns the piles that the latest purpose spoke of. */
  List<String> evidence() {
    return evidence;
  }

  String ofTap() {
    if (plan.moves().size() == 1) {
      return TEXTS.get(
          plan.aim() == Aim.WIN
              ? "for.win"
              : after.isDealDue() || before.cardsOn(Role.STOCK) == 0
                  ? "tap.redeal"
                  : "tap.newCards");
    }
    for (int i = 1; i < plan.moves().size(); i++) {
      Move later = plan.moves().get(i);
      if (later.run().isPresent()) {
        Run run = later.run().get();
        Pile target = later.target().orElseThrow();
        if (run.source().role() == Role.WASTE || run.source().role() == Role.STOCK) {
          return TEXTS.get(i == 1 ? "tap.brings" : "tap.towards", Cards.name(run.bottom()));
        }
        if (target.role() == Role.WASTE && isPair(rules, target)) {
          return TEXTS.get("tap.partner", Cards.name(target.top()), Cards.name(run.bottom()));
        }
        return TEXTS.get("tap.then", Cards.name(run.bottom()));
      }
    }
    return TEXTS.get("tap.newCards");
  }

  String ofMove() {
    Move move = plan.moves().get(0);
    Run run = move.run().orElseThrow();
    Pile target = move.target().orElseThrow();
    return achievement(0, "for.")
        .or(() -> laterUse(run, target))
        .or(() -> ownUse(run, target))
        .orElseGet(this::nextMilestone);
  }

  /** Returns what a move of the plan achieves, as the text whose key has this beginning. */
  private Optional<String> achievement(int index, String prefix) {
    Table from = plan.tables().get(index);
    Table to = plan.tables().get(index + 1);
    Optional<Run> run = plan.moves().get(index).run();
    if (index == plan.moves().size() - 1 && plan.aim() == Aim.WIN) {
      return Optional.of(TEXTS.get(prefix + "win"));
    }
    if (run.isEmpty()) {
      return Optional.empty();
    }
    if (rules.foundations() == Foundations.FINISHED_SUITS
        && play.cardsToGo(to) < play.cardsToGo(from)) {
      return Optional.of(TEXTS.get(prefix + "suit"));
    }
    for (Pile pile : from.piles()) {
      if (to.pile(pile.name()).faceDown() < pile.faceDown()
          && plan.seen().unseenOn(to) < plan.seen().unseenOn(from)) {
        evidence = List.of(pile.name());
        return Optional.of(
            TEXTS.get(prefix + (Piles.isPlace(pile) ? "turnPlace" : "turn"), pile.label()));
      }
    }
    Pile source = run.get().source();
    Pile target = plan.moves().get(index).target().orElseThrow();
    boolean swapsSpaces = target.role() == Role.TABLEAU && target.isEmpty();
    if (isColumn(source) && to.pile(source.name()).isEmpty() && !swapsSpaces) {
      evidence = List.of(source.name());
      return Optional.of(TEXTS.get(prefix + "empty", source.label()));
    }
    return Optional.empty();
  }

  private boolean isColumn(Pile pile) {
    return pile.role() == Role.TABLEAU
        && !Piles.isPlace(pile)
        && switch (rules.foundations()) {
          case GAPS, ACCORDION, TOUCHING_PAIRS -> false;
          default -> true;
        };
  }

  /** Finds the first later move that takes a card which this one uncovers, or uses its place. */
  private Optional<String> laterUse(Run run, Pile target) {
    String source = run.source().name();
    Set<String> changed = new HashSet<>();
    for (int i = 1; i < Math.min(plan.moves().size(), FURTHEST); i++) {
      Move later = plan.moves().get(i);
      if (later.run().isEmpty()) {
        if (rules.stock() == Stock.DRAW && target.role() != Role.WASTE) {
          continue;
        }
        break;
      }
      Run next = later.run().get();
      Pile from = next.source();
      Pile onto = later.target().orElseThrow();
      String card = Cards.name(next.bottom());
      String use = null;
      if (rules.foundations() == Foundations.ACCORDION) {
        return i == 1
            ? Optional.of(TEXTS.get("for.nextMove", card, Cards.name(onto.top())))
            : Optional.empty();
      } else if (!changed.contains(from.name())
          && (isUncovered(from, source) || isUncoveredPlace(from))) {
        use = TEXTS.get("for.frees", card);
      } else if (isPair(rules, onto)) {
        use = isUncoveredPlace(onto) ? TEXTS.get("for.frees", Cards.name(onto.top())) : null;
      } else if (onto.name().equals(source)
          && !changed.contains(source)
          && onto.role() != Role.CELL) {
        use =
            onto.isEmpty()
                ? TEXTS.get("for.room", card)
                : TEXTS.get("for.uncovers", Cards.name(onto.top()), card);
      } else if (onto.name().equals(target.name())
          && !changed.contains(onto.name())
          && !onto.isEmpty()) {
        boolean home = onto.role() == Role.FOUNDATION || onto.role() == Role.WASTE;
        use = home && !takesInOrder() ? null : TEXTS.get(home ? "for.follow" : "for.place", card);
      }
      if (use != null) {
        evidence =
            before.pile(from.name()).cards().anyMatch(held -> held == next.bottom())
                ? List.of(from.name())
                : List.of();
        return Optional.of(use);
      }
      changed.add(from.name());
      changed.add(onto.name());
    }
    return Optional.empty();
  }

  private boolean isUncovered(Pile pile, String source) {
    return pile.name().equals(source)
        && pile.size() == after.pile(source).size()
        && pile.size() < before.pile(source).size();
  }

  /**
   * Returns whether the first move takes the last card off a place of a pyramid or of the peaks.
   */
  private boolean isUncoveredPlace(Pile pile) {
    return Piles.isCovered(rules, before, pile) && !Piles.isCovered(rules, after, pile);
  }

  /** Returns whether what a foundation takes depends on its top card. */
  private boolean takesInOrder() {
    return switch (rules.foundations()) {
      case OUTRANKED_IN_SUIT, PAIRS_OF_THIRTEEN, ROWS_BY_THREES, OSMOSIS -> false;
      default -> true;
    };
  }

  /** Returns what a move is good for when no later one depends on it. */
  private Optional<String> ownUse(Run run, Pile target) {
    Pile left = after.pile(run.source().name());
    boolean fillsSpace = target.role() == Role.TABLEAU && target.isEmpty();
    Move last = plan.moves().get(plan.moves().size() - 1);
    if (fillsSpace
        && rules.has(Extra.NO_DEAL_WITH_SPACE)
        && plan.aim() == Aim.NEW_CARD
        && last.run().isEmpty()) {
      return Optional.of(TEXTS.get("for.deal"));
    }
    if (run.source().role() == Role.CELL && target.role() != Role.CELL) {
      return Optional.of(TEXTS.get("for.cell"));
    }
    int toGo = play.cardsToGo(after);
    if (toGo < play.cardsToGo(before)) {
      return Optional.of(TEXTS.get("for.fewer", toGo));
    }
    boolean suitRuns =
        rules.foundations() == Foundations.FINISHED_SUITS || rules.group() == Group.SUIT_RUN;
    if (suitRuns && !target.isEmpty() && target.top() == run.bottom() + 1) {
      return Optional.of(
          TEXTS.get("for.run", Cards.suit(run.bottom()).name().toLowerCase(Locale.ROOT)));
    }
    if (rules.build() == Build.FROM_WASTE) {
      return Optional.of(TEXTS.get("for.waits"));
    }
    if (run.source().role() == Role.WASTE || Piles.isReserve(run.source())) {
      return Optional.of(TEXTS.get("for.intoPlay", run.source().label()));
    }
    boolean uncovers =
        isColumn(left) && left.size() > left.faceDown() && left.size() == run.index();
    return uncovers
        ? Optional.of(TEXTS.get("for.shows", Cards.name(left.top())))
        : Optional.empty();
  }

  /** Returns the first thing that a later move of the plan achieves. */
  String nextMilestone() {
    for (int i = 1; i < plan.moves().size(); i++) {
      Optional<String> achieved = achievement(i, "step.");
      if (achieved.isPresent()) {
        return achieved.get();
      }
      Optional<Run> run = plan.moves().get(i).run();
      if (run.isPresent() && play.cardsToGo(plan.tables().get(i + 1)) < play.cardsToGo(before)) {
        return TEXTS.get("step.card", Cards.name(run.get().bottom()));
      }
    }
    return TEXTS.get(plan.aim() == Aim.NEW_CARD ? "for.beforeStock" : "for.order");
  }
}
