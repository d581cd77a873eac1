package dev.parlor.patience.kit.coach;

import dev.parlor.api.Hint;
import dev.parlor.api.Texts;
import dev.parlor.api.cards.Cards;
import dev.parlor.api.table.Move;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Run;
import dev.parlor.api.table.Table;
import dev.parlor.patience.kit.coach.Plan.Aim;
import dev.parlor.patience.kit.play.Piles;
import dev.parlor.patience.kit.play.Play;
import dev.parlor.patience.kit.rules.Foundations;
import dev.parlor.patience.kit.rules.Rules;

/** Turns the first move of a plan into a hint: what to do, and then what it is for. */
final class HintWriter {
  static final Texts TEXTS = Texts.of(HintWriter.class);

  private final Rules rules;
  private final Plan plan;
  private final Move move;
  private final Table before;
  private final MovePurpose purpose;

  HintWriter(Play play, Plan plan) {
    this.plan = plan;
    rules = play.rules();
    move = plan.moves().get(0);
    before = plan.tables().get(0);
    purpose = new MovePurpose(play, plan);
  }

  Hint hint() {
    String sentence =
        move.run().isPresent()
            ? TEXTS.get(
                "hint", action(move.run().get(), move.target().orElseThrow()), purpose.ofMove())
            : ofTap();
    if (plan.aim() == Aim.IMPROVEMENT_OF_LOST_GAME) {
      sentence = TEXTS.get("hint.lost", sentence);
    }
    return Hint.of(move.text(), sentence).withEvidence(purpose.evidence());
  }

  private String action(Run run, Pile target) {
    String card = Cards.name(run.bottom());
    if (MovePurpose.isPair(rules, target)) {
      return TEXTS.get("do.pair", card, Cards.name(target.top()));
    }
    if (target.role() == Role.FOUNDATION || target.role() == Role.WASTE) {
      return switch (rules.foundations()) {
        case UP_OR_DOWN, UP_OR_DOWN_ON_WASTE -> TEXTS.get("do.play", card);
        case OUTRANKED_IN_SUIT, PAIRS_OF_THIRTEEN, ROWS_BY_THREES -> TEXTS.get("do.discard", card);
        default -> TEXTS.get("do.home", card);
      };
    }
    String cards = run.size() == 1 ? card : TEXTS.get("cards", card, run.size() - 1);
    if (!target.isEmpty()) {
      boolean back = run.source().role() == Role.FOUNDATION;
      return TEXTS.get(back ? "do.back" : "do.onto", cards, Cards.name(target.top()));
    }
    if (target.role() == Role.CELL) {
      return TEXTS.get("do.cell", cards);
    }
    boolean gap = rules.foundations() == Foundations.GAPS || Piles.isPlace(target);
    return TEXTS.get(gap ? "do.gap" : "do.space", cards);
  }

  private String ofTap() {
    if (move.target().filter(pile -> pile.role() == Role.STOCK).isEmpty()) {
      // A button or a tap that a game adds in code of its own.
      return TEXTS.get("hint", TEXTS.get("do.other", move.text()), purpose.nextMilestone());
    }
    boolean spent = before.cardsOn(Role.STOCK) == 0;
    String action =
        TEXTS.get(
            switch (rules.stock()) {
              case NONE, DRAW, DRAW_WHEN_PLAYED -> spent ? "do.turnOver" : "do.draw";
              case ROW -> "do.row";
              case CLOSE_UP -> "do.closeUp";
              case REDEAL_IN_ORDER, REDEAL_BY_PATTERN, REDEAL_SHUFFLED -> "do.redeal";
            });
    return TEXTS.get("hint", action, purpose.ofTap());
  }
}
