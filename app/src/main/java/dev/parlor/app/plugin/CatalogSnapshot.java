package dev.parlor.app.plugin;

import dev.parlor.api.GameInfo;
import dev.parlor.app.plugin.PluginJar.State;
import dev.parlor.app.store.MatchOwners;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The available games and their jars, once each id has gone to one game.
 *
 * <p>Games with the same id and publisher are versions of one game. An author's classes win among
 * them, or else the newest version, or else the player's own copy. Between different publishers the
 * player's choice wins, or else the game with no publisher, which may have been in use for longer.
 */
record CatalogSnapshot(
    List<InstalledGame> games, List<PluginJar> jars, List<IdConflict> conflicts) {
  static final CatalogSnapshot EMPTY = new CatalogSnapshot(List.of(), List.of(), List.of());

  private record IdCandidate(InstalledGame game, PluginSource source) {
    boolean isNewerThan(IdCandidate other) {
      boolean byVersion = source.isFile() && other.source.isFile();
      int order = byVersion ? Versions.compare(game.version(), other.game.version()) : 0;
      return (order != 0 ? order : source.kind().compareTo(other.source.kind())) > 0;
    }

    int precedence(Set<String> chosen) {
      return (source.kind() == PluginSource.SourceKind.CLASSES ? 400 : 0)
          + (chosen.contains(game.storedId()) ? 200 : 0)
          + (game.info().publisher().isEmpty() ? 100 : 0)
          + source.kind().ordinal();
    }
  }

  /** Settles the ids, given the stored ids of the games that the player has chosen. */
  static CatalogSnapshot of(Collection<JarLoad> loads, Set<String> chosen) {
    List<PluginJar> described = new ArrayList<>();
    List<IdCandidate> candidates = new ArrayList<>();
    Map<String, InstalledGame> successors = new HashMap<>();
    for (JarLoad load : loads) {
      PluginJar jar = load.describe();
      described.add(jar);
      for (InstalledGame game : jar.games()) {
        candidates.add(new IdCandidate(game, load.source()));
        if (!game.info().predecessor().isEmpty() && !game.info().publisher().isEmpty()) {
          successors.put(game.id(), game);
        }
      }
    }
    Map<String, IdCandidate> newest = new LinkedHashMap<>();
    for (IdCandidate candidate : candidates) {
      IdCandidate other = newest.get(candidate.game().storedId());
      if (!isSucceeded(candidate.game(), successors)
          && (other == null || candidate.isNewerThan(other))) {
        newest.put(candidate.game().storedId(), candidate);
      }
    }
    Map<String, IdCandidate> holders = new HashMap<>();
    for (IdCandidate candidate : newest.values()) {
      IdCandidate other = holders.get(candidate.game().id());
      if (other == null || candidate.precedence(chosen) > other.precedence(chosen)) {
        holders.put(candidate.game().id(), candidate);
      }
    }
    List<InstalledGame> games = new ArrayList<>();
    List<IdConflict> conflicts = new ArrayList<>();
    for (IdCandidate candidate : newest.values()) {
      InstalledGame holder = holders.getOrDefault(candidate.game().id(), candidate).game();
      if (holder.equals(candidate.game())) {
        games.add(holder);
      } else {
        conflicts.add(new IdConflict(holder, candidate.game()));
      }
    }
    games.sort(InstalledGame.BY_NAME);
    Set<InstalledGame> offered = new HashSet<>(games);
    List<PluginJar> jars = new ArrayList<>();
    for (PluginJar jar : described) {
      jars.add(withGamesOnOffer(jar, offered, newest, successors));
    }
    return new CatalogSnapshot(List.copyOf(games), List.copyOf(jars), List.copyOf(conflicts));
  }

  private static boolean isSucceeded(InstalledGame game, Map<String, InstalledGame> successors) {
    InstalledGame successor = successors.get(game.id());
    return successor != null
        && game.info().publisher().isEmpty()
        && successor.info().predecessor().equals(game.identity().className());
  }

  private static PluginJar withGamesOnOffer(
      PluginJar jar,
      Set<InstalledGame> offered,
      Map<String, IdCandidate> newest,
      Map<String, InstalledGame> successors) {
    List<InstalledGame> kept = new ArrayList<>();
    List<PluginProblem> problems = new ArrayList<>(jar.problems());
    List<String> notes = new ArrayList<>();
    for (InstalledGame game : jar.games()) {
      IdCandidate winner = newest.get(game.storedId());
      if (offered.contains(game)) {
        kept.add(game);
      } else if (isSucceeded(game, successors)) {
        Path successor = successors.getOrDefault(game.id(), game).jar();
        notes.add(PluginProblem.TEXTS.get("succeeded", game.name(), SafeLabel.fileName(successor)));
      } else if (winner != null && !winner.game().equals(game)) {
        String file = SafeLabel.fileName(winner.game().jar());
        problems.add(PluginProblem.of("superseded", game.id(), winner.game().version(), file));
      }
    }
    return new PluginJar(
        jar.file(),
        jar.title(),
        jar.version(),
        jar.author(),
        jar.state() == State.LOADED && kept.isEmpty() ? State.SUPERSEDED : jar.state(),
        List.copyOf(kept),
        List.copyOf(problems),
        List.copyOf(notes),
        jar.isFile());
  }

  /** Tells the data folder which game each id stands for. */
  void reportTo(MatchOwners owners) {
    Map<String, MatchOwners.GameIdentity> holders = new HashMap<>();
    for (InstalledGame game : games) {
      holders.put(game.id(), game.identity());
    }
    Set<String> contested = new HashSet<>();
    for (IdConflict conflict : conflicts) {
      GameInfo one = conflict.holder().info();
      GameInfo other = conflict.waiting().info();
      if ((one.publisher().isEmpty() && !other.predecessor().isEmpty())
          || (other.publisher().isEmpty() && !one.predecessor().isEmpty())) {
        contested.add(one.id());
      }
    }
    boolean allLoaded = true;
    for (PluginJar jar : jars) {
      allLoaded &= jar.state() != State.LOADING;
    }
    owners.update(holders, contested, allLoaded);
  }
}
