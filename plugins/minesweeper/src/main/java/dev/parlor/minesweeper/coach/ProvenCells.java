package dev.parlor.minesweeper.coach;

import dev.parlor.api.Hint;
import dev.parlor.api.Progress;
import dev.parlor.minesweeper.engine.Deduction;
import dev.parlor.minesweeper.engine.Deductions;
import dev.parlor.minesweeper.engine.Position;
import dev.parlor.minesweeper.rules.Action;
import dev.parlor.minesweeper.rules.CellMove;
import dev.parlor.minesweeper.rules.Cover;
import dev.parlor.minesweeper.rules.Field;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * What the open cells of a field prove. The coach reasons only from this, so it never uses a hidden
 * mine.
 */
public final class ProvenCells {
  private final Field field;
  private final Progress progress;
  private final Position position;
  private final Deductions.Proved proved;

  ProvenCells(Field field, Progress progress) {
    this.field = field;
    this.progress = progress;
    position = position(field);
    proved = Deductions.all(position, progress);
  }

  /** Returns the open numbers and the mine total of a field that is not lost. */
  public static Position position(Field field) {
    return Position.of(
        field.size().width(),
        field.size().height(),
        field.mines(),
        cell -> field.isOpen(cell) ? field.number(cell) : Position.HIDDEN);
  }

  Position position() {
    return position;
  }

  Deductions.Proved proved() {
    return proved;
  }

  /** Returns the flags among some cells. */
  BitSet flagged(BitSet cells) {
    BitSet flagged = new BitSet();
    cells.stream().filter(cell -> field.cover(cell) == Cover.FLAG).forEach(flagged::set);
    return flagged;
  }

  /**
   * Returns the simplest proof of something new. It builds on the flags that are provably right.
   */
  Optional<Deduction> simplest(int near) {
    return Deductions.simplest(position, flagged(proved.mines()), near, progress);
  }

  /** Returns a hint that makes a claim about a proved cell, and then gives the proof. */
  Hint claim(Action action, int cell, String claim) {
    String move = CellMove.of(action, field.size(), cell).toString();
    BitSet known = flagged(proved.mines());
    known.clear(cell);
    return Deductions.about(position, known, cell, progress)
        .map(
            proof ->
                Hint.of(move, claim + " " + ProofText.of(proof, field.size()))
                    .withEvidence(Evidence.of(proof, field.size())))
        .orElseGet(() -> Hint.of(move, claim).withEvidence(evidence(cell)));
  }

  private List<String> evidence(int cell) {
    Evidence role = proved.mines().get(cell) ? Evidence.MINE : Evidence.SAFE;
    return List.of(role.at(field.size(), cell));
  }

  /** Returns the next step towards opening a cell, which is to take off any flag. */
  Action towardsOpening(int cell) {
    return field.cover(cell) == Cover.FLAG ? Action.FLAG : Action.OPEN;
  }
}
