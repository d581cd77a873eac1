package dev.parlor.app.terminal.fullscreen;

import dev.parlor.api.CharGrid;
import dev.parlor.api.Ink;
import dev.parlor.api.Texts;
import dev.parlor.api.cards.Suit;
import dev.parlor.api.grid.KeyPress;
import dev.parlor.api.grid.MouseInput;
import dev.parlor.app.play.PlayServices;
import dev.parlor.app.plugin.GameSearch;
import dev.parlor.app.plugin.InstalledGame;
import dev.parlor.app.terminal.fullscreen.Drawing.CellArea;
import dev.parlor.app.terminal.fullscreen.MenuDialog.MenuEntry;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** The list of games, which typing searches. Games with an open match come first. */
final class LobbyScreen implements Screen {
  private static final Texts TEXTS = FullScreen.TEXTS;
  private static final int LIST_WIDTH = 36;
  private static final int WIDEST = 100;
  private static final int LONGEST_SEARCH = 26;
  private static final List<TerminalCommand> COMMANDS =
      List.of(
          TerminalCommand.NEW,
          TerminalCommand.DAILY,
          TerminalCommand.OPTIONS,
          TerminalCommand.PREFERENCES,
          TerminalCommand.RULES,
          TerminalCommand.STATISTICS,
          TerminalCommand.KEYS,
          TerminalCommand.EXIT);

  private final ScreenNavigator navigator;
  private final PlayServices services;
  private final Set<String> open;
  private final List<InstalledGame> games;
  private final ListCursor cursor = new ListCursor();
  private List<InstalledGame> shown;
  private String search = "";
  private CellArea list = new CellArea(0, 0, 0, 0);

  LobbyScreen(ScreenNavigator navigator) {
    this.navigator = navigator;
    services = navigator.services();
    open = services.matches().gamesWithOpenMatch();
    games =
        services.catalog().games().stream()
            .sorted(
                Comparator.comparing((InstalledGame game) -> !open.contains(game.id()))
                    .thenComparing(game -> !game.info().isFeatured())
                    .thenComparing(InstalledGame::name, String.CASE_INSENSITIVE_ORDER))
            .toList();
    shown = games;
    cursor.moveTo(
        games.stream().map(InstalledGame::id).toList().indexOf(services.lastGame()), games.size());
  }

  private Optional<InstalledGame> chosen() {
    return shown.stream().skip(cursor.index()).findFirst();
  }

  @Override
  public void draw(CharGrid grid, int columns, int rows) {
    int width = Math.min(WIDEST, columns) - 4;
    int left = (columns - width) / 2;
    drawTitle(grid, columns);
    grid.put(left, 3, TEXTS.get("lobby.search"), Ink.DIM);
    grid.put(left + TEXTS.get("lobby.search").length() + 1, 3, search + "_", Ink.BRIGHT);
    grid.put(left, 4, "─".repeat(width), Ink.DIM);
    list = new CellArea(left, 5, LIST_WIDTH, rows - 7);
    drawList(grid);
    int besideList = left + LIST_WIDTH + 4;
    CellArea details =
        new CellArea(besideList, list.top(), left + width - besideList, list.height());
    Drawing.copy(details(details.width()), 0, 0, grid, details);
    grid.put(left, rows - 2, "─".repeat(width), Ink.DIM);
    Drawing.centre(grid, columns, rows - 1, TEXTS.get("keys.lobby"), Ink.DIM);
  }

  private static void drawTitle(CharGrid grid, int columns) {
    String title = TEXTS.get("lobby.title");
    int left = (columns - title.length()) / 2;
    grid.put(left, 1, title, Ink.ACCENT);
    int[] places = {left - 6, left - 4, left + title.length() + 3, left + title.length() + 5};
    List<Suit> suits = List.of(Suit.SPADES, Suit.HEARTS, Suit.DIAMONDS, Suit.CLUBS);
    for (int i = 0; i < places.length; i++) {
      grid.put(places[i], 1, String.valueOf(suits.get(i).symbol()), suits.get(i).ink());
    }
  }

