package dev.parlor.racing.view;

import static dev.parlor.racing.view.ShapePainter.TEXTS;

import dev.parlor.racing.control.RoundProgress;
import dev.parlor.racing.match.Podium;
import java.awt.geom.Rectangle2D;
import java.util.List;

/** Paints the podium on which a race night ends. */
final class PodiumPainter {
  private PodiumPainter() {}

  /** Paints the steps, risen to a share of their height. */
  static void paint(ShapePainter pen, List<Podium> steps, Rectangle2D area, double risen) {
    pen.board(area);
    double width = Math.min(area.getWidth() * 0.3, area.getHeight() * 1.1);
    double floor = area.getMaxY() - area.getHeight() * 0.05;
    double letters = area.getHeight() * 0.11;
    for (Podium step : steps) {
      double height = area.getHeight() * (0.62 - 0.11 * step.place()) * RoundProgress.eased(risen);
      double x = area.getCenterX() + (step.position() - 1.5) * width;
      Rectangle2D block = ShapePainter.box(x + 2, floor - height, width - 4, height);
      pen.block(block, "podium." + step.place());
      pen.block(ShapePainter.part(block, 0, 0, 1, 0.06), "podium.top");
      String place = String.valueOf(step.place());
      pen.text(place, ShapePainter.part(block, 0, 0.12, 1, 0.5), ShapePainter.CENTRE, "ink");
      String chips = TEXTS.get("podium.chips", step.chips());
      double small = Math.min(letters * 0.7, height * 0.26);
      Rectangle2D foot = ShapePainter.box(x + 6, floor - 1.35 * small, width - 12, small);
      pen.text(chips, foot, ShapePainter.CENTRE, "ink");

      double line =
          Math.min(letters, (block.getY() - area.getY() - 10) / step.names().size() / 1.2);
      double y = block.getY() - 1.2 * line * step.names().size() - 4;
      for (String name : step.names()) {
        Rectangle2D box = ShapePainter.box(x + 6, y, width - 12, line);
        pen.text(name, box, ShapePainter.CENTRE, step.place() == 1 ? "accent" : "text");
        y += 1.2 * line;
      }
    }
  }
}
