package dev.parlor.app.window;

import dev.parlor.api.CardGame;
import dev.parlor.api.GameInfo;
import dev.parlor.api.Options;
import dev.parlor.app.plugin.InstalledGame;
import dev.parlor.app.stats.RuleSet;
import dev.parlor.app.window.dialog.AppearanceDialog;
import dev.parlor.app.window.dialog.HelpDialogs;
import dev.parlor.app.window.dialog.OptionsDialog;
import dev.parlor.app.window.history.HistoryPage;
import dev.parlor.app.window.history.StatisticsPage;
import dev.parlor.app.window.lobby.GamePicture;
import dev.parlor.app.window.lobby.LobbyPage;
import dev.parlor.app.window.plugins.PluginsPage;
import dev.parlor.app.window.services.AppServices;
import dev.parlor.app.window.services.ClipboardText;
import dev.parlor.app.window.services.MatchFileDialogs;
import dev.parlor.app.window.services.MatchLauncher;
import dev.parlor.app.window.view.GamePage;
import dev.parlor.app.window.widgets.MenuCommand;
import dev.parlor.app.window.widgets.Page;
import dev.parlor.app.window.widgets.TitledPage;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Optional;
import java.util.function.Supplier;

/** What each command does where the page itself has no answer. */
final class WindowActions {
  private final MainWindow window;
  private final AppServices services;

  WindowActions(MainWindow window, AppServices services) {
    this.window = window;
    this.services = services;
  }

  /** Returns what a command does on a page, or nothing if it cannot be used there now. */
  Optional<Runnable> action(Page page, MenuCommand command) {
    return page.action(command)
        .or(() -> anywhere(page, command))
        .or(() -> currentGame(page).flatMap(game -> forGame(page, game, command)));
  }

  /** Returns the game on the board, or the one whose tile has the focus. */
  static Optional<CardGame<?>> currentGame(Page page) {
    if (page instanceof LobbyPage lobby) {
      return lobby.game().map(InstalledGame::game);
    }
    return page instanceof GamePage table ? Optional.of(table.game()) : Optional.empty();
  }

  private Optional<Runnable> anywhere(Page page, MenuCommand command) {
    return switch (command) {
      case OPEN -> Optional.of(() -> MatchFileDialogs.askFile(window, window::openFile));
      case PASTE_DEAL ->
          Optional.of(() -> window.launcher().open(ClipboardText::paste, currentGame(page)));
      case LOBBY -> Page.when(!(page instanceof LobbyPage), window::showLobby);
      case EXIT -> Optional.of(window::close);
      case FULL_SCREEN -> Optional.of(() -> FullScreenWindow.toggle(window.frame()));
      case HIDE_CLOCK ->
          Optional.of(
              () -> {
                services.setOn(command, !services.isOn(command));
                window.restyle();
              });
      case ASK_FIRST, OPEN_LAST, SAFE_CARDS, AUTO_FINISH, ONE_CLICK ->
          Optional.of(() -> services.setOn(command, !services.isOn(command)));
      case APPEARANCE -> Optional.of(this::chooseAppearance);
      case MUTE -> Optional.of(this::toggleMute);
      case HISTORY -> Optional.of(() -> window.showPage(new HistoryPage(window)));
      case STATISTICS ->
          Optional.of(() -> window.showPage(new StatisticsPage(window, rulesOnBoard(page))));
      case PLUGINS -> Optional.of(this::showPlugins);
      case KEYS -> Optional.of(() -> showKeys(page));
      case ABOUT -> Optional.of(() -> HelpDialogs.about(window.frame(), services.folder().root()));
      default -> Optional.empty();
    };
  }

  private Optional<Runnable> forGame(Page page, CardGame<?> shown, MenuCommand command) {
    MatchLauncher launcher = window.launcher();
    CardGame<?> game = page instanceof LobbyPage ? shown : services.latest(shown);
    // In the lobby, none of a game's code may run on the event thread.
    GameInfo info =
        page instanceof LobbyPage lobby
            ? lobby.game().map(InstalledGame::info).orElseGet(shown::info)
            : shown.info();
    Supplier<Options> options =
        () ->
            page instanceof GamePage table && game.equals(shown)
                ? table.options()
                : services.lastOptions(game.info());
    return switch (command) {
      case NEW -> Optional.of(() -> launcher.startNew(game));
      case OPTIONS ->
          Page.when(OptionsDialog.isUseful(info), () -> launcher.askOptions(game, options.get()));
      case DAILY ->
          Optional.of(() -> launcher.startDaily(game, LocalDate.now(ZoneId.systemDefault())));
      case CALENDAR -> Optional.of(() -> launcher.askDay(game));
      case ENTER_DEAL -> Optional.of(() -> launcher.askDeal(game, options.get()));
      case PREFERENCES ->
          Page.when(
              OptionsDialog.isUseful(info), () -> launcher.askPreferences(game, options.get()));
      case RULES -> Optional.of(() -> showRules(info));
      default -> Optional.empty();
    };
  }

  private static Optional<StatisticsPage.RulesInPlay> rulesOnBoard(Page page) {
    if (page instanceof GamePage table) {
      GameInfo info = table.game().info();
      return Optional.of(
          new StatisticsPage.RulesInPlay(info.id(), RuleSet.of(info, table.options())));
    }
    return Optional.empty();
  }

  private void showPlugins() {
    TitledPage page = new TitledPage(MenuCommand.PLUGINS.label(), window::popPage);
    window.showPage(page.with(new PluginsPage(services, window)));
  }

  private void showKeys(Page page) {
    String name = page instanceof LobbyPage ? MenuCommand.LOBBY.label() : page.title();
    HelpDialogs.keys(window.frame(), name, page.keys());
  }

  private void showRules(GameInfo info) {
    HelpDialogs.rules(
        window.frame(),
        info,
        services.catalog().find(info.id()).map(game -> new GamePicture(game, services)));
  }

  private void chooseAppearance() {
    AppearanceDialog.show(
        window.frame(), window.appearance(), services.folder().root(), window::setAppearance);
  }

  private void toggleMute() {
    window.setAppearance(window.appearance().withMuted(!window.appearance().muted()));
  }
}