  private void drawList(CharGrid grid) {
    int first = cursor.firstShown(list.height(), shown.size());
    for (int i = first; i < Math.min(shown.size(), first + list.height()); i++) {
      InstalledGame game = shown.get(i);
      boolean chosen = i == cursor.index();
      String aside = open.contains(game.id()) ? TEXTS.get("lobby.continue") + " " : "";
      String line = Drawing.spread((chosen ? "► " : "  ") + game.name(), aside, LIST_WIDTH);
      Ink ink = chosen ? Ink.ACCENT.reversed() : aside.isEmpty() ? Ink.PLAIN : Ink.GREEN;
      grid.put(list.left(), list.top() + i - first, line, ink);
    }
    Drawing.scrollMarks(grid, list, first > 0, first + list.height() < shown.size());
  }

  private CharGrid details(int width) {
    CharGrid page = new CharGrid();
    BiConsumer<String, Ink> add =
        (text, ink) ->
            Drawing.wrap(text, width).forEach(line -> page.put(0, page.height(), line, ink));
    InstalledGame game = chosen().orElse(null);
    if (game == null) {
      add.accept(
          TEXTS.get(games.isEmpty() ? "lobby.empty" : "lobby.noMatch", services.catalog().folder()),
          Ink.PLAIN);
    } else {
      add.accept(game.name(), Ink.BRIGHT);
      add.accept(game.family(), Ink.DIM);
      add.accept("\n" + game.info().summary(), Ink.PLAIN);
      if (!game.info().otherNames().isEmpty()) {
        add.accept(
            "\n" + TEXTS.get("lobby.otherNames", String.join(", ", game.info().otherNames())),
            Ink.DIM);
      }
    }
    services.catalog().problems().forEach(problem -> add.accept("\n" + problem, Ink.RED));
    return page;
  }

  @Override
  public void key(KeyPress key) {
    switch (key.code()) {
      case ENTER -> play();
      case CHARACTER -> {
        if (key.is(' ') && search.isEmpty()) {
          play();
        } else if (search.length() < LONGEST_SEARCH) {
          search(search + key.character());
        }
      }
      case BACKSPACE -> search(search.substring(0, Math.max(0, search.length() - 1)));
      case RIGHT -> openMenu();
      case ESCAPE -> {
        if (search.isEmpty()) {
          openMenu();
        } else {
          search("");
        }
      }
      default -> cursor.key(key, shown.size());
    }
  }

  private void search(String typed) {
    search = typed;
    shown = typed.isBlank() ? games : GameSearch.find(games, typed);
    cursor.moveTo(0, shown.size());
  }

  private void play() {
    chosen()
        .ifPresent(game -> navigator.start(navigator.shuffle(game.game()).unlessOneIsOpen(), true));
  }

  private void openMenu() {
    List<MenuEntry> entries = new ArrayList<>();
    chosen()
        .filter(game -> open.contains(game.id()))
        .ifPresent(game -> entries.add(new MenuEntry(TEXTS.get("lobby.continue"), this::play)));
    Stream<TerminalCommand> commands =
        chosen().isPresent() ? COMMANDS.stream() : Stream.of(TerminalCommand.EXIT);
    entries.addAll(MenuDialog.entries(commands, navigator.screens()));
    String title = chosen().map(InstalledGame::name).orElse(TEXTS.get("title"));
    navigator.screens().open(new MenuDialog(navigator.screens(), title, "", entries));
  }

  /** A click picks a game, and a second one plays it. */
  @Override
  public void mouse(MouseInput mouse) {
    int before = cursor.index();
    if (cursor.mouse(mouse, list, shown.size()) && cursor.index() == before) {
      play();
    }
  }

  @Override
  public void command(TerminalCommand command) {
    if (command == TerminalCommand.KEYS) {
      Map<String, String> keys = new LinkedHashMap<>();
      for (String key : List.of("type", "arrows", "play")) {
        keys.put(TEXTS.get("key." + key), TEXTS.get("does." + key));
      }
      navigator
          .screens()
          .open(
              new TextDialog(navigator.screens(), command.label(), HelpPages.keys(keys, COMMANDS)));
    } else {
      chosen()
          .ifPresent(
              game -> navigator.command(command, game.game(), services.lastOptions(game.info())));
    }
  }
}
