package dev.parlor.minesweeper.engine;

import dev.parlor.api.Progress;
import dev.parlor.minesweeper.engine.Deduction.Clue;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Looks for the proofs behind {@link Deductions}, from the cheapest kind to the most expensive. */
final class ProofSearch {
  /** How many provable cells have their groups trimmed in search of the smallest. */
  private static final int GROUPS_COMPARED = 24;

  /** Trimming takes a sweep for each clue, so a larger group is given as it is. */
  private static final int LARGEST_TRIMMED = 256;

  private final Position position;
  private final CellStates known;
  private final PaddedGrid grid;
  private final LayoutGraphBuilder sweeper;
  private final Progress progress;
  private final WorkBudget groupBudget;

  ProofSearch(Position position, BitSet knownMines, Progress progress) {
    this.position = position;
    this.progress = progress;
    known = CellStates.of(position);
    grid = known.grid;
    knownMines.stream()
        .filter(cell -> !position.isOpen(cell))
        .forEach(cell -> known.settle(grid.spot(cell), CellStates.MINE));
    for (int number : known.spotsThatAre(CellStates.OPEN)) {
      if (known.missing(number) < 0) {
        throw new Contradiction(Impossible.Cause.NUMBERS_CONFLICT, grid.cell(number));
      }
    }
    sweeper = new LayoutGraphBuilder(known);
    groupBudget = new WorkBudget(WorkBudget.FULL, progress);
  }

  Optional<Deduction> simplest(int near) {
    int[] clues = nearestFirst(known.clues(), near);
    return firstFreeing(clues, this::oneNumber)
        .or(() -> firstFreeing(clues, this::twoNumbers))
        .or(() -> smallestGroup(clues, near))
        .or(this::mineCount);
  }

  Optional<Deduction> about(int cell) {
    int spot = grid.spot(cell);
    if (known.state(spot) != CellStates.UNKNOWN) {
      return Optional.empty();
    }
    return Optional.ofNullable(groupFor(spot))
        .map(this::describe)
        .or(this::mineCount)
        .filter(proof -> proof.safe().contains(cell) || proof.mines().contains(cell));
  }

  private interface Rule {
    @Nullable Deduction apply(int clue);
  }

  private static Optional<Deduction> firstFreeing(int[] clues, Rule rule) {
    Deduction first = null;
    for (int clue : clues) {
      Deduction proof = rule.apply(clue);
      if (proof != null && !proof.safe().isEmpty()) {
        return Optional.of(proof);
      }
      first = first == null ? proof : first;
    }
    return Optional.ofNullable(first);
  }

  private @Nullable Deduction oneNumber(int clue) {
    int missing = known.missing(clue);
    if (missing != 0 && missing != known.unknownCount(clue)) {
      return null;
    }
    List<Integer> cells = cells(clue, known.unknownAround(clue));
    return new Deduction.OneNumber(
        clue(clue), missing == 0 ? cells : List.of(), missing == 0 ? List.of() : cells);
  }

  private @Nullable Deduction twoNumbers(int clue) {
    Overlap overlap = Overlap.find(known, clue);
    return overlap == null ? null : describe(overlap);
  }

  private Optional<Deduction> smallestGroup(int[] clues, int near) {
    IntStack safe = new IntStack();
    IntStack mines = new IntStack();
    for (int[] component : sweeper.components(clues)) {
      if (component.length > 2 && !collectCertain(component, safe, mines)) {
        for (int i = 0; i < component.length && safe.isEmpty() && mines.isEmpty(); i++) {
          collectCertain(sweeper.linkedTo(component[i], Solver.GROUP_SIZE), safe, mines);
        }
      }
      if (safe.size() + mines.size() >= GROUPS_COMPARED) {
        break;
      }
    }
    int[] smallest = null;
    for (IntStack targets : List.of(safe, mines)) {
      int[] spots = nearestFirst(targets.toArray(), near);
      for (int i = 0; i < Math.min(spots.length, GROUPS_COMPARED); i++) {
        int[] group = groupFor(spots[i]);
        if (group != null && (smallest == null || group.length < smallest.length)) {
          smallest = group;
        }
      }
    }
    return Optional.ofNullable(smallest).map(this::describe);
  }

  /** Clues that prove a spot: a widening circle of them, then trimmed from the outside in. */
  private int @Nullable [] groupFor(int spot) {
    int[] beside =
        Arrays.stream(grid.around).map(step -> spot + step).filter(known::isClue).toArray();
    for (int clue : beside) {
      if (oneNumber(clue) != null) {
        return new int[] {clue};
      }
    }
    for (int clue : beside) {
      for (long near = PaddedGrid.sharingWith(known.unknownAround(clue));
          near != 0;
          near &= near - 1) {
        int[] pair = {clue, grid.firstInFrame(clue, near)};
        if (known.isClue(pair[1]) && proves(pair, spot)) {
          return pair;
        }
      }
    }
    for (int size = 4; beside.length > 0; size *= 2) {
      int[] group = sweeper.linkedTo(beside[0], size);
      if (proves(group, spot)) {
        return group.length > LARGEST_TRIMMED ? group : trim(group, spot);
      }
      if (group.length < size) {
        break;
      }
    }
    return null;
  }

