package dev.parlor.app.window.lobby;

import dev.parlor.app.lobby.PlayerGames;
import dev.parlor.app.plugin.InstalledGame;
import dev.parlor.app.window.services.PageHost;
import dev.parlor.app.window.widgets.MenuCommand;
import dev.parlor.app.window.widgets.Widgets;
import java.util.Set;
import java.util.function.Consumer;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;

/** What a tile of any size can do with its game, and what it shows about it. */
final class TileActions {
  private final PageHost host;
  private final PlayerGames player;
  private final Consumer<InstalledGame> focused;
  private Set<String> open = Set.of();

  TileActions(PageHost host, Consumer<InstalledGame> focused) {
    this.host = host;
    this.focused = focused;
    player = new PlayerGames(host.services().settings());
  }

  PlayerGames player() {
    return player;
  }

  GamePicture picture(InstalledGame game) {
    return new GamePicture(game, host.services());
  }

  void setOpenGames(Set<String> ids) {
    open = ids;
  }

  boolean isOpen(InstalledGame game) {
    return open.contains(game.id());
  }

  boolean isFavourite(InstalledGame game) {
    return player.isFavourite(game.id());
  }

  void toggleFavourite(InstalledGame game) {
    player.setFavourite(game.id(), !isFavourite(game));
  }

  void focused(InstalledGame game) {
    focused.accept(game);
  }

  void play(InstalledGame game) {
    host.launcher().resume(game.game());
  }

  void startNew(InstalledGame game) {
    host.launcher().startNew(game.game());
  }

  void askOptions(InstalledGame game) {
    host.launcher().askOptions(game.game(), host.services().lastOptions(game.info()));
  }

  /** Returns the menu of a small tile, which has no room for buttons. */
  JPopupMenu menu(InstalledGame game, Runnable toggleFavourite) {
    JPopupMenu menu = new JPopupMenu();
    add(menu, isOpen(game) ? "continue" : "play", () -> play(game));
    if (isOpen(game)) {
      add(menu, "new", () -> startNew(game));
    }
    if (!game.info().options().isEmpty()) {
      add(menu, "options", () -> askOptions(game));
    }
    add(
        menu,
        "rules",
        () -> {
          focused(game);
          host.run(MenuCommand.RULES);
        });
    menu.addSeparator();
    add(menu, isFavourite(game) ? "favourite.remove" : "favourite.add", toggleFavourite);
    return menu;
  }

  private static void add(JPopupMenu menu, String key, Runnable action) {
    JMenuItem item = Widgets.captioned(new JMenuItem(), LobbyPage.TEXTS.get(key));
    item.setName("tile." + key);
    item.addActionListener(event -> action.run());
    menu.add(item);
  }
}
