package dev.parlor.app.ui;

import dev.parlor.api.CardGame;
import dev.parlor.api.GameInfo;
import dev.parlor.api.Source;
import dev.parlor.app.match.Setup;
import dev.parlor.app.plugin.InstalledGame;
import dev.parlor.app.ui.house.Dealer;
import dev.parlor.app.ui.house.House;
import dev.parlor.app.ui.house.Intake;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What the window should show. */
public final class Request {
  private final @Nullable Function<House, Consumer<Dealer>> check;

  private Request(@Nullable Function<House, Consumer<Dealer>> check) {
    this.check = check;
  }

  public static Request lobby() {
    return new Request(null);
  }

  /** Asks for a game's open match, or else a new one. */
  public static Request game(String id) {
    return game(id, Map.of());
  }

  /** Asks for a game's open match, or else a new one, and changes some of its preferences. */
  public static Request game(String id, Map<String, String> preferences) {
    return new Request(
        house -> {
          InstalledGame game = house.catalog().require(id);
          prefer(house, game.info(), preferences);
          return dealer -> dealer.resume(game.game());
        });
  }

  /** Asks for a new match, which replaces the game's open one without a question. */
  public static Request game(
      String id, Function<CardGame<?>, Setup<?>> setup, Map<String, String> preferences) {
    return new Request(
        house -> {
          InstalledGame game = house.catalog().require(id);
          Consumer<Dealer> begin = Intake.unasked(setup.apply(game.game()));
          prefer(house, game.info(), preferences);
          return begin;
        });
  }

  /** Asks for a saved match, or a file in a format that one of the games reads. */
  public static Request file(Path file) {
    return new Request(house -> new Intake(house, Optional.empty()).read(Source.read(file)));
  }

  private static void prefer(House house, GameInfo info, Map<String, String> changes) {
    if (!changes.isEmpty()) {
      house.settings().putPreferences(info.id(), house.preferences(info).with(changes));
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
  Consumer<MainWindow> check(House house) {
    if (check == null) {
      return MainWindow::showLobby;
    }
    Consumer<Dealer> begin = check.apply(house);
    return window -> begin.accept(window.dealer());
  }
}
