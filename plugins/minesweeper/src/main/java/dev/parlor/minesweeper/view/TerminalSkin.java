package dev.parlor.minesweeper.view;

import static dev.parlor.minesweeper.view.MineView.TEXTS;

import dev.parlor.api.CharGrid;
import dev.parlor.api.Ink;
import dev.parlor.api.Status;
import dev.parlor.api.view.Look;
import dev.parlor.minesweeper.rules.CellLook;
import dev.parlor.minesweeper.rules.Field;
import dev.parlor.minesweeper.rules.FieldText;
import dev.parlor.minesweeper.rules.Size;
import java.awt.AlphaComposite;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Insets;
import java.awt.Point;
import java.awt.Rectangle;

/**
 * The text board on a character grid, over a line on which coordinates are typed. Column labels
 * read downwards, so that a cell is one character and its border on a board of any width.
 */
record TerminalSkin(Look look, FieldText characters) implements FieldSkin {
  private static final Dimension SMALL = new Dimension(9, 18);
  private static final int PITCH = 2;
  private static final float FAINT = 0.65f;
  private static final int PROMPT_COLUMNS = 56;

  /** The width is even, so that a border can stand exactly between two cells. */
  private static Dimension character(int height) {
    return new Dimension(2 * Math.max(2, Math.round(height * 0.27f)), height);
  }

  @Override
  public Dimension cell(Size size, int height) {
    return new Dimension(PITCH * character(height).width, height);
  }

  @Override
  public Insets margins(Size size, Dimension cell) {
    int width = character(cell.height).width;
    int left = (2 * FieldText.digits(size.height()) + 3) * width / 2;
    return new Insets(
        FieldText.digits(size.width()) * cell.height + 6, left, 2 * SMALL.height + 4, width);
  }

  @Override
  public int leastWidth(Field field, int headerHeight) {
    return PROMPT_COLUMNS * SMALL.width;
  }

  @Override
  public void paintFrame(Graphics2D g, FieldDisplay display, Viewport viewport) {
    Rectangle frame = viewport.frame();
    Rectangle header = viewport.header();
    ShapePainter pen = new ShapePainter(g, look);
    pen.fill("grid", ShapePainter.grown(frame, 1));
    g.setColor(look.background());
    g.fill(frame);
    pen.fill("grid", new Rectangle(frame.x, header.y + header.height, frame.width, 1));
    Dimension letter = character(header.height * 2 / 5);
    int y = header.y + (header.height - letter.height) / 2;
    CharGrid time = labelled(TEXTS.get("terminal.time"), display.timeCounter());
    look.paintGrid(
        g, labelled(TEXTS.get("terminal.mines"), display.minesCounter()), header.x, y, letter);
    look.paintGrid(g, time, header.x + header.width - time.width() * letter.width, y, letter);
    paintLabels(g, display, viewport);
    Rectangle footer = viewport.footer();
    CharGrid prompt = prompt(display, footer.width / SMALL.width);
    look.paintGrid(g, prompt, footer.x, footer.y - SMALL.height - 8, SMALL);
  }

  private static CharGrid labelled(String label, String value) {
    CharGrid line = new CharGrid();
    line.put(0, 0, label, Ink.DIM);
    line.put(label.length() + 1, 0, value, Ink.BRIGHT);
    return line;
  }

  private static CharGrid prompt(FieldDisplay display, int columns) {
    CharGrid line = new CharGrid();
    if (display.field.status().isEnded()) {
      boolean won = display.field.status() == Status.WON;
      String verdict = TEXTS.get(won ? "terminal.won" : "terminal.lost");
      line.put(
          (columns - verdict.length() - 2) / 2,
          0,
          " " + verdict + " ",
          (won ? Ink.GREEN : Ink.RED).reversed());
      return line;
    }
    line.put(0, 0, "> " + display.typed, Ink.BRIGHT);
    line.put(line.width(), 0, " ", Ink.PLAIN.reversed());
    String help = TEXTS.get(display.typed.isEmpty() ? "terminal.help" : "terminal.enter");
    line.put(line.width() + 1, 0, help, Ink.DIM);
    return line;
  }

