package dev.parlor.minesweeper.coach;

import static dev.parlor.minesweeper.coach.ProofText.TEXTS;

import dev.parlor.api.Hint;
import dev.parlor.api.Judgement;
import dev.parlor.api.Progress;
import dev.parlor.api.Status;
import dev.parlor.minesweeper.engine.Odds;
import dev.parlor.minesweeper.rules.Action;
import dev.parlor.minesweeper.rules.CellMove;
import dev.parlor.minesweeper.rules.Field;
import dev.parlor.minesweeper.rules.Size;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Judges a move by what could be known before it: a blunder, a needless guess or a forced one. */
final class MoveJudge {
  private final Field before;
  private final Size size;
  private final ProvenCells proven;
  private final Progress progress;

  private MoveJudge(Field before, Progress progress) {
    this.before = before;
    this.progress = progress;
    size = before.size();
    proven = new ProvenCells(before, progress);
  }

  /** Returns nothing for a move that risked nothing. */
  static Optional<Judgement> on(Field before, CellMove move, Field after, Progress progress) {
    int cell = move.cell(before.size());
    if (!before.isDealt() || (cell == before.start() && !before.hasBegun())) {
      return Optional.empty();
    }
    int[] opened =
        switch (move.action()) {
          case OPEN -> new int[] {cell};
          case CHORD -> before.chorded(cell);
          case FLAG, MARK -> new int[0];
        };
    if (Arrays.stream(opened).allMatch(other -> isPlainlySafe(before, other))) {
      return Optional.empty();
    }
    return new MoveJudge(before, progress).judge(opened, after.status() == Status.LOST);
  }

  /** Settles most moves of a review from the cells nearby, without solving the whole board. */
  private static boolean isPlainlySafe(Field field, int cell) {
    for (int clue : field.size().around(cell)) {
      if (field.isOpen(clue)
          && field.number(clue)
              == Arrays.stream(hiddenAround(field, clue))
                  .filter(other -> other != cell && isPlainlyMine(field, other))
                  .count()) {
        return true;
      }
    }
    return false;
  }

  private static boolean isPlainlyMine(Field field, int cell) {
    return Arrays.stream(field.size().around(cell))
        .anyMatch(
            clue -> field.isOpen(clue) && field.number(clue) == hiddenAround(field, clue).length);
  }

  private static int[] hiddenAround(Field field, int cell) {
    return Arrays.stream(field.size().around(cell)).filter(other -> !field.isOpen(other)).toArray();
  }

  private Optional<Judgement> judge(int[] opened, boolean lost) {
    for (int cell : opened) {
      if (proven.proved().mines().get(cell)) {
        String claim = TEXTS.get("verdict.mine", size.name(cell));
        return Optional.of(Judgement.mistake(proven.claim(Action.FLAG, cell, claim)));
      }
    }
    // Of the cells that a fatal chord opened, the one to speak of is the one that blew up.
    return Arrays.stream(opened)
        .filter(cell -> lost ? before.layout().isMine(cell) : !proven.proved().safe().get(cell))
        .boxed()
        .findFirst()
        .map(this::guessed);
  }

  private Judgement guessed(int cell) {
    if (!before.hasBegun() && before.start() != Size.NOWHERE) {
      int start = before.start();
      String move = CellMove.of(proven.towardsOpening(start), size, start).toString();
      return Judgement.mistake(
          Hint.of(move, TEXTS.get("verdict.start", size.name(start)))
              .withEvidence(List.of(Evidence.SAFE.at(size, start))));
    }
    BitSet safe = proven.proved().safe();
    if (!safe.isEmpty()) {
      // A cell that the player could have seen at a glance teaches more than a nearer, hard one.
      Comparator<Integer> plainFirst =
          Comparator.comparing((Integer other) -> !isPlainlySafe(before, other))
              .thenComparingInt(other -> distance(other, cell));
      int shown = safe.stream().boxed().min(plainFirst).orElseThrow();
      String claim = TEXTS.get("verdict.needless", size.name(cell), size.name(shown));
      return Judgement.mistake(proven.claim(proven.towardsOpening(shown), shown, claim));
    }
    if (!(Odds.of(proven.position(), progress) instanceof Odds.Exact odds)) {
      return Judgement.fair(TEXTS.get("verdict.unknown", size.name(cell)));
    }
    int safest = cell;
    for (int other = 0; other < size.cells(); other++) {
      if (!before.isOpen(other) && odds.chance(other) < odds.chance(safest)) {
        safest = other;
      }
    }
    int risk = ProofText.percent(odds.chance(cell));
    int least = ProofText.percent(odds.chance(safest));
    String key = least < risk ? "verdict.forced.risky" : "verdict.forced";
    return Judgement.fair(TEXTS.get(key, size.name(cell), risk, size.name(safest), least));
  }

  private int distance(int one, int other) {
    return Math.abs(size.x(one) - size.x(other)) + Math.abs(size.y(one) - size.y(other));
  }
}
