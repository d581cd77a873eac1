package dev.parlor.app.terminal.fullscreen;

import dev.parlor.api.CharGrid;
import dev.parlor.api.Ink;
import dev.parlor.api.InputException;
import dev.parlor.api.Option;
import dev.parlor.api.Options;
import dev.parlor.api.Preset;
import dev.parlor.api.grid.KeyPress;
import dev.parlor.api.grid.MouseInput;
import dev.parlor.app.terminal.fullscreen.Drawing.CellArea;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Edits a game's options or preferences, one to a row, with its presets on a row above them. */
final class OptionsScreen implements Screen {
  private static final int WIDTH = 64;
  private static final int HELP_LINES = 3;

  private final ScreenStack screens;
  private final String title;
  private final List<Option> options;
  private final List<Preset> presets;
  private final Map<String, String> values;
  private final Consumer<Map<String, String>> accept;
  private final ListCursor cursor = new ListCursor();
  private CellArea list = new CellArea(0, 0, 0, 0);
  private String problem = "";

  /** Whether the row has been typed in. The first digit typed replaces the old number. */
  private boolean typing;

  /**
   * Makes a dialog.
   *
   * @param accept gets the values, and may refuse them with an {@link InputException}
   */
  OptionsScreen(
      ScreenStack screens,
      String title,
      List<Option> options,
      List<Preset> presets,
      Options current,
      Consumer<Map<String, String>> accept) {
    this.screens = screens;
    this.title = title;
    this.options = options;
    this.presets = presets;
    this.values = new LinkedHashMap<>(current.values());
    this.accept = accept;
  }

  private int rowCount() {
    return options.size() + (presets.isEmpty() ? 0 : 1);
  }

  /** Returns the option on a row, or nothing for the row of the presets. */
  private Optional<Option> optionAt(int row) {
    int index = row - (presets.isEmpty() ? 0 : 1);
    return index < 0 ? Optional.empty() : Optional.of(options.get(index));
  }

  private String value(Option option) {
    return values.getOrDefault(option.key(), option.defaultValue());
  }

  /** Returns the preset that says most about the values, or -1 if none fits them. */
  private int presetIndex() {
    return IntStream.range(0, presets.size())
        .filter(i -> values.entrySet().containsAll(presets.get(i).values().entrySet()))
        .boxed()
        .max(Comparator.comparingInt(i -> presets.get(i).values().size()))
        .orElse(-1);
  }

  private String shownValue(int row) {
    Option option = optionAt(row).orElse(null);
    if (option == null) {
      int preset = presetIndex();
      return "◄ "
          + (preset < 0 ? FullScreen.TEXTS.get("options.custom") : presets.get(preset).label())
          + " ►";
    }
    String value = value(option);
    if (option.isFlag()) {
      return Boolean.parseBoolean(value) ? "[x]" : "[ ]";
    }
    return isText(option)
        ? value.substring(Math.max(0, value.length() - WIDTH / 2)) + "_"
        : "◄ " + option.choices().getOrDefault(value, value) + " ►";
  }

  private static boolean isText(Option option) {
    return !option.isFlag() && !option.isNumber() && option.choices().isEmpty();
  }

  @Override
  public void draw(CharGrid grid, int columns, int rows) {
    CellArea screen = new CellArea(0, 0, columns, rows);
    String keys = FullScreen.TEXTS.get("keys.options");
    CellArea box = Drawing.dialog(grid, screen, WIDTH, rowCount() + 1 + HELP_LINES, title, keys);
    list = new CellArea(box.left(), box.top(), box.width(), box.height() - 1 - HELP_LINES);
    int first = cursor.firstShown(list.height(), rowCount());
    for (int row = first; row < first + list.height(); row++) {
      boolean chosen = row == cursor.index();
      String label =
          optionAt(row).map(Option::label).orElse(FullScreen.TEXTS.get("options.preset"));
      String line =
          Drawing.spread((chosen ? "► " : "  ") + label, shownValue(row) + " ", list.width());
      grid.put(
          list.left(), list.top() + row - first, line, chosen ? Ink.ACCENT.reversed() : Ink.PLAIN);
    }
    Drawing.scrollMarks(grid, list, first > 0, first + list.height() < rowCount());
    String help =
        problem.isEmpty() ? optionAt(cursor.index()).map(Option::help).orElse("") : problem;
    List<String> lines = Drawing.wrap(help, box.width());
    for (int i = 0; i < Math.min(HELP_LINES, lines.size()); i++) {
      grid.put(
          box.left(),
          list.top() + list.height() + 1 + i,
          lines.get(i),
          problem.isEmpty() ? Ink.DIM : Ink.RED);
    }
  }

  @Override
  public void key(KeyPress key) {
    problem = "";
    if (cursor.key(key, rowCount())) {
      typing = false;
      return;
    }
    switch (key.code()) {
      case ESCAPE -> screens.dismiss(this);
      case ENTER -> accept();
      case LEFT -> step(-1);
      case RIGHT -> step(1);
      default -> type(key);
    }
  }

  private void type(KeyPress key) {
    Option option =
        optionAt(cursor.index()).filter(row -> isText(row) || row.isNumber()).orElse(null);
    if (option == null) {
      if (key.is(' ')) {
        step(1);
      }
      return;
    }
    String value = value(option);
    if (key.code() == KeyPress.Code.BACKSPACE) {
      value = value.substring(0, Math.max(0, value.length() - 1));
    } else if (key.code() == KeyPress.Code.DELETE) {
      value = "";
    } else {
      value = (option.isNumber() && !typing ? "" : value) + key.character();
    }
    typing = true;
    values.put(option.key(), value);
  }

  private void step(int direction) {
    typing = false;
    Option option = optionAt(cursor.index()).orElse(null);
    if (option == null) {
      values.putAll(presets.get(Math.floorMod(presetIndex() + direction, presets.size())).values());
    } else if (option.isFlag()) {
      values.put(option.key(), String.valueOf(!Boolean.parseBoolean(value(option))));
    } else if (option.isNumber()) {
      String typed = value(option);
      long now = Long.parseLong(typed.matches("-?[0-9]{1,10}") ? typed : option.defaultValue());
      values.put(
          option.key(),
          String.valueOf(Math.max(option.min(), Math.min(option.max(), now + direction))));
    } else if (!isText(option)) {
      List<String> choices = List.copyOf(option.choices().keySet());
      values.put(
          option.key(),
          choices.get(Math.floorMod(choices.indexOf(value(option)) + direction, choices.size())));
    }
  }

  private void accept() {
    try {
      accept.accept(values);
      screens.dismiss(this);
    } catch (InputException refusal) {
      problem = String.valueOf(refusal.getMessage());
    }
  }

  @Override
  public void mouse(MouseInput mouse) {
    int before = cursor.index();
    if (cursor.mouse(mouse, list, rowCount()) && cursor.index() == before) {
      step(mouse.button() == MouseInput.MouseButton.RIGHT ? -1 : 1);
    }
    typing = false;
  }
}
