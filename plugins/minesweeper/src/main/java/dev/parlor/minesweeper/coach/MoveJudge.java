package dev.parlor.minesweeper.coach;

import static dev.parlor.minesweeper.coach.ProofText.TEXTS;

import dev.parlor.api.Hint;
import dev.parlor.api.Judgement;
import dev.parlor.api.Progress;
import dev.parlor.api.Status;
import dev.parlor.minesweeper.engine.Odds;
import dev.parlor.minesweeper.rules.Action;
import dev.parlor.minesweeper.rules.CellLook;
import dev.parlor.minesweeper.rules.CellMove;
import dev.parlor.minesweeper.rules.Cover;
import dev.parlor.minesweeper.rules.Field;
import dev.parlor.minesweeper.rules.Size;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Judges a move by what could be known before it: a blunder, a needless guess or a forced one. */
public final class MoveJudge {
  /** A remark, whose evidence is every cell that it names. */
  record Verdict(Hint remark, boolean mistake) {
    Judgement judgement() {
      return mistake ? Judgement.mistake(remark) : Judgement.fair(remark.reason());
    }
  }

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

  /** Returns the cells that the verdict on a lost field names, to be marked on that field. */
  public static Map<Integer, Evidence> marksOnLoss(Field lost, Progress progress) {
    Map<Integer, Evidence> marks = new HashMap<>();
    lost.fatalMove()
        .flatMap(fatal -> on(fatal.before(), fatal.move(), lost, progress))
        .ifPresent(verdict -> marks.putAll(Evidence.read(verdict.remark(), lost.size())));
    // A tick or a cross would hide the mine or the wrong flag that the lost field shows.
    marks.replaceAll(
        (cell, role) ->
            role == Evidence.MINE || CellLook.of(lost, cell) == CellLook.WRONG_FLAG
                ? Evidence.NAMED
                : role);
    return marks;
  }

  /** Returns nothing for a move that risked nothing. */
  static Optional<Verdict> on(Field before, CellMove move, Field after, Progress progress) {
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
    MoveJudge judge = new MoveJudge(before, progress);
    boolean lost = after.status() == Status.LOST;
    return lost && move.action() == Action.CHORD
        ? Optional.of(judge.wrongFlag(cell, opened))
        : judge.judge(opened, lost);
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

  /** A chord can only hit a mine if a flag beside its number is wrong. */
  private Verdict wrongFlag(int number, int[] opened) {
    BitSet safe = proven.proved().safe();
    int flag =
        Arrays.stream(size.around(number))
            .filter(cell -> before.cover(cell) == Cover.FLAG && !before.layout().isMine(cell))
            .boxed()
            .max(Comparator.comparing(safe::get))
            .orElseThrow();
    int mine = Arrays.stream(opened).filter(before.layout()::isMine).findFirst().orElseThrow();
    String claim = TEXTS.get("verdict.chord", size.name(flag), size.name(number), size.name(mine));
    String unflag = CellMove.of(Action.FLAG, size, flag).toString();
    Hint remark =
        safe.get(flag)
            ? proven.claim(Action.FLAG, flag, claim)
            : Hint.of(unflag, TEXTS.get("verdict.chord.unproved", claim));
    return new Verdict(naming(remark, flag, number, mine), true);
  }

  /** Adds cells to a remark's evidence. A role that one has there already takes precedence. */
  private Hint naming(Hint remark, int... cells) {
    Stream<String> named = Arrays.stream(cells).mapToObj(cell -> Evidence.NAMED.at(size, cell));
    return remark.withEvidence(Stream.concat(named, remark.evidence().stream()).toList());
  }

  private Optional<Verdict> judge(int[] opened, boolean lost) {
    for (int cell : opened) {
      if (proven.proved().mines().get(cell)) {
        String claim = TEXTS.get("verdict.mine", size.name(cell));
        return Optional.of(new Verdict(proven.claim(Action.FLAG, cell, claim), true));
      }
    }
    return Arrays.stream(opened)
        .filter(cell -> lost || !proven.proved().safe().get(cell))
        .boxed()
        .findFirst()
        .map(this::guessed);
  }

  private Verdict guessed(int cell) {
    if (!before.hasBegun() && before.start() != Size.NOWHERE) {
      int start = before.start();
      String move = CellMove.of(proven.towardsOpening(start), size, start).toString();
      Hint remark =
          Hint.of(move, TEXTS.get("verdict.start", size.name(start)))
              .withEvidence(List.of(Evidence.SAFE.at(size, start)));
      return new Verdict(naming(remark, cell), true);
    }
    BitSet safe = proven.proved().safe();
    if (!safe.isEmpty()) {
      // A cell that the player could have seen at a glance teaches more than a nearer, hard one.
      Comparator<Integer> plainFirst =
          Comparator.comparing((Integer other) -> !isPlainlySafe(before, other))
              .thenComparingInt(other -> distance(other, cell));
      int shown = safe.stream().boxed().min(plainFirst).orElseThrow();
      String claim = TEXTS.get("verdict.needless", size.name(cell), size.name(shown));
      Hint remark = proven.claim(proven.towardsOpening(shown), shown, claim);
      return new Verdict(naming(remark, cell), true);
    }
    if (!(Odds.of(proven.position(), progress) instanceof Odds.Exact odds)) {
      Hint remark = Hint.none(TEXTS.get("verdict.unknown", size.name(cell)));
      return new Verdict(naming(remark, cell), false);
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
    Hint remark = Hint.none(TEXTS.get(key, size.name(cell), risk, size.name(safest), least));
    return new Verdict(naming(remark, cell, least < risk ? safest : cell), false);
  }

  private int distance(int one, int other) {
    return Math.abs(size.x(one) - size.x(other)) + Math.abs(size.y(one) - size.y(other));
  }
}
