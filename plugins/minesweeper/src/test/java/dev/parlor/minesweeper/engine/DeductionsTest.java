package dev.parlor.minesweeper.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.minesweeper.engine.Deduction.Clue;
import dev.parlor.minesweeper.engine.Deduction.Kind;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DeductionsTest {
  private static Optional<Deduction> simplest(Position position, int... knownMines) {
    BitSet known = new BitSet();
    IntStream.of(knownMines).forEach(known::set);
    return Deductions.simplest(position, known, 0, Progress.NONE);
  }

  /** Whether some numbers, with no help from the others or the total, make any cell certain. */
  private static boolean provesAnything(Position position, List<Integer> numbers) {
    List<Integer> layouts = PlainGame.fitting(position, numbers, -1);
    int varying = layouts.stream().mapToInt(l -> l ^ layouts.get(0)).reduce(0, (a, b) -> a | b);
    return numbers.stream()
        .map(number -> PlainGame.around(position, number) & ~varying)
        .flatMap(
            mask -> IntStream.range(0, position.cells()).filter(c -> (mask >> c & 1) == 1).boxed())
        .anyMatch(cell -> !position.isOpen(cell));
  }

  private static void assertFollowsFromItsClues(Deduction proof, Position position) {
    List<Integer> numbers = proof.clues().stream().map(Clue::cell).toList();
    int total = proof.kind() == Kind.MINE_COUNT ? position.mines() : -1;
    int safe = proof.safe().stream().mapToInt(cell -> 1 << cell).sum();
    int mines = proof.mines().stream().mapToInt(cell -> 1 << cell).sum();
    assertThat(safe | mines).isNotZero();
    assertThat(PlainGame.fitting(position, numbers, total))
        .as("%s in %s", proof, position)
        .allMatch(layout -> (layout & safe) == 0 && (layout & mines) == mines);
  }

  @Test
  void aNumberWithItsMinesFoundFreesItsOtherCells() {
    assertThat(simplest(PlainGame.position(1, "H1H"), 0))
        .contains(new Deduction.OneNumber(new Clue(1, 1, 0, 1), List.of(2), List.of()));
  }

  @Test
  void aThreeBesideAOneFillsItsOwnCellsAndFreesThoseOfTheOne() {
    assertThat(simplest(PlainGame.position(3, "H13H/HHHH")))
        .contains(
            new Deduction.TwoNumbers(
                new Clue(2, 3, 3, 4),
                new Clue(1, 1, 1, 4),
                List.of(5, 6),
                List.of(0, 4),
                List.of(3, 7)));
  }

  @Test
  void theMineCountFreesCellsThatNoNumberTouches() {
    assertThat(simplest(PlainGame.position(1, "1HH/HHH")))
        .contains(
            new Deduction.MineCount(
                List.of(new Clue(0, 1, 1, 3)), 1, 1, 1, 2, List.of(2, 5), List.of()));
  }

  @Test
  void ofEquallySimpleProofsTheNearestIsGiven() {
    Position position = PlainGame.position(1, "0HHHHH0");
    assertThat(Deductions.simplest(position, new BitSet(), 5, Progress.NONE).orElseThrow().safe())
        .containsExactly(5);
  }

  @Test
  void anImpossiblePositionHasNoProof() {
    assertThat(simplest(PlainGame.position(4, "HH/H4"))).isEmpty();
  }

  @Test
  void theSimplestProofFollowsFromItsCluesAndNoSimplerOneExists() {
    Rng rng = Rng.of(4);
    Set<Kind> seen = EnumSet.noneOf(Kind.class);
    for (int i = 0; i < 1000; i++) {
      Position position = PlainGame.random(5, 4, 6, rng).openAtRandom(8, rng).position();
      List<Integer> open = IntStream.range(0, 20).filter(position::isOpen).boxed().toList();
      Optional<Deduction> proof = simplest(position);
      proof.ifPresent(found -> assertFollowsFromItsClues(found, position));
      proof.ifPresent(found -> seen.add(found.kind()));
      int rank = proof.map(found -> found.kind().ordinal()).orElse(Kind.values().length);
      List<List<Integer>> simpler = new ArrayList<>();
      for (int first : open) {
        open.stream()
            .filter(second -> first == second ? rank > 0 : rank > 1 && first < second)
            .forEach(second -> simpler.add(List.of(first, second)));
      }
      if (rank > Kind.GROUP.ordinal()) {
        simpler.add(open);
      }
      assertThat(simpler)
          .as("%s", position)
          .noneMatch(numbers -> provesAnything(position, numbers));
    }
    assertThat(seen).containsExactly(Kind.values());
  }

  @Test
  void aCellHasAProofExactlyWhenItIsCertain() {
    Rng rng = Rng.of(5);
    for (int i = 0; i < 200; i++) {
      Position position = PlainGame.small(rng).position();
      List<Integer> layouts = PlainGame.layouts(position);
      Deductions.Proved all = Deductions.all(position, Progress.NONE);
      for (int cell :
          IntStream.range(0, position.cells()).filter(c -> !position.isOpen(c)).toArray()) {
        long mined = layouts.stream().filter(layout -> (layout >> cell & 1) == 1).count();
        Optional<Deduction> proof = Deductions.about(position, new BitSet(), cell, Progress.NONE);
        assertThat(proof.isPresent()).isEqualTo(mined == 0 || mined == layouts.size());
        proof.ifPresent(found -> assertFollowsFromItsClues(found, position));
        assertThat(all.safe().get(cell)).isEqualTo(mined == 0);
        assertThat(all.mines().get(cell)).isEqualTo(mined == layouts.size());
      }
    }
  }
}
