package dev.parlor.app.plugin;

import dev.parlor.app.plugin.PluginJar.State;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The games on offer and the jars behind them, once each id has gone to one jar: to an author's
 * classes, or else to the newest version, or else to the player's own copy.
 */
record CatalogSnapshot(List<InstalledGame> games, List<PluginJar> jars) {
  static final CatalogSnapshot EMPTY = new CatalogSnapshot(List.of(), List.of());

  private record Claim(InstalledGame game, PluginSource origin) implements Comparable<Claim> {
    boolean beats(Claim holder) {
      boolean byVersion = origin.isFile() && holder.origin.isFile();
      int order = byVersion ? Versions.compare(game.version(), holder.game.version()) : 0;
      return (order != 0 ? order : origin.kind().compareTo(holder.origin.kind())) > 0;
    }

    @Override
    public int compareTo(Claim other) {
      int order = game.name().compareToIgnoreCase(other.game.name());
      return order != 0 ? order : game.id().compareTo(other.game.id());
    }
  }

  static CatalogSnapshot of(Collection<JarLoad> loads) {
    List<PluginJar> described = new ArrayList<>();
    Map<String, Claim> winners = new HashMap<>();
    for (JarLoad load : loads) {
      PluginJar jar = load.describe();
      described.add(jar);
      for (InstalledGame game : jar.games()) {
        Claim claim = new Claim(game, load.origin());
        Claim holder = winners.get(game.id());
        if (holder == null || claim.beats(holder)) {
          winners.put(game.id(), claim);
        }
      }
    }
    List<Claim> claims = new ArrayList<>(winners.values());
    claims.sort(Comparator.naturalOrder());
    List<InstalledGame> games = new ArrayList<>();
    for (Claim claim : claims) {
      games.add(claim.game());
    }
    List<PluginJar> jars = new ArrayList<>();
    for (PluginJar jar : described) {
      jars.add(lessItsLosses(jar, winners));
    }
    return new CatalogSnapshot(List.copyOf(games), List.copyOf(jars));
  }

  private static PluginJar lessItsLosses(PluginJar jar, Map<String, Claim> winners) {
    List<InstalledGame> kept = new ArrayList<>();
    List<PluginProblem> problems = new ArrayList<>(jar.problems());
    for (InstalledGame game : jar.games()) {
      Claim claim = winners.get(game.id());
      if (claim == null || claim.game().equals(game)) {
        kept.add(game);
      } else {
        InstalledGame winner = claim.game();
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
