package dev.parlor.minesweeper.coach;

import dev.parlor.api.Hint;
import dev.parlor.minesweeper.engine.Deduction;
import dev.parlor.minesweeper.rules.CellMove;
import dev.parlor.minesweeper.rules.Size;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** A cell's role in a hint. A hint carries it as a term such as {@code clue 3,4}. */
public enum Evidence {
  /** A number that the proof rests on. */
  CLUE,
  /** A hidden cell that two numbers have in common. */
  SHARED,
  SAFE,
  MINE,
  GUESS,
  /** A cell that a verdict names, such as the one that was opened. */
  NAMED;

  String at(Size size, int cell) {
    return name().toLowerCase(Locale.ROOT) + " " + size.name(cell);
  }

  static List<String> of(Deduction proof, Size size) {
    List<String> terms = new ArrayList<>();
    proof.clues().forEach(clue -> terms.add(CLUE.at(size, clue.cell())));
    if (proof instanceof Deduction.TwoNumbers pair) {
      pair.shared().forEach(cell -> terms.add(SHARED.at(size, cell)));
    }
    proof.safe().forEach(cell -> terms.add(SAFE.at(size, cell)));
    proof.mines().forEach(cell -> terms.add(MINE.at(size, cell)));
    return terms;
  }

  /** Returns the role of each cell in a hint from this game's coach. */
  public static Map<Integer, Evidence> read(Hint hint, Size size) {
    Map<Integer, Evidence> parts = new HashMap<>();
    for (String term : hint.evidence()) {
      String[] words = term.split(" ", 2);
      Evidence part = valueOf(words[0].toUpperCase(Locale.ROOT));
      CellMove.parse(words[1]).ifPresent(place -> parts.put(place.cell(size), part));
    }
    return parts;
  }
}
