package dev.parlor.minesweeper.tool;

import static dev.parlor.minesweeper.tool.NamedTool.TEXTS;

import dev.parlor.api.InputException;
import dev.parlor.minesweeper.engine.Impossible;
import dev.parlor.minesweeper.engine.Odds;
import dev.parlor.minesweeper.engine.Position;
import dev.parlor.minesweeper.format.PositionText;
import dev.parlor.minesweeper.rules.Size;
import java.math.BigDecimal;

/** Prints the chance of a mine in every cell of a position that is not open. */
public final class OddsTool extends NamedTool {
  private static final int DECIMALS = 10;
  private static final double SCALE = 1e10;

  public OddsTool() {
    super("odds");
  }

  @Override
  public void run(Call call) {
    PositionText text = PositionText.parse(file(call));
    Position position = text.position();
    Odds odds = Odds.of(position, call.progress());
    if (odds instanceof Impossible impossible) {
      throw text.refusal(impossible);
    }
    if (!(odds instanceof Odds.Exact exact)) {
      throw new InputException(TEXTS.get("odds.hard"));
    }
    Size size = text.size();
    for (int cell = 0; cell < size.cells(); cell++) {
      if (!position.isOpen(cell)) {
        String chance =
            BigDecimal.valueOf(Math.round(exact.chance(cell) * SCALE), DECIMALS).toPlainString();
        call.out().println((size.x(cell) + 1) + "\t" + (size.y(cell) + 1) + "\t" + chance);
      }
    }
  }
}
