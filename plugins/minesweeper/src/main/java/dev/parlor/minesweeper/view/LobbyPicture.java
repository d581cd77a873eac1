package dev.parlor.minesweeper.view;

import dev.parlor.api.CharGrid;
import dev.parlor.api.view.Look;
import dev.parlor.api.view.Picture;
import dev.parlor.minesweeper.rules.Deal;
import dev.parlor.minesweeper.rules.Field;
import dev.parlor.minesweeper.rules.FieldText;
import dev.parlor.minesweeper.rules.Size;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Rectangle;

/** A game in progress, for the lobby's tile. */
public final class LobbyPicture implements Picture {
  private static final Field SAMPLE =
      Field.of(Deal.parse("____!.*.*/_____.*../_!___!..*/____!*.*./___!....."));

  @Override
  public void paint(Graphics2D g, int width, int height, Look look) {
    if (look.isTerminal()) {
      CharGrid grid = FieldText.STANDARD.board(SAMPLE);
      Dimension letter =
          look.gridCell(grid.width() + 2, grid.height() + 1, new Dimension(width, height));
      int x = (width - (grid.width() - 1) * letter.width) / 2;
      look.paintGrid(g, grid, x, (height - grid.height() * letter.height) / 2, letter);
      return;
    }
    Size size = SAMPLE.size();
    int side =
        Math.max(2, Math.min(width / (size.width() + 2), height * 10 / (10 * size.height() + 32)));
    int gap = Math.max(2, side / 4);
    int headerHeight = side * 8 / 5;
    int across = size.width() * side;
    int down = headerHeight + gap + size.height() * side;
    Rectangle inner = new Rectangle((width - across) / 2, (height - down) / 2, across, down);
    ShapePainter pen = new ShapePainter(g, look);
    pen.fill("outline", ShapePainter.grown(inner, gap + 3));
    pen.fill("frame", ShapePainter.grown(inner, gap + 2));
    pen.bevel(ShapePainter.grown(inner, gap + 2), 2, true);
    FieldPainter.paintHeader(
        pen, new Rectangle(inner.x, inner.y, across, headerHeight), "006", "042");
    int face = headerHeight * 4 / 5;
    Graphics2D button =
        (Graphics2D) g.create((width - face) / 2, inner.y + (headerHeight - face) / 2, face, face);
    new FieldPainter(look).paintFace(button, Face.HAPPY, new Dimension(face, face), false);
    button.dispose();
    int top = inner.y + headerHeight + gap;
    for (int cell = 0; cell < size.cells(); cell++) {
      Graphics2D square =
          (Graphics2D)
              g.create(inner.x + size.x(cell) * side, top + size.y(cell) * side, side, side);
      Tile.of(SAMPLE, cell, false, false).paint(ShapePainter.smooth(square, look), side);
      square.dispose();
    }
  }
}
