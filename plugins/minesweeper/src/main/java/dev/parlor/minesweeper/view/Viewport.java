package dev.parlor.minesweeper.view;

import dev.parlor.minesweeper.rules.Field;
import dev.parlor.minesweeper.rules.Size;
import java.awt.Dimension;
import java.awt.Insets;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.OptionalInt;

/** Where the parts of the board lie in the component, and which cells are in view. */
final class Viewport {
  static final int SCROLL_BAR = 16;

  private static final int SMALLEST = 8;
  private static final int LARGEST = 96;
  private static final int SMALLEST_FITTED = 14;
  private static final int LARGEST_FITTED = 64;
  private static final int UNFITTED = 24;
  private static final int AIR = 10;
  private static final int PADDING = 10;
  private static final int FOOTER = 26;

  /** Kept free under a board in play, for the shell's panel with the result and the verdict. */
  private static final int RESULT = 96;

  /** Cells are not made smaller than this to keep that room. */
  private static final int COMFORTABLE = 20;

  private Size size;
  private final Point scroll = new Point();

  /** The height of a row that the player chose, or 0 to fit the window. */
  private int zoom;

  /** The last layout in play, which the end of the game disturbs as little as it can. */
  private InPlay inPlay = new InPlay(new Dimension(), 0, 0);

  private record InPlay(Dimension area, int cellHeight, int top) {}

  private Dimension cell = new Dimension(UNFITTED, UNFITTED);
  private Rectangle frame = new Rectangle();
  private Rectangle header = new Rectangle();
  private Rectangle window = new Rectangle();
  private Rectangle footer = new Rectangle();

  Viewport(Size size) {
    this.size = size;
  }

  void setSize(Size size) {
    this.size = size;
  }

  /**
   * Lays the board out in the middle of an area.
   *
   * @param live whether the result will take room from the area when the game ends
   */
  void arrange(Dimension area, FieldSkin skin, Field field, boolean live) {
    boolean ended = field.status().isEnded();
    Dimension before = inPlay.area();
    boolean held = ended && area.width == before.width && area.height <= before.height;
    int headerHeight = Math.max(40, Math.min(68, (held ? before : area).height / 11));
    Dimension room =
        new Dimension(
            area.width - 2 * (AIR + PADDING),
            area.height - 2 * (AIR + PADDING) - headerHeight - FOOTER);
    // Where the result does take room, nothing is clicked any more, so cells may be smaller.
    int fitted = fittedHeight(skin, room, ended ? SMALLEST : SMALLEST_FITTED).orElse(UNFITTED);
    if (held) {
      fitted = Math.min(fitted, inPlay.cellHeight());
    } else if (live && !ended && fitted > COMFORTABLE) {
      Dimension less = new Dimension(room.width, room.height - RESULT);
      fitted = fittedHeight(skin, less, COMFORTABLE).orElse(fitted);
    }
    cell = skin.cell(size, zoom > 0 ? zoom : fitted);
    Insets margins = skin.margins(size, cell);
    int across = room.width - margins.left - margins.right;
    int down = room.height - margins.top - margins.bottom;
    Dimension whole = whole();
    boolean tall = whole.height > down - (whole.width > across ? SCROLL_BAR : 0);
    int rightBar = tall ? SCROLL_BAR : 0;
    int bottomBar = whole.width > across - rightBar ? SCROLL_BAR : 0;
    int width = Math.max(1, Math.min(whole.width, across - rightBar));
    int height = Math.max(1, Math.min(whole.height, down - bottomBar));
    int framed = margins.left + width + rightBar + margins.right;
    int inner = Math.max(framed, Math.min(room.width, skin.leastWidth(field, headerHeight)));
    int total = headerHeight + margins.top + height + bottomBar + margins.bottom + FOOTER;
    int left = (area.width - inner) / 2;
    int spare = area.height - total - 2 * (AIR + PADDING);
    int above = spare / 2;
    if (held) {
      above = Math.min(spare, inPlay.top() - AIR - PADDING);
    } else if (live && !ended && spare >= RESULT) {
      above = Math.min(above, spare - RESULT);
    }
    int top = AIR + PADDING + above;
    if (!ended) {
      inPlay = new InPlay(area, fitted, top);
    }
    frame = ShapePainter.grown(new Rectangle(left, top, inner, total), PADDING);
    header = new Rectangle(left, top, inner, headerHeight);
    footer = new Rectangle(left, top + total - FOOTER, inner, FOOTER);
    int x = left + (inner - framed) / 2 + margins.left;
    window = new Rectangle(x, top + headerHeight + margins.top, width, height);
    scrollTo(scroll.x, scroll.y);
  }