  private void paintLabels(Graphics2D g, FieldDisplay display, Viewport viewport) {
    Size size = viewport.size();
    Rectangle window = viewport.window();
    Rectangle cells = viewport.cellsIn(window);
    Rectangle first = viewport.bounds(size.cell(cells.x, cells.y));
    Dimension letter = character(first.height);
    int depth = FieldText.digits(size.width());
    CharGrid columns = new CharGrid();
    for (int x = 0; x < cells.width; x++) {
      boolean current = display.cursorShown && cells.x + x == size.x(display.cursor);
      String label = FieldText.padded(cells.x + x + 1, depth);
      for (int y = 0; y < depth; y++) {
        columns.put(x * PITCH, y, label.substring(y, y + 1), current ? Ink.ACCENT : Ink.DIM);
      }
    }
    int digits = FieldText.digits(size.height());
    CharGrid rows = new CharGrid();
    for (int y = 0; y < cells.height; y++) {
      boolean current = display.cursorShown && cells.y + y == size.y(display.cursor);
      rows.put(0, y, FieldText.padded(cells.y + y + 1, digits), current ? Ink.ACCENT : Ink.DIM);
    }
    Rectangle above =
        new Rectangle(
            window.x, window.y - depth * first.height, window.width, depth * first.height);
    paintWithin(g, above, columns, new Point(first.x + letter.width / 2, above.y), letter);
    int left = window.x - margins(size, first.getSize()).left;
    Rectangle beside = new Rectangle(left, window.y, window.x - left, window.height);
    paintWithin(g, beside, rows, new Point(left, first.y), letter);
  }

  private void paintWithin(
      Graphics2D g, Rectangle area, CharGrid grid, Point at, Dimension letter) {
    Graphics2D clipped = (Graphics2D) g.create();
    clipped.clip(area);
    look.paintGrid(clipped, grid, at.x, at.y, letter);
    clipped.dispose();
  }

  @Override
  public void paintCells(Graphics2D g, FieldDisplay display, Viewport viewport) {
    Size size = viewport.size();
    Rectangle cells = viewport.cellsIn(g.getClipBounds());
    if (cells.isEmpty()) {
      return;
    }
    String border = (characters.border() + " ").repeat(cells.width + 1);
    // Borders and hidden cells glow faintly, so that the numbers stand out.
    CharGrid backdrop = new CharGrid();
    CharGrid grid = new CharGrid();
    for (int y = 0; y < cells.height; y++) {
      backdrop.put(0, y, border, Ink.DIM);
      for (int x = 0; x < cells.width; x++) {
        int cell = size.cell(cells.x + x, cells.y + y);
        char character = display.isPushed(cell) ? '░' : characters.character(display.field, cell);
        Ink ink =
            display.isCursor(cell) ? Ink.ACCENT.reversed() : FieldText.ink(display.field, cell);
        boolean quiet =
            CellLook.of(display.field, cell) == CellLook.HIDDEN && !display.isCursor(cell);
        (quiet ? backdrop : grid).put(x * PITCH + 1, y, String.valueOf(character), ink);
      }
    }
    Rectangle first = viewport.bounds(size.cell(cells.x, cells.y));
    Dimension letter = character(first.height);
    Graphics2D faint = (Graphics2D) g.create();
    faint.setComposite(AlphaComposite.SrcOver.derive(FAINT));
    look.paintGrid(faint, backdrop, first.x - letter.width / 2, first.y, letter);
    faint.dispose();
    look.paintGrid(g, grid, first.x - letter.width / 2, first.y, letter);
  }

  @Override
  public void paintFace(Graphics2D g, Face face, Dimension size, boolean pressed) {
    CharGrid text = new CharGrid();
    text.put(0, 0, "[" + face.text() + "]", pressed ? Ink.YELLOW.reversed() : Ink.YELLOW);
    Dimension letter = look.gridCell(text.width(), 1, size);
    int x = (size.width - text.width() * letter.width) / 2;
    look.paintGrid(g, text, x, (size.height - letter.height) / 2, letter);
  }
}
