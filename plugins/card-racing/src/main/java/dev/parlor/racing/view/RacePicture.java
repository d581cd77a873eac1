package dev.parlor.racing.view;

import dev.parlor.api.CharGrid;
import dev.parlor.api.cards.Suit;
import dev.parlor.api.view.Look;
import dev.parlor.api.view.Picture;
import dev.parlor.racing.match.TextBoard;
import dev.parlor.racing.race.HorseRows;
import dev.parlor.racing.race.Race;
import dev.parlor.racing.race.Variant;
import java.awt.Dimension;
import java.awt.Graphics2D;

/** The game's tile in the lobby: a close finish. */
public final class RacePicture implements Picture {
  private static final double[] ALONG = {0.4, 0.74, 0.21, 0.54};

  @Override
  public void paint(Graphics2D g, int width, int height, Look look) {
    if (look.isTerminal()) {
      CharGrid grid = new CharGrid();
      new TextBoard(grid, 0, 0).track(Race.undealt(Variant.CLASSIC), new HorseRows(3, 5, 2, 4), 1);
      Dimension cell =
          look.gridCell(grid.width() + 2, grid.height() + 1, new Dimension(width, height));
      int x = (width - grid.width() * cell.width) / 2;
      look.paintGrid(g, grid, x, (height - grid.height() * cell.height) / 2, cell);
      return;
    }
    ShapePainter pen = ShapePainter.on(g, look);
    new TrackPainter(ShapePainter.box(0, 0, width, height), 5).paint(pen);
    double length = Math.min(height * 0.5, width * 0.32);
    for (Suit horse : Suit.ALL) {
      int lane = horse.ordinal();
      HorsePose pose = new HorsePose(1.2 + 1.7 * lane, 1, 0, 0);
      double ground = height * (0.55 + 0.135 * lane);
      HorsePainter.paint(pen, horse, pose, width * ALONG[lane], ground, length);
    }
    pen.g().dispose();
  }
}
