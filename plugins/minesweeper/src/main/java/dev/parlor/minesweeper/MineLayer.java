package dev.parlor.minesweeper;

import dev.parlor.api.NoDealException;
import dev.parlor.api.Preset;
import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.minesweeper.engine.Deduction.Kind;
import dev.parlor.minesweeper.engine.FairBoards;
import dev.parlor.minesweeper.rules.Deal;
import dev.parlor.minesweeper.rules.Field;
import dev.parlor.minesweeper.rules.OptionKeys;
import dev.parlor.minesweeper.rules.Size;
import java.util.BitSet;

/** Lays the mines around the first click, as the options ask. */
final class MineLayer {
  private MineLayer() {}

  /** Returns a deal's text. With no click yet, it picks the start cell itself. */
  static String deal(Field field, Rng rng, Progress progress) {
    Size size = field.size();
    int start = field.start() == Size.NOWHERE ? rng.nextInt(size.cells()) : field.start();
    BitSet mines =
        field.options().flag(OptionKeys.NO_GUESS)
            ? fair(field, start, rng, progress)
            : classic(field, start, rng);
    return Deal.text(size, mines, start);
  }

  private static BitSet fair(Field field, int start, Rng rng, Progress progress) {
    Size size = field.size();
    Kind hardest =
        switch (field.options().text(OptionKeys.LOGIC)) {
          case "easy" -> Kind.ONE_NUMBER;
          case "medium" -> Kind.TWO_NUMBERS;
          case "hard" -> Kind.GROUP;
          default -> Kind.MINE_COUNT;
        };
    return FairBoards.generate(
            size.width(), size.height(), field.mines(), start, hardest, rng, progress)
        .orElseThrow(() -> notFound("none.fair", field))
        .mines();
  }

  private static BitSet classic(Field field, int start, Rng rng) {
    Size size = field.size();
    BitSet free = new BitSet();
    free.set(0, size.cells());
    free.clear(start);
    if (field.options().text(OptionKeys.FIRST_CLICK).equals("opening")) {
      for (int cell : size.around(start)) {
        free.clear(cell);
      }
    }
    int[] cells = free.stream().toArray();
    if (cells.length < field.mines()) {
      throw notFound("none.opening", field);
    }
    rng.shuffle(cells);
    BitSet mines = new BitSet();
    for (int i = 0; i < field.mines(); i++) {
      mines.set(cells[i]);
    }
    return mines;
  }

  private static NoDealException notFound(String reason, Field field) {
    return new NoDealException(
        MinesweeperOptions.TEXTS.get(reason, field.size(), field.mines()),
        Preset.of("classic", MinesweeperOptions.TEXTS.get("none.offer"))
            .with(OptionKeys.NO_GUESS, false)
            .with(OptionKeys.FIRST_CLICK, "safe"));
  }
}