  private int[] trim(int[] group, int spot) {
    int[] kept = group;
    for (int i = group.length - 1; i >= 0; i--) {
      int dropped = group[i];
      int[] fewer = Arrays.stream(kept).filter(clue -> clue != dropped).toArray();
      kept = proves(fewer, spot) ? fewer : kept;
    }
    return kept;
  }

  private boolean proves(int[] group, int spot) {
    IntStack certain = new IntStack();
    collectCertain(group, certain, certain);
    return Arrays.stream(certain.toArray()).anyMatch(proved -> proved == spot);
  }

  /** Says whether the group was within its work limit. */
  private boolean collectCertain(int[] group, IntStack safe, IntStack mines) {
    try {
      LayoutGraph sweep = sweeper.sweep(group, groupBudget.part(WorkBudget.FULL / 8));
      sweep.requirePossible(grid);
      sweep.collectCertain(safe, mines);
      return true;
    } catch (WorkBudget.Exceeded exceeded) {
      return false;
    }
  }

  private Optional<Deduction> mineCount() {
    LayoutCount layoutCount;
    try {
      layoutCount = LayoutCount.take(sweeper, new WorkBudget(WorkBudget.FULL, progress));
    } catch (WorkBudget.Exceeded exceeded) {
      return Optional.empty();
    }
    IntStack safe = new IntStack();
    IntStack mines = new IntStack();
    layoutCount.collectCertain(safe, mines);
    if (safe.isEmpty() && mines.isEmpty()) {
      return Optional.empty();
    }
    int fewest = layoutCount.components.stream().mapToInt(part -> part.fewest).sum();
    int spread = layoutCount.components.stream().mapToInt(part -> part.layouts.length - 1).sum();
    return Optional.of(
        new Deduction.MineCount(
            clues(known.clues()),
            known.minesLeft(),
            fewest,
            fewest + spread,
            layoutCount.outside,
            cells(safe),
            cells(mines)));
  }

  private Deduction describe(int[] group) {
    Deduction simple = group.length == 1 ? oneNumber(group[0]) : null;
    if (simple != null) {
      return simple;
    }
    Overlap overlap = group.length == 2 ? Overlap.between(known, group[0], group[1]) : null;
    if (overlap != null) {
      return describe(overlap);
    }
    IntStack safe = new IntStack();
    IntStack mines = new IntStack();
    sweeper.sweep(group, new WorkBudget(WorkBudget.FULL, progress)).collectCertain(safe, mines);
    return new Deduction.Group(clues(group), cells(safe), cells(mines));
  }

  private Deduction describe(Overlap overlap) {
    int richer = overlap.richer();
    return new Deduction.TwoNumbers(
        clue(richer),
        clue(overlap.poorer()),
        cells(richer, known.unknownAround(richer) & ~overlap.mines()),
        cells(overlap.poorer(), overlap.safe()),
        cells(richer, overlap.mines()));
  }

  private Clue clue(int spot) {
    int cell = grid.cell(spot);
    return new Clue(cell, position.number(cell), known.missing(spot), known.unknownCount(spot));
  }

  private List<Clue> clues(int[] spots) {
    return Arrays.stream(spots).sorted().mapToObj(this::clue).toList();
  }

  private List<Integer> cells(IntStack spots) {
    return Arrays.stream(spots.toArray()).sorted().mapToObj(grid::cell).toList();
  }

  private List<Integer> cells(int centre, int mask) {
    List<Integer> cells = new ArrayList<>();
    for (int rest = mask; rest != 0; rest &= rest - 1) {
      cells.add(grid.cell(grid.first(centre, rest)));
    }
    return List.copyOf(cells);
  }

  private int[] nearestFirst(int[] spots, int near) {
    long[] keyed = new long[spots.length];
    for (int i = 0; i < spots.length; i++) {
      int cell = grid.cell(spots[i]);
      long dx = (long) cell % grid.width - near % grid.width;
      long dy = (long) cell / grid.width - near / grid.width;
      keyed[i] = Math.min(dx * dx + dy * dy, Integer.MAX_VALUE) << 32 | spots[i];
    }
    Arrays.sort(keyed);
    return Arrays.stream(keyed).mapToInt(key -> (int) key).toArray();
  }
}
