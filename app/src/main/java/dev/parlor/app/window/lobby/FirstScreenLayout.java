package dev.parlor.app.window.lobby;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.LayoutManager;
import java.awt.Rectangle;
import java.util.List;
import java.util.function.BiConsumer;

/** Lays out a row of large tiles over shelves of small ones, to fill the window if they fit. */
final class FirstScreenLayout implements LayoutManager {
  private static final int MARGIN = 16;
  private static final int NARROWEST_SMALL = 96;
  private static final int FEWEST_COLUMNS = 6;
  private static final int USUAL_COLUMNS = 7;
  private static final int MOST_COLUMNS = 9;
  private static final double WIDEST_SHAPE = 1.8;
  private static final double FLATTEST_PICTURE = 0.4;
  private static final double TALLEST_PICTURE = 0.68;

  private final List<LargeTile> large;
  private final List<Shelf> shelves;

  FirstScreenLayout(List<LargeTile> large, List<Shelf> shelves) {
    this.large = large;
    this.shelves = shelves;
  }

  /** Places everything, and returns the least height that it needs. */
  private int arrange(Container panel, BiConsumer<Component, Rectangle> place) {
    Dimension room = panel.getParent().getSize();
    int margin = UIScale.scale(MARGIN);
    int widest = Math.max(UIScale.scale(968), (int) (room.height * WIDEST_SHAPE));
    int width = Math.max(1, Math.min(room.width - 2 * margin, widest));
    int left = (room.width - width) / 2;
    int first = shelves.get(0).tiles().size();
    int columns =
        first >= (shelves.size() > 1 ? USUAL_COLUMNS : FEWEST_COLUMNS) && first <= MOST_COLUMNS
            ? first
            : USUAL_COLUMNS;
    columns = Math.max(1, Math.min(columns, width / UIScale.scale(NARROWEST_SMALL)));
    int shelvesHeight =
        Shelf.arrange(shelves, new Rectangle(width, 0), columns, false, (part, bounds) -> {});

    int tileWidth = (width + margin) / large.size() - margin;
    int trim = large.get(0).getPreferredSize().height;
    int rest = shelvesHeight + margin;
    int least = trim + (int) (tileWidth * FLATTEST_PICTURE);
    int tileHeight =
        Math.max(least, Math.min(room.height - rest, trim + (int) (tileWidth * TALLEST_PICTURE)));
    int spare = Math.max(0, room.height - rest - tileHeight);
    int top = margin / 4 + spare / 3;
    for (int i = 0; i < large.size(); i++) {
      place.accept(
          large.get(i), new Rectangle(left + i * (tileWidth + margin), top, tileWidth, tileHeight));
    }
    int below = top + tileHeight + margin / 4 + Math.min(margin, spare / 4);
    Shelf.arrange(shelves, new Rectangle(left, below, width, 0), columns, false, place);
    return least + rest;
  }

  @Override
  public void layoutContainer(Container panel) {
    arrange(panel, Component::setBounds);
  }

  @Override
  public Dimension preferredLayoutSize(Container panel) {
    return new Dimension(0, arrange(panel, (part, bounds) -> {}));
  }

  @Override
  public Dimension minimumLayoutSize(Container panel) {
    return new Dimension();
  }

  @Override
  public void addLayoutComponent(String name, Component part) {}

  @Override
  public void removeLayoutComponent(Component part) {}
}
