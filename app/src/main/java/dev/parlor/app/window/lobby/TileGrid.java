package dev.parlor.app.window.lobby;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.LayoutManager;
import java.util.Objects;

/** Lays a few large tiles out in centred rows, as large as the window allows without scrolling. */
final class TileGrid implements LayoutManager {
  private static final int NARROWEST = 216;
  private static final int WIDEST = 440;
  private static final int GAP = 16;
  private static final double PICTURE_SHAPE = 0.68;

  private record GridPlan(int columns, int rows, int width, int height) {
    int totalHeight() {
      return rows * height + (rows + 1) * UIScale.scale(GAP);
    }
  }

  /** Picks the number of columns that gives the widest tiles that all fit, or else the most. */
  private static GridPlan plan(Container grid) {
    Dimension room = grid.getParent().getSize();
    int gap = UIScale.scale(GAP);
    int narrowest = UIScale.scale(NARROWEST);
    for (Component tile : grid.getComponents()) {
      narrowest = Math.max(narrowest, tile.getMinimumSize().width);
    }
    int count = Math.max(1, grid.getComponentCount());
    int trim = grid.getComponentCount() == 0 ? 0 : grid.getComponent(0).getPreferredSize().height;
    int most = Math.max(1, Math.min(count, (room.width - gap) / (narrowest + gap)));
    GridPlan best = null;
    for (int columns = 1; columns <= most; columns++) {
      int rows = (count + columns - 1) / columns;
      int byHeight = (int) (((room.height - gap) / rows - gap - trim) / PICTURE_SHAPE);
      int width = Math.min((room.width - gap) / columns - gap, UIScale.scale(WIDEST));
      width = Math.max(narrowest, Math.min(width, byHeight));
      if (best == null || width > best.width() || best.width() == narrowest) {
        best = new GridPlan(columns, rows, width, trim + (int) (width * PICTURE_SHAPE));
      }
    }
    return Objects.requireNonNull(best);
  }

  @Override
  public void layoutContainer(Container grid) {
    GridPlan plan = plan(grid);
    int columns = plan.columns();
    int gap = UIScale.scale(GAP);
    int top = gap + Math.max(0, grid.getHeight() - plan.totalHeight()) * 2 / 5;
    int left = (grid.getWidth() - columns * (plan.width() + gap) + gap) / 2;
    for (int i = 0; i < grid.getComponentCount(); i++) {
      int x = left + i % columns * (plan.width() + gap);
      int y = top + i / columns * (plan.height() + gap);
      grid.getComponent(i).setBounds(x, y, plan.width(), plan.height());
    }
  }

  @Override
  public Dimension preferredLayoutSize(Container grid) {
    return new Dimension(UIScale.scale(NARROWEST), plan(grid).totalHeight());
  }

  @Override
  public Dimension minimumLayoutSize(Container grid) {
    return new Dimension();
  }

  @Override
  public void addLayoutComponent(String name, Component tile) {}

  @Override
  public void removeLayoutComponent(Component tile) {}
}
