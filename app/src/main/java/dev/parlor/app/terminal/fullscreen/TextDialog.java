package dev.parlor.app.terminal.fullscreen;

import dev.parlor.api.CharGrid;
import dev.parlor.api.grid.KeyPress;
import dev.parlor.api.grid.MouseInput;
import dev.parlor.app.terminal.fullscreen.Drawing.CellArea;

/** Something to read, such as the rules or a score sheet. It scrolls if it is long. */
final class TextDialog implements Screen {
  /** The columns of text that fit a dialog on the smallest screen. */
  static final int WIDTH = 76;

  private final ScreenStack screens;
  private final String title;
  private final CharGrid content;
  private int first;
  private int shown = 1;

  TextDialog(ScreenStack screens, String title, CharGrid content) {
    this.screens = screens;
    this.title = title;
    this.content = content;
  }

  TextDialog(ScreenStack screens, String title, String text) {
    this(screens, title, CharGrid.of(String.join("\n", Drawing.wrap(text, WIDTH))));
  }

  @Override
  public void draw(CharGrid grid, int columns, int rows) {
    String keys = FullScreen.TEXTS.get(content.height() > rows - 3 ? "keys.scroll" : "keys.close");
    CellArea screen = new CellArea(0, 0, columns, rows);
    CellArea box = Drawing.dialog(grid, screen, content.width(), content.height(), title, keys);
    shown = box.height();
    scroll(0);
    Drawing.copy(content, 0, first, grid, box);
    Drawing.scrollMarks(grid, box, first > 0, first + shown < content.height());
  }

  private void scroll(int lines) {
    first = Math.max(0, Math.min(content.height() - shown, first + lines));
  }

  @Override
  public void key(KeyPress key) {
    switch (key.code()) {
      case UP -> scroll(-1);
      case DOWN -> scroll(1);
      case PAGE_UP -> scroll(1 - shown);
      case PAGE_DOWN -> scroll(shown - 1);
      case HOME -> scroll(-content.height());
      case END -> scroll(content.height());
      default -> {
        if (key.is(' ') && first + shown < content.height()) {
          scroll(shown - 1);
        } else {
          screens.dismiss(this);
        }
      }
    }
  }

  @Override
  public void mouse(MouseInput mouse) {
    scroll(3 * ListCursor.wheel(mouse));
    if (mouse.gesture() == MouseInput.Gesture.PRESS) {
      screens.dismiss(this);
    }
  }
}
