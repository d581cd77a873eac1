package dev.parlor.app.cli;

import dev.parlor.api.GameInfo;
import dev.parlor.api.Texts;
import dev.parlor.app.match.MatchStore;
import dev.parlor.app.plugin.Catalog;
import dev.parlor.app.plugin.InstalledGame;
import dev.parlor.app.store.DataFolder;
import dev.parlor.app.terminal.StandardStreams;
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

  /** Returns the matches, whose warnings go to standard error. */
  MatchStore matches() {
    data.onWarning(streams::error);
    return new MatchStore(data);
  }

  void windowOpened() {
    window = true;
  }

  boolean hasWindow() {
    return window;
  }
}
