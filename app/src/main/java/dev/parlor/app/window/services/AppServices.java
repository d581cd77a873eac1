package dev.parlor.app.window.services;

import dev.parlor.api.CardGame;
import dev.parlor.api.GameInfo;
import dev.parlor.api.Options;
import dev.parlor.api.Texts;
import dev.parlor.app.match.MatchStore;
import dev.parlor.app.plugin.Catalog;
import dev.parlor.app.plugin.InstalledGame;
import dev.parlor.app.sound.SoundPlayer;
import dev.parlor.app.stats.Statistics;
import dev.parlor.app.store.DataFolder;
import dev.parlor.app.store.Settings;
import dev.parlor.app.window.widgets.MenuCommand;

/** The services that last as long as the window. */
public record AppServices(
    DataFolder folder, Settings settings, MatchStore matches, Catalog catalog, SoundPlayer sounds) {
  static final Texts TEXTS = Texts.of(AppServices.class);

  /** Returns the newest version of a game, or the given one if its jar has gone. */
  public CardGame<?> latest(CardGame<?> game) {
    return catalog.find(game.info().id()).<CardGame<?>>map(InstalledGame::game).orElse(game);
  }

  public Options lastOptions(GameInfo info) {
    return settings.lastOptions(info.id(), info.options()).withRulesVersion(info.rulesVersion());
  }

  public Options preferences(GameInfo info) {
    return settings.preferences(info.id(), info.preferences());
  }

  /** Returns the name of a game, or its id if it is not installed. */
  public String nameOf(String gameId) {
    return catalog.find(gameId).map(InstalledGame::name).orElse(gameId);
  }

  /** Reads and sums every result. It is slow. */
  public Statistics statistics() {
    return new Statistics(matches.results().all(), id -> catalog.find(id).map(InstalledGame::info));
  }

  /** Returns the id of the game that was last at the table, or an empty text. */
  public String lastGame() {
    return settings.get("window.game", "");
  }

  public void keepLastGame(String id) {
    settings.put("window.game", id);
  }

  /** Returns whether a command that is a switch is on. */
  public boolean isOn(MenuCommand toggle) {
    String usual = String.valueOf(toggle == MenuCommand.ASK_FIRST);
    return Boolean.parseBoolean(settings.get("window." + toggle.id(), usual));
  }

  public void turn(MenuCommand toggle, boolean on) {
    settings.put("window." + toggle.id(), String.valueOf(on));
  }
}
