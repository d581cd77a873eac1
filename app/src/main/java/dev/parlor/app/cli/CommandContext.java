package dev.parlor.app.cli;

import dev.parlor.api.GameInfo;
import dev.parlor.api.Options;
import dev.parlor.api.Texts;
import dev.parlor.app.play.MatchStarter;
import dev.parlor.app.play.PlayServices;
import dev.parlor.app.plugin.Catalog;
import dev.parlor.app.plugin.InstalledGame;
import dev.parlor.app.store.DataFolder;
import dev.parlor.app.terminal.StandardStreams;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What one run of a command works with. Nothing is loaded until a command asks for it. */
final class CommandContext {
  static final Texts TEXTS = Texts.of(CommandContext.class);

  private final DataFolder data;
  private final StandardStreams streams;
  private final Supplier<Catalog> catalogs;
  private @Nullable Catalog catalog;
  private @Nullable PlayServices services;
  private boolean window;

  CommandContext(DataFolder data, StandardStreams streams, Supplier<Catalog> catalogs) {
    this.data = data;
    this.streams = streams;
    this.catalogs = catalogs;
  }

  DataFolder data() {
    return data;
  }

  StandardStreams streams() {
    return streams;
  }

  /** Returns the catalog, loaded. */
  Catalog catalog() {
    if (catalog == null) {
      catalog = catalogs.get();
      catalog.load();
    }
    return catalog;
  }

  Optional<GameInfo> info(String gameId) {
    return catalog().find(gameId).map(InstalledGame::info);
  }

  /** Returns the matches and the loaded games. Warnings go to standard error. */
  PlayServices services() {
    if (services == null) {
      data.onWarning(streams::error);
      services = new PlayServices(data, catalog());
    }
    return services;
  }

  /**
   * Returns a starter for play on these streams.
   *
   * @param person whether the preferences kept by the window apply. A script gets the defaults.
   * @param changes preferences that were set for this run
   */
  MatchStarter starter(GameInfo game, boolean person, Map<String, String> changes) {
    Options base = person ? services().preferences(game) : Options.of(game.preferences());
    Options preferences = base.with(changes);
    return new MatchStarter(services(), info -> preferences);
  }

  void windowOpened() {
    window = true;
  }

  boolean hasWindow() {
    return window;
  }
}
