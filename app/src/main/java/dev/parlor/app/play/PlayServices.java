package dev.parlor.app.play;

import dev.parlor.api.CardGame;
import dev.parlor.api.GameInfo;
import dev.parlor.api.Options;
import dev.parlor.api.Texts;
import dev.parlor.app.lobby.PlayerGames;
import dev.parlor.app.match.MatchStore;
import dev.parlor.app.plugin.Catalog;
import dev.parlor.app.plugin.InstalledGame;
import dev.parlor.app.stats.FreshStarts;
import dev.parlor.app.stats.ResultSummary;
import dev.parlor.app.stats.RuleSet;
import dev.parlor.app.stats.Statistics;
import dev.parlor.app.store.DataFolder;
import dev.parlor.app.store.Settings;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The data folder, its matches and settings, and the installed games, for every front end. */
public class PlayServices {
  static final Texts TEXTS = Texts.of(PlayServices.class);

  private final DataFolder folder;
  private final MatchStore matches;
  private final Catalog catalog;
  private @Nullable Settings settings;

  /** Uses a data folder, and reads nothing yet. */
  public PlayServices(DataFolder folder, Catalog catalog) {
    this.folder = folder;
    this.catalog = catalog;
    matches = new MatchStore(folder);
  }

  public DataFolder folder() {
    return folder;
  }

  public MatchStore matches() {
    return matches;
  }

  public Catalog catalog() {
    return catalog;
  }

  /** Returns the settings, which are read at the first call. */
  public synchronized Settings settings() {
    if (settings == null) {
      settings = new Settings(folder);
    }
    return settings;
  }

  /** Returns the newest version of a game, or the given one if its jar has gone. */
  public CardGame<?> latest(CardGame<?> game) {
    return catalog.find(game.info().id()).<CardGame<?>>map(InstalledGame::game).orElse(game);
  }

  public Options lastOptions(GameInfo info) {
    return settings().lastOptions(info);
  }

  public Options preferences(GameInfo info) {
    return settings().preferences(info.id(), info.preferences());
  }

  /** Returns the name of a game, or its id if it is not installed. */
  public String nameOf(String gameId) {
    return catalog.find(gameId).map(InstalledGame::name).orElse(gameId);
  }

  public FreshStarts freshStarts() {
    return new FreshStarts(settings());
  }

  /** Reads and sums every result since its game's fresh start, if any. It is slow. */
  public Statistics statistics() {
    return new Statistics(
        freshStarts().after(matches.results().all()),
        id -> catalog.find(id).map(InstalledGame::info));
  }

  /** Returns the summaries of the rule sets that keep a balance. It runs the games' code. */
  public Set<ResultSummary> summariesWithBalance(Statistics statistics) {
    Set<ResultSummary> found = new HashSet<>();
    for (InstalledGame game : catalog.games()) {
      statistics
          .ruleSets(game.id())
          .forEach(
              (rules, summary) -> {
                if (keepsBalance(game, rules)) {
                  found.add(summary);
                }
              });
    }
    return found;
  }

  private boolean keepsBalance(InstalledGame game, RuleSet rules) {
    try {
      return game.game().keepsBalance(game.info().defaults().with(rules.values()));
    } catch (RuntimeException | LinkageError failure) {
      folder.log().error(game + " could not say whether it keeps a balance", failure);
      return false;
    }
  }

  /** Returns the id of the game that was last at the table, or an empty text. */
  public String lastGame() {
    return settings().get("window.game", "");
  }

  public void keepLastGame(String id) {
    new PlayerGames(settings()).played(id);
    settings().put("window.game", id);
  }

  /** Returns whether the player wants to be asked before a match in progress is given up. */
  public boolean asksBeforeGivingUp() {
    return Boolean.parseBoolean(settings().get("window.ask-first", "true"));
  }
}
