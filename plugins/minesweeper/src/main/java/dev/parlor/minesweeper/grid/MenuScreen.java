package dev.parlor.minesweeper.grid;

import static dev.parlor.minesweeper.grid.MineGridView.TEXTS;

import dev.parlor.api.CharGrid;
import dev.parlor.api.Ink;
import dev.parlor.api.grid.KeyPress;
import dev.parlor.api.grid.MouseInput;
import dev.parlor.api.view.MatchHost;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A banner over a menu for the arrow keys. With no items, any key does what Escape does. */
final class MenuScreen {
  private record Item(String label, Runnable action) {}

  private final MatchHost host;
  private final List<String> banner;
  private final Ink ink;
  private final String prompt;
  private final List<Item> items = new ArrayList<>();
  private @Nullable Runnable escape;
  private int selected;
  private int firstItemRow;

  /** Makes a screen. In the banner, {@code #} is a filled cell and a dot an empty one. */
  MenuScreen(MatchHost host, String banner, Ink ink, String prompt) {
    this.host = host;
    this.banner = banner.replace('#', '█').replace('.', ' ').lines().toList();
    this.ink = ink;
    this.prompt = prompt;
  }

  MenuScreen add(String label, Runnable action) {
    items.add(new Item(label, action));
    return this;
  }

  MenuScreen onEscape(Runnable action) {
    escape = action;
    return this;
  }

  void select(int item) {
    selected = Math.floorMod(item, items.size());
  }

  /** Tells a screen reader the prompt and the selected item. */
  void announce() {
    host.announce(items.isEmpty() ? prompt : prompt + " " + items.get(selected).label());
  }

  CharGrid draw(int columns, int rows) {
    CharGrid grid = new CharGrid();
    // The banner keeps its place from menu to menu.
    int row = Math.max(0, (rows - banner.size()) / 2 - 6);
    int left = (columns - banner.get(0).length()) / 2;
    for (String line : banner) {
      grid.put(left, row++, line, ink);
    }
    grid.put(left, row + 1, "─".repeat(banner.get(0).length()), Ink.DIM);
    grid.put((columns - prompt.length()) / 2, row + 3, prompt, Ink.BRIGHT);
    firstItemRow = row + 5;
    int width = items.stream().mapToInt(item -> item.label().length()).max().orElse(0);
    for (int i = 0; i < items.size(); i++) {
      String text = (i == selected ? "> " : "  ") + items.get(i).label();
      grid.put(
          (columns - width) / 2 - 2,
          firstItemRow + i,
          text,
          i == selected ? Ink.ACCENT : Ink.PLAIN);
    }
    if (!items.isEmpty()) {
      String help = TEXTS.get(escape == null ? "menu.help" : "menu.help.back");
      grid.put((columns - help.length()) / 2, firstItemRow + items.size() + 1, help, Ink.DIM);
    }
    return grid;
  }

  boolean key(KeyPress key) {
    if (items.isEmpty() || key.code() == KeyPress.Code.ESCAPE) {
      return escape();
    }
    if (key.code() == KeyPress.Code.ENTER || key.is(' ')) {
      items.get(selected).action().run();
      return true;
    }
    switch (key.code()) {
      case UP -> select(selected - 1);
      case DOWN -> select(selected + 1);
      case HOME, PAGE_UP -> select(0);
      case END, PAGE_DOWN -> select(items.size() - 1);
      default -> {
        return false;
      }
    }
    host.announce(items.get(selected).label());
    return true;
  }

  private boolean escape() {
    Runnable action = escape;
    if (action != null) {
      action.run();
    }
    return action != null;
  }

  void mouse(MouseInput mouse) {
    int item = mouse.row() - firstItemRow;
    if (mouse.gesture() != MouseInput.Gesture.PRESS) {
      return;
    }
    if (items.isEmpty()) {
      escape();
    } else if (item >= 0 && item < items.size()) {
      selected = item;
      items.get(item).action().run();
    }
  }
}
