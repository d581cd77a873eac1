package dev.parlor.minesweeper.grid;

import dev.parlor.api.CharGrid;
import dev.parlor.api.Hint;
import dev.parlor.api.Ink;
import dev.parlor.api.Options;
import dev.parlor.api.Preset;
import dev.parlor.api.Step;
import dev.parlor.api.Texts;
import dev.parlor.api.grid.GridHost;
import dev.parlor.api.grid.GridView;
import dev.parlor.api.grid.KeyPress;
import dev.parlor.api.grid.MouseInput;
import dev.parlor.minesweeper.control.FieldButtons;
import dev.parlor.minesweeper.control.FieldController;
import dev.parlor.minesweeper.rules.ClickDecoder;
import dev.parlor.minesweeper.rules.Field;
import dev.parlor.minesweeper.rules.FieldText;
import dev.parlor.minesweeper.rules.Size;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Minesweeper in characters. Around the board are the screens of the console game: a title with the
 * main menu, the levels, the restart menu and the game-over screen.
 */
public final class MineGridView implements GridView<Field> {
  static final Texts TEXTS = Texts.of(MineGridView.class);

  private static final Duration TICK = Duration.ofMillis(250);
  private static final List<String> KEYS =
      List.of("arrows", "far", "space", "flag", "cell", "line", "mark", "odds", "mouse", "mode");

  private final GridHost host;
  private final List<Preset> levels;
  private final FieldController controller;
  private final FieldButtons buttons;
  private final BoardGrid board;
  private final BoardKeys keys;

  /** The screen that covers the board, if any. */
  private @Nullable MenuScreen screen;

  /** The level that was picked for the next game, if any. */
  private @Nullable Preset level;

  private boolean shown;

  /** Makes a view whose menu offers the given levels. */
  public MineGridView(GridHost host, List<Preset> levels) {
    this.host = host;
    this.levels = levels;
    controller = new FieldController(host, () -> {}, this::reveal);
    buttons = new FieldButtons(host, controller);
    board = new BoardGrid(controller, buttons);
    keys = new BoardKeys(host, controller, buttons);
    // The shell draws after every timer, which keeps the clock moving.
    host.every(TICK, () -> {});
  }

  private void reveal(int cell) {
    board.reveal(cell);
  }

  @Override
  public void show(Field field) {
    controller.show(field);
    screen = !shown && host.isLive() && host.isFromLobby() ? mainMenu() : null;
    if (!shown) {
      shown = true;
      board.reveal(controller.cursor());
    }
  }

  @Override
  public void show(Field field, Step step) {
    controller.show(field, step);
    if (!step.isDeal()) {
      screen = null;
    }
  }

  @Override
  public void showHint(Hint hint) {
    screen = null;
    controller.showHint(hint);
  }

  @Override
  public boolean showsEnd() {
    return true;
  }

  @Override
  public CharGrid draw(int columns, int rows) {
    if (screen != null) {
      return screen.draw(columns, rows);
    }
    return board.draw(columns, rows, FieldText.of(host.preferences()), keys.line(), host.isLive());
  }

  @Override
  public boolean key(KeyPress key) {
    if (screen != null) {
      return screen.key(key);
    }
    if (keys.press(key, board.pageRows())) {
      return true;
    }
    if (hasEnded() && key.code() != KeyPress.Code.ESCAPE) {
      screen = restartMenu();
      return true;
    }
    return false;
  }

  private boolean hasEnded() {
    return host.isLive() && controller.field().status().isEnded();
  }

  @Override
  public void mouse(MouseInput mouse) {
    if (screen != null) {
      screen.mouse(mouse);
      return;
    }
    ClickDecoder.Button button = ClickDecoder.Button.valueOf(mouse.button().name());
    int cell = board.cellAt(mouse.column(), mouse.row());
    buttons.moveTo(cell);
    switch (mouse.gesture()) {
      case PRESS -> {
        if (host.isLive() && board.isFace(mouse.column(), mouse.row())) {
          host.again();
        } else if (hasEnded() && cell == Size.NOWHERE) {
          screen = restartMenu();
        } else {
          buttons.press(button, false);
        }
      }
      case RELEASE -> buttons.release(button);
      case WHEEL_UP -> board.scroll(-1);
      case WHEEL_DOWN -> board.scroll(1);
      default -> {}
    }
  }

  private MenuScreen mainMenu() {
    Field field = controller.field();
    String custom = TEXTS.get("level.custom", field.size(), field.mines());
    Optional<Preset> next = Optional.ofNullable(level).or(this::presentLevel);
    return menu(TEXTS.get("main", next.map(Preset::label).orElse(custom)))
        .add(TEXTS.get("main.start"), this::startGame)
        .add(TEXTS.get("main.level"), () -> open(levelMenu()))
        .add(TEXTS.get("exit"), host::leave);
  }

  private void startGame() {
    Preset picked = level;
    level = null;
    screen = null;
    if (picked != null && !presentLevel().equals(Optional.of(picked))) {
      host.start(picked);
    } else if (hasEnded()) {
      host.again();
    }
  }

  private Optional<Preset> presentLevel() {
    Options options = controller.field().options();
    return levels.stream()
        .filter(preset -> options.with(preset.values()).equals(options))
        .findFirst();
  }

  private MenuScreen levelMenu() {
    MenuScreen menu = menu(TEXTS.get("levels")).onEscape(() -> open(mainMenu()));
    for (Preset preset : levels) {
      menu.add(
          preset.label(),
          () -> {
            level = preset;
            open(mainMenu());
          });
    }
    Optional.ofNullable(level).or(this::presentLevel).map(levels::indexOf).ifPresent(menu::select);
    return menu;
  }

  private MenuScreen restartMenu() {
    MenuScreen menu =
        menu(TEXTS.get("restart"))
            .onEscape(() -> screen = null)
            .add(TEXTS.get("restart.again"), host::again)
            .add(TEXTS.get("restart.main"), () -> open(mainMenu()))
            .add(TEXTS.get("exit"), () -> open(gameOver()));
    menu.announce();
    return menu;
  }

  private MenuScreen gameOver() {
    return new MenuScreen(host, TEXTS.get("banner.over"), Ink.RED, TEXTS.get("over"))
        .onEscape(host::leave);
  }

  private MenuScreen menu(String prompt) {
    return new MenuScreen(host, TEXTS.get("banner.title"), Ink.GREEN, prompt);
  }

  private void open(MenuScreen next) {
    screen = next;
    next.announce();
  }

  @Override
  public Map<String, String> keys() {
    Map<String, String> help = new LinkedHashMap<>();
    KEYS.forEach(key -> help.put(TEXTS.get("key." + key), TEXTS.get("key." + key + ".does")));
    return help;
  }
}
