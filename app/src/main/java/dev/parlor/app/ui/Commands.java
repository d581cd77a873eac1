package dev.parlor.app.ui;

import dev.parlor.api.CardGame;
import dev.parlor.api.GameInfo;
import dev.parlor.api.Options;
import dev.parlor.app.match.Setup;
import dev.parlor.app.plugin.InstalledGame;
import dev.parlor.app.ui.board.GamePage;
import dev.parlor.app.ui.dialog.AppearanceDialog;
import dev.parlor.app.ui.dialog.HelpDialogs;
import dev.parlor.app.ui.dialog.OptionsDialog;
import dev.parlor.app.ui.history.HistoryPage;
import dev.parlor.app.ui.history.StatisticsPage;
import dev.parlor.app.ui.house.Clipboards;
import dev.parlor.app.ui.house.Dealer;
import dev.parlor.app.ui.house.House;
import dev.parlor.app.ui.house.MatchFiles;
import dev.parlor.app.ui.kit.Command;
import dev.parlor.app.ui.kit.Page;
import dev.parlor.app.ui.kit.Sheet;
import dev.parlor.app.ui.lobby.LobbyPage;
import dev.parlor.app.ui.plugins.PluginsPage;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Optional;
import java.util.function.Supplier;

/** What each command does where the page itself has no answer. */
final class Commands {
  private final MainWindow window;
  private final House house;

  Commands(MainWindow window, House house) {
    this.window = window;
    this.house = house;
  }

  /** Returns what a command does on a page, or nothing if it cannot be used there now. */
  Optional<Runnable> action(Page page, Command command) {
    return page.action(command)
        .or(() -> anywhere(page, command))
        .or(() -> gameAtHand(page).flatMap(game -> forGame(page, game, command)));
  }

  /** Returns the game on the board, or the one whose tile has the focus. */
  static Optional<CardGame<?>> gameAtHand(Page page) {
    if (page instanceof LobbyPage lobby) {
      return lobby.game().map(InstalledGame::game);
    }
    return page instanceof GamePage table ? Optional.of(table.game()) : Optional.empty();
  }

  private Optional<Runnable> anywhere(Page page, Command command) {
    return switch (command) {
      case OPEN -> Optional.of(() -> MatchFiles.askFile(window).ifPresent(window::openFile));
      case PASTE_DEAL ->
          Optional.of(() -> window.dealer().take(Clipboards::paste, gameAtHand(page)));
      case LOBBY -> Page.when(!(page instanceof LobbyPage), window::showLobby);
      case EXIT -> Optional.of(window::close);
      case ASK_FIRST -> Optional.of(() -> house.turn(command, !house.isOn(command)));
      case APPEARANCE -> Optional.of(this::chooseAppearance);
      case MUTE -> Optional.of(this::toggleMute);
      case HISTORY -> Optional.of(() -> window.visit(new HistoryPage(window)));
      case STATISTICS ->
          Optional.of(() -> window.visit(new StatisticsPage(window, idOnBoard(page))));
      case PLUGINS -> Optional.of(this::visitPlugins);
      case KEYS -> Optional.of(() -> showKeys(page));
      case ABOUT -> Optional.of(() -> HelpDialogs.about(window.frame(), house.folder().root()));
      default -> Optional.empty();
    };
  }

  private Optional<Runnable> forGame(Page page, CardGame<?> shown, Command command) {
    Dealer dealer = window.dealer();
    CardGame<?> game = house.latest(shown);
    GameInfo info = shown.info();
    Supplier<Options> options =
        () ->
            page instanceof GamePage table && game.equals(shown)
                ? table.options()
                : house.lastOptions(game.info());
    return switch (command) {
      case NEW -> Optional.of(() -> dealer.startNew(game));
      case OPTIONS ->
          Page.when(!info.options().isEmpty(), () -> dealer.askOptions(game, options.get()));
      case DAILY ->
          Optional.of(() -> dealer.start(Setup.daily(game, LocalDate.now(ZoneId.systemDefault()))));
      case ENTER_DEAL -> Optional.of(() -> dealer.askDeal(game, options.get()));
      case PREFERENCES -> Page.when(!info.preferences().isEmpty(), () -> choosePreferences(info));
      case RULES -> Optional.of(() -> HelpDialogs.rules(window.frame(), info));
      default -> Optional.empty();
    };
  }

  private static Optional<String> idOnBoard(Page page) {
    return page instanceof GamePage table
        ? Optional.of(table.game().info().id())
        : Optional.empty();
  }

  private void visitPlugins() {
    Sheet sheet = new Sheet(Command.PLUGINS.label(), window::back);
    window.visit(sheet.with(new PluginsPage(house.catalog(), window)));
  }

  private void showKeys(Page page) {
    String name = page instanceof LobbyPage ? Command.LOBBY.label() : page.title();
    HelpDialogs.keys(window.frame(), name, page.keys());
  }

  private void chooseAppearance() {
    AppearanceDialog.show(
        window.frame(), window.appearance(), house.folder().root(), window::setAppearance);
  }

  private void toggleMute() {
    window.setAppearance(window.appearance().withMuted(!window.appearance().muted()));
  }

  private void choosePreferences(GameInfo info) {
    OptionsDialog.askPreferences(window.frame(), info, house.preferences(info))
        .ifPresent(
            chosen -> {
              house.settings().putPreferences(info.id(), chosen);
              window.restyle();
            });
  }
}
