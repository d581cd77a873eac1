package dev.parlor.minesweeper.coach;

import static dev.parlor.minesweeper.coach.ProofText.TEXTS;

import dev.parlor.api.Coach;
import dev.parlor.api.Hint;
import dev.parlor.api.History;
import dev.parlor.api.Judgement;
import dev.parlor.api.Progress;
import dev.parlor.api.Status;
import dev.parlor.api.Step;
import dev.parlor.minesweeper.engine.Advice;
import dev.parlor.minesweeper.engine.Deduction;
import dev.parlor.minesweeper.rules.Action;
import dev.parlor.minesweeper.rules.CellMove;
import dev.parlor.minesweeper.rules.Cover;
import dev.parlor.minesweeper.rules.Field;
import dev.parlor.minesweeper.rules.OptionKeys;
import dev.parlor.minesweeper.rules.Size;
import java.util.List;
import java.util.Optional;

/**
 * Gives, in this order: a wrong flag, the simplest deduction, or the best guess.
 *
 * <p>Following the hints never loops. A flag is put only on a proved mine, and taken only off a
 * cell that is proved safe or is the best guess, which no proved mine can be.
 */
public final class MineCoach implements Coach<Field> {
  @Override
  public Hint hint(History<Field> history, Progress progress) {
    Field field = history.current();
    if (field.status() != Status.PLAYING) {
      return Hint.none(TEXTS.get("ended"));
    }
    if (!field.hasBegun() && (!field.isDealt() || field.start() != Size.NOWHERE)) {
      return firstClick(field);
    }
    ProvenCells proven = new ProvenCells(field, progress);
    int wrong = proven.flagged(proven.proved().safe()).nextSetBit(0);
    if (wrong >= 0) {
      return proven.claim(Action.FLAG, wrong, TEXTS.get("wrongFlag", field.size().name(wrong)));
    }
    int near = lastMove(history).map(move -> move.cell(field.size())).orElse(field.size().centre());
    return proven
        .simplest(near)
        .map(proof -> deduced(proof, field.size()))
        .orElseGet(() -> advised(field, Advice.of(proven.position(), progress)));
  }

  @Override
  public Optional<Judgement> judge(History<Field> history, Progress progress) {
    int steps = history.steps().size();
    if (steps == 0 || history.steps().get(steps - 1).isDeal()) {
      return Optional.empty();
    }
    Field before = history.states().get(steps - 1);
    return lastMove(history)
        .flatMap(move -> MoveJudge.on(before, move, history.current(), progress))
        .map(MoveJudge.Verdict::judgement);
  }

  private static Optional<CellMove> lastMove(History<Field> history) {
    List<Step> steps = history.steps();
    for (int i = steps.size() - 1; i >= 0; i--) {
      if (!steps.get(i).isDeal()) {
        return CellMove.parse(steps.get(i).text());
      }
    }
    return Optional.empty();
  }

  private static Hint firstClick(Field field) {
    if (field.isDealt()) {
      return opening(field, field.start(), Evidence.SAFE, TEXTS.get("first.marked"));
    }
    boolean opensArea =
        field.options().flag(OptionKeys.NO_GUESS)
            || field.options().text(OptionKeys.FIRST_CLICK).equals("opening");
    return opensArea
        ? opening(field, field.size().centre(), Evidence.SAFE, TEXTS.get("first.middle"))
        : opening(field, 0, Evidence.SAFE, TEXTS.get("first.corner"));
  }

  private static Hint deduced(Deduction proof, Size size) {
    CellMove move =
        proof.safe().isEmpty()
            ? CellMove.of(Action.FLAG, size, proof.mines().get(0))
            : CellMove.of(Action.OPEN, size, proof.safe().get(0));
    return Hint.of(move.toString(), ProofText.of(proof, size))
        .withEvidence(Evidence.of(proof, size));
  }

  private static Hint advised(Field field, Advice advice) {
    if (advice instanceof Advice.Guess guess) {
      String reason =
          TEXTS.get(
              guess.exact() ? "guess" : "guess.rough",
              field.size().name(guess.cell()),
              ProofText.percent(guess.risk()));
      return opening(field, guess.cell(), Evidence.GUESS, reason);
    }
    if (advice instanceof Advice.Safe safe) {
      int cell = safe.cells().get(0);
      return opening(field, cell, Evidence.SAFE, TEXTS.get("safe", field.size().name(cell)));
    }
    throw new IllegalStateException("A game in play has a safe cell left, but got " + advice);
  }

  private static Hint opening(Field field, int cell, Evidence part, String reason) {
    boolean flagged = field.cover(cell) == Cover.FLAG;
    CellMove move = CellMove.of(flagged ? Action.FLAG : Action.OPEN, field.size(), cell);
    return Hint.of(move.toString(), flagged ? TEXTS.get("unflag", reason) : reason)
        .withEvidence(List.of(part.at(field.size(), cell)));
  }
}
