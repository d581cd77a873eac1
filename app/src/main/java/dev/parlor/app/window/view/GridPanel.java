package dev.parlor.app.window.view;

import com.formdev.flatlaf.util.UIScale;
import dev.parlor.api.CharGrid;
import dev.parlor.api.view.Look;
import dev.parlor.app.window.widgets.CurrentTheme;
import dev.parlor.app.window.widgets.Widgets;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import javax.swing.JPanel;
import javax.swing.Scrollable;
import javax.swing.SwingConstants;

/** A text board, as large as fits. It scrolls only when its characters would be too small. */
final class GridPanel extends JPanel implements Scrollable {
  private static final int SMALLEST_ROW = 14;
  private static final int LARGEST_ROW = 44;

  private CharGrid grid = new CharGrid();

  GridPanel() {
    Widgets.named(this, "text-board", GuardedView.TEXTS.get("text.board"));
  }

  void setGrid(CharGrid shown) {
    grid = shown;
    getAccessibleContext().setAccessibleDescription(shown.toString());
    revalidate();
    repaint();
  }

  private Dimension cell() {
    Dimension room = getParent() == null ? getSize() : getParent().getSize();
    Look look = CurrentTheme.look();
    int row = look.gridCell(grid.width() + 2, grid.height() + 2, room).height;
    row = Math.max(UIScale.scale(SMALLEST_ROW), Math.min(UIScale.scale(LARGEST_ROW), row));
    return look.gridCell(1, 1, new Dimension(row, row));
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    Graphics2D g = (Graphics2D) graphics.create();
    Dimension cell = cell();
    int x = (getWidth() - grid.width() * cell.width) / 2;
    int y = (getHeight() - grid.height() * cell.height) / 2;
    CurrentTheme.look().paintBackground(g, getWidth(), getHeight());
    CurrentTheme.look().paintGrid(g, grid, x, y, cell);
    g.dispose();
  }

  @Override
  public Dimension getPreferredSize() {
    Dimension cell = cell();
    return new Dimension(grid.width() * cell.width, grid.height() * cell.height);
  }

  @Override
  public Dimension getPreferredScrollableViewportSize() {
    return getPreferredSize();
  }

  @Override
  public int getScrollableUnitIncrement(Rectangle visible, int orientation, int direction) {
    return cell().height;
  }

  @Override
  public int getScrollableBlockIncrement(Rectangle visible, int orientation, int direction) {
    return orientation == SwingConstants.VERTICAL ? visible.height : visible.width;
  }

  @Override
  public boolean getScrollableTracksViewportWidth() {
    return getPreferredSize().width <= getParent().getWidth();
  }

  @Override
  public boolean getScrollableTracksViewportHeight() {
    return getPreferredSize().height <= getParent().getHeight();
  }
}
