package dev.parlor.minesweeper.coach;

import dev.parlor.api.Texts;
import dev.parlor.minesweeper.engine.Deduction;
import dev.parlor.minesweeper.engine.Deduction.Clue;
import dev.parlor.minesweeper.rules.Size;
import java.util.ArrayList;
import java.util.List;

/** Puts proofs and chances into words. */
public final class ProofText {
  static final Texts TEXTS = Texts.of(ProofText.class);

  private static final int LONGEST_LIST = 4;

  private ProofText() {}

  /** Returns a chance as a whole percentage, which is 0 or 100 only for a certainty. */
  public static int percent(double chance) {
    int rounded = (int) Math.round(100 * chance);
    return chance == 0 || chance == 1 ? rounded : Math.max(1, Math.min(99, rounded));
  }

  static String of(Deduction proof, Size size) {
    return TEXTS.get("so", reason(proof, size), conclusion(proof, size));
  }

  private static String reason(Deduction proof, Size size) {
    if (proof instanceof Deduction.OneNumber one) {
      Clue clue = one.clue();
      String key = clue.missing() > 0 ? "one.full" : clue.shown() > 0 ? "one.done" : "one.blank";
      return TEXTS.get(key, clue.shown(), size.name(clue.cell()), clue.missing());
    }
    if (proof instanceof Deduction.TwoNumbers pair) {
      return TEXTS.get(
          pair.mines().isEmpty() ? "two.inside" : "two.overlap",
          pair.richer().shown(),
          size.name(pair.richer().cell()),
          pair.richer().missing(),
          pair.poorer().shown(),
          size.name(pair.poorer().cell()),
          pair.poorer().missing());
    }
    if (proof instanceof Deduction.MineCount count) {
      return TEXTS.get(countKey(count), count.minesLeft(), count.most());
    }
    return TEXTS.get("group", list(proof.clues().stream().map(Clue::cell).toList(), size));
  }

  private static String countKey(Deduction.MineCount count) {
    if (count.minesLeft() == 0) {
      return "count.none";
    }
    if (count.clues().isEmpty()) {
      return "count.all";
    }
    if (count.fewest() == count.minesLeft()) {
      return "count.used";
    }
    return count.outside() > 0 && count.most() + count.outside() == count.minesLeft()
        ? "count.spill"
        : "count.fit";
  }

  private static String conclusion(Deduction proof, Size size) {
    String safe = TEXTS.get("is.safe", list(proof.safe(), size), proof.safe().size());
    String mines = TEXTS.get("is.mine", list(proof.mines(), size), proof.mines().size());
    if (proof.safe().isEmpty() || proof.mines().isEmpty()) {
      return proof.safe().isEmpty() ? mines : safe;
    }
    return TEXTS.get("both", mines, safe);
  }

  private static String list(List<Integer> cells, Size size) {
    int named = cells.size() > LONGEST_LIST ? LONGEST_LIST - 1 : cells.size();
    List<String> names = new ArrayList<>();
    cells.subList(0, named).forEach(cell -> names.add(TEXTS.get("cell", size.name(cell))));
    if (named < cells.size()) {
      names.add(TEXTS.get("more", cells.size() - named));
    }
    int last = names.size() - 1;
    return last < 1
        ? String.join("", names)
        : TEXTS.get("and", String.join(", ", names.subList(0, last)), names.get(last));
  }
}
