package dev.parlor.app.window.table;

import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import javax.swing.JComponent;
import javax.swing.RepaintManager;

/** A screen that repaints only what a board asks for, as one rectangle, the way Swing does. */
final class DirtyScreen extends RepaintManager implements AutoCloseable {
  final BufferedImage image;

  private final JComponent canvas;
  private final double scale;
  private final RepaintManager usual;
  private Rectangle dirty = new Rectangle(-1, -1);

  DirtyScreen(TableFixture table, double scale) {
    this.scale = scale;
    canvas = table.view.component();
    image = table.picture(scale);
    usual = RepaintManager.currentManager(canvas);
    RepaintManager.setCurrentManager(this);
  }

  @Override
  public void addDirtyRegion(JComponent component, int x, int y, int width, int height) {
    if (component == canvas) {
      dirty = dirty.union(new Rectangle(x, y, width, height));
    }
  }

  /** Returns the area that was repainted. */
  long repaint() {
    Rectangle area = dirty;
    dirty = new Rectangle(-1, -1);
    if (area.isEmpty()) {
      return 0;
    }
    Graphics2D g = image.createGraphics();
    g.scale(scale, scale);
    g.clip(area);
    canvas.paint(g);
    g.dispose();
    return (long) area.width * area.height;
  }

  @Override
  public void close() {
    RepaintManager.setCurrentManager(usual);
  }
}
