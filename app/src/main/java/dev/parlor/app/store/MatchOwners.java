package dev.parlor.app.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.api.CardGame;
import dev.parlor.api.GameInfo;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Decides whose a stored match or result is, when different games have the same id. Thread-safe.
 *
 * <p>A record carries its game's publisher. One with none belongs to the game with none, as in
 * release 1.0. A game with a predecessor takes those records over, unless a stranger's game was
 * using the id first. Whichever happens first is remembered in the folder {@code game-owners}, so
 * that removing or adding a jar later never hands one game's records to the other.
 */
public final class MatchOwners {
  /** Stands for the publisher of a game that has none, where a record needs to tell. */
  private static final String UNNAMED = "unnamed";

  private static final String INHERITED = ".inherited";
  private static final String FOREIGN = ".foreign";

  private final Path folder;
  private final Map<String, String> markers = new HashMap<>();
  private Map<String, GameIdentity> holders = Map.of();
  private boolean allLoaded = true;

  /** What tells a game from another with the same id. */
  public record GameIdentity(GameInfo info, String className) {
    public static GameIdentity of(CardGame<?> game) {
      return new GameIdentity(game.info(), game.getClass().getName());
    }
  }

  MatchOwners(Path folder) {
    this.folder = folder;
  }

  /** Joins an id and a publisher, as file names and results have them: {@code spider@parlor}. */
  public static String storedId(String gameId, String publisher) {
    return publisher.isEmpty() ? gameId : gameId + "@" + publisher;
  }

  /**
   * Takes note of the installed games.
   *
   * @param holders the game that each id stands for
   * @param contested the ids for which a stranger's game is loaded beside one with a predecessor
   * @param allLoaded false while a jar is still loading, as it may hold such a stranger's game
   */
  public synchronized void update(
      Map<String, GameIdentity> holders, Set<String> contested, boolean allLoaded) {
    this.holders = holders;
    this.allLoaded = allLoaded;
    for (String id : contested) {
      if (marker(id + INHERITED).isEmpty() && marker(id + FOREIGN).isEmpty()) {
        mark(id + FOREIGN, "");
      }
    }
  }

  /** Returns the publisher to write in a game's new matches, which may be empty. */
  public synchronized String publisherOf(GameIdentity game) {
    if (!game.info().publisher().isEmpty()) {
      return game.info().publisher();
    }
    Optional<String> predecessor = marker(game.info().id() + INHERITED);
    return predecessor.isEmpty() || predecessor.get().equals(game.className()) ? "" : UNNAMED;
  }

  /** Returns whether the records with a stored id are a game's. */
  public synchronized boolean owns(GameIdentity game, String storedId) {
    GameInfo info = game.info();
    if (!plainId(storedId).equals(info.id())) {
      return false;
    }
    if (info.publisher().isEmpty()) {
      return storedId.equals(storedId(info.id(), UNNAMED))
          || storedId.equals(storedId(info.id(), publisherOf(game)));
    }
    return storedId.equals(storedId(info.id(), info.publisher()))
        || (storedId.equals(info.id()) && inherits(info));
  }

  /**
   * Returns the id under which records are listed: the plain one if they belong to the game that it
   * now stands for, and else one that no installed game has.
   */
  public synchronized String listedId(String storedId) {
    String id = plainId(storedId);
    GameIdentity holder = holders.get(id);
    if (holder == null) {
      return storedId;
    }
    if (owns(holder, storedId)) {
      return id;
    }
    return storedId.equals(id) ? storedId(id, UNNAMED) : storedId;
  }

  /** Returns a stored or listed id without its publisher. */
  public static String plainId(String storedId) {
    int at = storedId.indexOf('@');
    return at < 0 ? storedId : storedId.substring(0, at);
  }

  private boolean inherits(GameInfo successor) {
    String id = successor.id();
    if (successor.predecessor().isEmpty() || marker(id + FOREIGN).isPresent()) {
      return false;
    }
    if (allLoaded && marker(id + INHERITED).isEmpty()) {
      mark(id + INHERITED, successor.predecessor());
    }
    return marker(id + INHERITED).isPresent();
  }

  private Optional<String> marker(String name) {
    Path file = folder.resolve(name);
    if (!markers.containsKey(name) && Files.exists(file)) {
      try {
        markers.put(name, String.join("", StoredText.lines(HeldFiles.read(file))).strip());
      } catch (IOException e) {
        return Optional.of("");
      }
    }
    return Optional.ofNullable(markers.get(name));
  }

  private void mark(String name, String content) {
    markers.put(name, content);
    try {
      DataFolder.writeAtomically(folder.resolve(name), content.getBytes(UTF_8));
    } catch (IOException e) {
      // No match can be saved in such a folder either, and saving one warns the player.
    }
  }
}
