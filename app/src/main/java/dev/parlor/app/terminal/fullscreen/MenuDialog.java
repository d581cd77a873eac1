package dev.parlor.app.terminal.fullscreen;

import dev.parlor.api.CharGrid;
import dev.parlor.api.Ink;
import dev.parlor.api.grid.KeyPress;
import dev.parlor.api.grid.MouseInput;
import dev.parlor.app.terminal.fullscreen.Drawing.CellArea;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A question or a menu, answered with the arrows and Enter, or with a click. Escape closes it. */
final class MenuDialog implements Screen {
  private static final int TEXT_WIDTH = 56;
  private static final int MOST_TEXT_LINES = 14;

  /** One answer. The key is only shown, and is that of the same command outside the menu. */
  record MenuEntry(String label, String key, Runnable action) {
    MenuEntry(String label, Runnable action) {
      this(label, "", action);
    }
  }

  private final ScreenStack screens;
  private final String title;
  private final List<String> text = new ArrayList<>();
  private final List<MenuEntry> entries;
  private final ListCursor cursor = new ListCursor();
  private CellArea list = new CellArea(0, 0, 0, 0);

  MenuDialog(ScreenStack screens, String title, String question, List<MenuEntry> entries) {
    this.screens = screens;
    this.title = title;
    this.entries = entries;
    Drawing.wrap(question, TEXT_WIDTH).stream().limit(MOST_TEXT_LINES).forEach(text::add);
    if (!text.isEmpty()) {
      text.add("");
    }
  }

  /** Returns the entries for some commands of a screen. */
  static List<MenuEntry> entries(Stream<TerminalCommand> commands, ScreenStack screens) {
    return commands
        .map(
            command ->
                new MenuEntry(command.label(), command.key(), () -> screens.command(command)))
        .toList();
  }

  @Override
  public void draw(CharGrid grid, int columns, int rows) {
    int width =
        IntStream.concat(
                text.stream().mapToInt(String::length),
                entries.stream()
                    .mapToInt(entry -> entry.label().length() + entry.key().length() + 8))
            .max()
            .orElse(0);
    CellArea screen = new CellArea(0, 0, columns, rows);
    String keys = FullScreen.TEXTS.get("keys.menu");
    CellArea box = Drawing.dialog(grid, screen, width, text.size() + entries.size(), title, keys);
    for (int i = 0; i < text.size(); i++) {
      grid.put(box.left(), box.top() + i, text.get(i), Ink.PLAIN);
    }
    list =
        new CellArea(box.left(), box.top() + text.size(), box.width(), box.height() - text.size());
    int first = cursor.firstShown(list.height(), entries.size());
    for (int i = first; i < first + list.height(); i++) {
      boolean chosen = i == cursor.index();
      String label = (chosen ? "► " : "  ") + entries.get(i).label();
      String line = Drawing.spread(label, entries.get(i).key(), list.width());
      grid.put(
          list.left(), list.top() + i - first, line, chosen ? Ink.ACCENT.reversed() : Ink.PLAIN);
    }
    Drawing.scrollMarks(grid, list, first > 0, first + list.height() < entries.size());
  }

  @Override
  public void key(KeyPress key) {
    if (key.code() == KeyPress.Code.ESCAPE) {
      screens.dismiss(this);
    } else if (key.code() == KeyPress.Code.ENTER || key.is(' ')) {
      choose(entries.get(cursor.index()));
    } else if (!cursor.key(key, entries.size())) {
      // A letter goes to the next entry that starts with it.
      IntStream.rangeClosed(1, entries.size())
          .map(step -> (cursor.index() + step) % entries.size())
          .filter(
              i -> !entries.get(i).label().isEmpty() && key.is(entries.get(i).label().charAt(0)))
          .findFirst()
          .ifPresent(i -> cursor.moveTo(i, entries.size()));
    }
  }

  @Override
  public void mouse(MouseInput mouse) {
    if (cursor.mouse(mouse, list, entries.size())) {
      choose(entries.get(cursor.index()));
    }
  }

  @Override
  public void command(TerminalCommand command) {
    entries.stream()
        .filter(entry -> entry.key().equals(command.key()))
        .findFirst()
        .ifPresent(this::choose);
  }

  private void choose(MenuEntry entry) {
    screens.dismiss(this);
    entry.action().run();
  }
}
