package dev.parlor.app.plugin;

import dev.parlor.app.plugin.PluginJar.State;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The available games and their jars. If several jars have a game with one id, it goes to an
 * author's classes, or else to the newest version, or else to the player's own copy.
 */
record CatalogSnapshot(List<InstalledGame> games, List<PluginJar> jars) {
  static final CatalogSnapshot EMPTY = new CatalogSnapshot(List.of(), List.of());

  private record IdCandidate(InstalledGame game, PluginSource source)
      implements Comparable<IdCandidate> {
    boolean beats(IdCandidate holder) {
      boolean byVersion = source.isFile() && holder.source.isFile();
      int order = byVersion ? Versions.compare(game.version(), holder.game.version()) : 0;
      return (order != 0 ? order : source.kind().compareTo(holder.source.kind())) > 0;
    }

    @Override
    public int compareTo(IdCandidate other) {
      int order = game.name().compareToIgnoreCase(other.game.name());
      return order != 0 ? order : game.id().compareTo(other.game.id());
    }
  }

  static CatalogSnapshot of(Collection<JarLoad> loads) {
    List<PluginJar> described = new ArrayList<>();
    Map<String, IdCandidate> winners = new HashMap<>();
    for (JarLoad load : loads) {
      PluginJar jar = load.describe();
      described.add(jar);
      for (InstalledGame game : jar.games()) {
        IdCandidate candidate = new IdCandidate(game, load.source());
        IdCandidate holder = winners.get(game.id());
        if (holder == null || candidate.beats(holder)) {
          winners.put(game.id(), candidate);
        }
      }
    }
    List<IdCandidate> candidates = new ArrayList<>(winners.values());
    candidates.sort(Comparator.naturalOrder());
    List<InstalledGame> games = new ArrayList<>();
    for (IdCandidate candidate : candidates) {
      games.add(candidate.game());
    }
    List<PluginJar> jars = new ArrayList<>();
    for (PluginJar jar : described) {
      jars.add(withoutSupersededGames(jar, winners));
    }
    return new CatalogSnapshot(List.copyOf(games), List.copyOf(jars));
  }

  private static PluginJar withoutSupersededGames(PluginJar jar, Map<String, IdCandidate> winners) {
    List<InstalledGame> kept = new ArrayList<>();
    List<PluginProblem> problems = new ArrayList<>(jar.problems());
    for (InstalledGame game : jar.games()) {
      IdCandidate candidate = winners.get(game.id());
      if (candidate == null || candidate.game().equals(game)) {
        kept.add(game);
      } else {
        InstalledGame winner = candidate.game();
        problems.add(
            PluginProblem.of(
                "superseded", game.id(), winner.version(), SafeLabel.fileName(winner.jar())));
      }
    }
    State state = jar.state() == State.LOADED && kept.isEmpty() ? State.SUPERSEDED : jar.state();
    return new PluginJar(
        jar.file(),
        jar.title(),
        jar.version(),
        state,
        List.copyOf(kept),
        List.copyOf(problems),
        jar.isFile());
  }
}
