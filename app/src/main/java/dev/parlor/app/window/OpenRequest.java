package dev.parlor.app.window;

import dev.parlor.api.CardGame;
import dev.parlor.api.GameInfo;
import dev.parlor.api.Source;
import dev.parlor.app.match.MatchSetup;
import dev.parlor.app.play.FileRecognizer;
import dev.parlor.app.play.StartRequest;
import dev.parlor.app.plugin.InstalledGame;
import dev.parlor.app.window.services.AppServices;
import dev.parlor.app.window.services.MatchLauncher;
import dev.parlor.app.window.widgets.MenuCommand;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What the window should show. */
public final class OpenRequest {
  private final @Nullable Function<AppServices, Consumer<MatchLauncher>> check;

  private OpenRequest(@Nullable Function<AppServices, Consumer<MatchLauncher>> check) {
    this.check = check;
  }

  public static OpenRequest lobby() {
    return new OpenRequest(null);
  }

  /** Returns this request, or for the lobby the last table played, if the player prefers that. */
  OpenRequest orLastTable(AppServices services) {
    if (!isLobby() || !services.isOn(MenuCommand.OPEN_LAST)) {
      return this;
    }
    return new OpenRequest(
        loaded -> {
          Optional<InstalledGame> last = loaded.catalog().find(loaded.lastGame());
          return launcher ->
              last.ifPresentOrElse(game -> launcher.resume(game.game()), launcher::showLobby);
        });
  }

  /** Asks for a game's open match, or else a new one. */
  public static OpenRequest game(String id) {
    return game(id, Map.of());
  }

  /** Asks for a game's open match, or else a new one, and changes some of its preferences. */
  public static OpenRequest game(String id, Map<String, String> preferences) {
    return new OpenRequest(
        services -> {
          InstalledGame game = services.catalog().require(id);
          prefer(services, game.info(), preferences);
          return launcher -> launcher.resume(game.game());
        });
  }

  /** Asks for a new match, which replaces the game's open one without a question. */
  public static OpenRequest game(
      String id, Function<CardGame<?>, MatchSetup<?>> setup, Map<String, String> preferences) {
    return new OpenRequest(
        services -> {
          InstalledGame game = services.catalog().require(id);
          StartRequest<?> request = StartRequest.startOrWatch(setup.apply(game.game())).agreed();
          prefer(services, game.info(), preferences);
          return launcher -> launcher.start(request);
        });
  }

  /** Asks for a saved match, or a file in a format that one of the games reads. */
  public static OpenRequest file(Path file) {
    return new OpenRequest(
        services -> {
          StartRequest<?> request =
              new FileRecognizer(services, Optional.empty()).read(Source.read(file));
          return launcher -> launcher.start(request);
        });
  }

  private static void prefer(AppServices services, GameInfo info, Map<String, String> changes) {
    if (!changes.isEmpty()) {
      services.settings().putPreferences(info.id(), services.preferences(info).with(changes));
    }
  }

  boolean isLobby() {
    return check == null;
  }

  /**
   * Checks the request against the loaded games, and returns what the window should do.
   *
   * @throws InputException that says what is wrong with it
   */
  Consumer<MainWindow> check(AppServices services) {
    if (check == null) {
      return MainWindow::showLobby;
    }
    Consumer<MatchLauncher> begin = check.apply(services);
    return window -> begin.accept(window.launcher());
  }
}
