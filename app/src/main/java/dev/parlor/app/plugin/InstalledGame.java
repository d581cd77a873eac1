package dev.parlor.app.plugin;

import dev.parlor.api.CardGame;
import dev.parlor.api.CharGrid;
import dev.parlor.api.GameInfo;
import dev.parlor.app.store.MatchOwners;
import java.nio.file.Path;
import java.util.Comparator;

/**
 * A game as one version of one jar supplied it. It works for as long as it is held, whatever
 * becomes of the jar, and its classes are collected once nothing holds it or its states.
 */
public final class InstalledGame {
  /** Orders games by name, and then by id. */
  public static final Comparator<InstalledGame> BY_NAME =
      (one, other) -> {
        int order = one.name().compareToIgnoreCase(other.name());
        return order != 0 ? order : one.id().compareTo(other.id());
      };

  private final CardGame<?> game;
  private final String name;
  private final GameInfo info;
  private final String version;
  private final Path jar;

  InstalledGame(CardGame<?> game, GameInfo info, String version, Path jar) {
    this.game = game;
    this.info = info;
    name = SafeLabel.shortName(info.name());
    this.version = version;
    this.jar = jar;
  }

  public CardGame<?> game() {
    return game;
  }

  /** Returns what the game said of itself when it was loaded, without running its code again. */
  public GameInfo info() {
    return info;
  }

  public String id() {
    return info.id();
  }

  /** Returns the name as one short printable line. It may still look like markup. */
  public String name() {
    return name;
  }

  /** Returns the heading that the game is listed under, as one short printable line or empty. */
  public String family() {
    return SafeLabel.shortName(info.family());
  }

  /** Returns what tells the game from another with the same id. */
  public MatchOwners.GameIdentity identity() {
    return new MatchOwners.GameIdentity(info, game.getClass().getName());
  }

  String storedId() {
    return MatchOwners.storedId(id(), info.publisher());
  }

  /** Returns the jar's version as one short printable line. */
  public String version() {
    return version;
  }

  /** Returns the jar, or the folder of classes. */
  public Path jar() {
    return jar;
  }

  @Override
  public String toString() {
    return id() + " " + version + " (" + CharGrid.printable(jar.toString()) + ")";
  }
}
