package dev.parlor.minesweeper.view;

import dev.parlor.minesweeper.rules.Field;
import dev.parlor.minesweeper.rules.FieldText;
import dev.parlor.minesweeper.rules.Size;
import java.awt.Dimension;
import java.awt.Point;
import java.awt.Rectangle;

/** Where the parts of the board lie in the component, and which cells are in view. */
final class Viewport {
  static final int SCROLL_BAR = 16;
  static final int BUTTON_HEIGHT = 26;

  private static final int SMALLEST = 8;
  private static final int LARGEST = 128;
  private static final int SMALLEST_FITTED = 14;
  private static final int UNFITTED = 24;
  private static final int AIR = 2;
  private static final int PADDING = 6;
  private static final int LABEL_HEIGHT = 15;
  private static final int EDGE = 3;
  private static final int GAP = 8;
  private static final int SIDE_PANEL = 112;
  private static final int SIDE_HEADER = 170;
  private static final int BUTTONS_WIDTH = 300;

  /** The counters stay above the field, as in the classic game, if its cells are this large. */
  private static final int COMFORTABLE = 40;

  private Size size;
  private final Point scroll = new Point();

  /** The height of a row that the player chose, or 0 to fit the window. */
  private int zoom;

  private boolean sidePanel;

  private Dimension cell = new Dimension(TextScale.of(UNFITTED), TextScale.of(UNFITTED));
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
   * Lays the board out as large as it fits, in the middle of an area. The counters and buttons go
   * beside the field where that makes its cells larger.
   */
  void arrange(Dimension area, Field field, boolean leftHanded) {

    int labels =
        TextScale.of(FieldPainter.LABEL_DIGIT) * FieldText.digits(size.height()) + 2 * EDGE;
    int headerHeight = Math.max(TextScale.of(40), Math.min(TextScale.of(68), area.height / 11));
    int wide = area.width - 2 * (AIR + PADDING) - labels - EDGE;
    int high = area.height - 2 * (AIR + PADDING) - TextScale.of(LABEL_HEIGHT) - EDGE;
    Dimension below =
        new Dimension(wide, high - headerHeight - TextScale.of(BUTTON_HEIGHT) - 2 * EDGE - GAP);
    Dimension beside = new Dimension(wide - TextScale.of(SIDE_PANEL) - GAP, high);
    sidePanel =
        fittedSide(below) < TextScale.of(COMFORTABLE) && fittedSide(beside) > fittedSide(below);
    Dimension room = sidePanel ? beside : below;
    int fitted = fittedSide(room) < SMALLEST_FITTED ? TextScale.of(UNFITTED) : fittedSide(room);
    cell = new Dimension(zoom > 0 ? zoom : fitted, zoom > 0 ? zoom : fitted);

    Dimension whole = whole();
    boolean tall = whole.height > room.height - (whole.width > room.width ? SCROLL_BAR : 0);
    int rightBar = tall ? SCROLL_BAR : 0;
    int bottomBar = whole.width > room.width - rightBar ? SCROLL_BAR : 0;
    window =
        new Rectangle(
            Math.max(1, Math.min(whole.width, room.width - rightBar)),
            Math.max(1, Math.min(whole.height, room.height - bottomBar)));
    Rectangle board =
        new Rectangle(
            labels + window.width + rightBar + EDGE,
            TextScale.of(LABEL_HEIGHT) + window.height + bottomBar + EDGE);
    if (sidePanel) {
      placeBeside(area, board, leftHanded);
    } else {
      int digits = Math.max(4, FieldText.digits(field.mines()));
      int least = 2 * (FieldPainter.counterWidth(digits, headerHeight) + headerHeight);
      placeBelow(area, board, headerHeight, Math.max(least, TextScale.of(BUTTONS_WIDTH)));
    }
    window.setLocation(board.x + labels, board.y + TextScale.of(LABEL_HEIGHT));
    scrollTo(scroll.x, scroll.y);
  }

  /** Places the board, with its labels and bars, and a column for the header and the buttons. */
  private void placeBeside(Dimension area, Rectangle board, boolean leftHanded) {
    int least = TextScale.of(SIDE_HEADER) + 2 * GAP + 3 * TextScale.of(BUTTON_HEIGHT);
    Rectangle inner =
        centred(area, board.width + GAP + TextScale.of(SIDE_PANEL), Math.max(board.height, least));
    int x = leftHanded ? inner.x : inner.x + inner.width - TextScale.of(SIDE_PANEL);
    board.setLocation(
        inner.x + (leftHanded ? TextScale.of(SIDE_PANEL) + GAP : 0),
        inner.y + (inner.height - board.height) / 2);
    header = new Rectangle(x, inner.y, TextScale.of(SIDE_PANEL), TextScale.of(SIDE_HEADER));
    int used = TextScale.of(SIDE_HEADER) + GAP;
    footer = new Rectangle(x, inner.y + used, TextScale.of(SIDE_PANEL), inner.height - used);
    frame = ShapePainter.grown(inner, PADDING);
  }

  /** Places the board between the header and the row of buttons. */
  private void placeBelow(Dimension area, Rectangle board, int headerHeight, int leastWidth) {
    int height = headerHeight + 2 * EDGE + board.height + GAP + TextScale.of(BUTTON_HEIGHT);
    int width = Math.max(board.width, Math.min(leastWidth, area.width - 2 * PADDING));
    Rectangle inner = centred(area, width, height);
    board.setLocation(inner.x + (width - board.width) / 2, inner.y + headerHeight + 2 * EDGE);
    header = new Rectangle(inner.x, inner.y, width, headerHeight);
    footer =
        new Rectangle(
            inner.x,
            inner.y + height - TextScale.of(BUTTON_HEIGHT),
            width,
            TextScale.of(BUTTON_HEIGHT));
    frame = ShapePainter.grown(inner, PADDING);
  }

  private static Rectangle centred(Dimension area, int width, int height) {
    return new Rectangle((area.width - width) / 2, (area.height - height) / 2, width, height);
  }

  /** Sides are even, so that cells are whole pixels at a screen scale of 1.5 too. */
  private int fittedSide(Dimension room) {
    return Math.min(LARGEST, Math.min(room.width / size.width(), room.height / size.height())) & ~1;
  }

  boolean hasSidePanel() {
    return sidePanel;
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