  /** Heights are even, so that cells are whole pixels at a screen scale of 1.5 too. */
  private OptionalInt fittedHeight(FieldSkin skin, Dimension room, int least) {
    for (int height = LARGEST_FITTED; height >= least; height -= 2) {
      Dimension one = skin.cell(size, height);
      Insets margins = skin.margins(size, one);
      if (margins.left + size.width() * one.width + margins.right <= room.width
          && margins.top + size.height() * one.height + margins.bottom <= room.height) {
        return OptionalInt.of(height);
      }
    }
    return OptionalInt.empty();
  }

  /** Zooms a step in (1) or out (-1), or back to the size that fits (0), from the next layout. */
  void zoom(int direction) {
    int step = 2 * Math.max(1, cell.height / 10);
    zoom =
        direction == 0 ? 0 : Math.max(SMALLEST, Math.min(LARGEST, cell.height + direction * step));
  }

  void scrollTo(int x, int y) {
    Dimension whole = whole();
    scroll.x = Math.max(0, Math.min(x, whole.width - window.width));
    scroll.y = Math.max(0, Math.min(y, whole.height - window.height));
  }

  /** Scrolls so that a cell's middle is at a point, as far as the edges allow. */
  void place(int target, Point at) {
    Rectangle now = bounds(target);
    scrollTo(scroll.x + (int) now.getCenterX() - at.x, scroll.y + (int) now.getCenterY() - at.y);
  }

  /** Scrolls as little as brings a cell into view, with two cells around it. */
  void reveal(int target) {
    Rectangle wanted = bounds(target);
    wanted.grow(
        Math.min(2 * cell.width, (window.width - cell.width) / 2),
        Math.min(2 * cell.height, (window.height - cell.height) / 2));
    scrollTo(
        scroll.x + overhang(wanted.x - window.x, wanted.width, window.width),
        scroll.y + overhang(wanted.y - window.y, wanted.height, window.height));
  }

  private static int overhang(int from, int length, int room) {
    return from < 0 ? from : Math.max(0, from + length - room);
  }

  /** Returns the cell at a point, or {@link Size#NOWHERE}. */
  int cellAt(Point point) {
    return window.contains(point)
        ? size.cell(
            (point.x - window.x + scroll.x) / cell.width,
            (point.y - window.y + scroll.y) / cell.height)
        : Size.NOWHERE;
  }

  /** Returns the columns and rows that show in an area. */
  Rectangle cellsIn(Rectangle area) {
    Rectangle shown = area.intersection(window);
    if (shown.isEmpty()) {
      return new Rectangle();
    }
    int first = cellAt(shown.getLocation());
    int last = cellAt(new Point(shown.x + shown.width - 1, shown.y + shown.height - 1));
    return new Rectangle(
        size.x(first),
        size.y(first),
        size.x(last) - size.x(first) + 1,
        size.y(last) - size.y(first) + 1);
  }

  /** Returns a cell's place in the component, even if it is scrolled out of view. */
  Rectangle bounds(int target) {
    return new Rectangle(
        window.x - scroll.x + size.x(target) * cell.width,
        window.y - scroll.y + size.y(target) * cell.height,
        cell.width,
        cell.height);
  }

  Dimension whole() {
    return new Dimension(size.width() * cell.width, size.height() * cell.height);
  }

  Size size() {
    return size;
  }

  Point scroll() {
    return new Point(scroll);
  }

  Rectangle frame() {
    return frame;
  }

  Rectangle header() {
    return header;
  }

  /** Returns the area through which the cells are seen. */
  Rectangle window() {
    return window;
  }

  Rectangle footer() {
    return footer;
  }
}
