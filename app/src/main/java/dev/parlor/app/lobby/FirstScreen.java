package dev.parlor.app.lobby;

import dev.parlor.app.plugin.Catalog;
import dev.parlor.app.plugin.IdConflict;
import dev.parlor.app.plugin.InstalledGame;
import dev.parlor.app.plugin.PluginJar;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The games that the lobby shows at once. No game is in two of the lists.
 *
 * @param main those with a large tile: the shipped games that have a jar to themselves, or every
 *     game if there are few
 * @param featured the best-known games of the packs, in their jars' order
 * @param players the player's favourite, open, recent and self-installed games
 */
public record FirstScreen(
    List<InstalledGame> main, List<InstalledGame> featured, List<InstalledGame> players) {
  public static final FirstScreen EMPTY = new FirstScreen(List.of(), List.of(), List.of());

  private static final int FEW_GAMES = 6;
  private static final int MAIN_GAMES = 3;
  private static final int MOST_FEATURED = 16;

  /**
   * Recent and self-installed games fill a row of this length. A few are shown even if it is full.
   */
  private static final int ROW = 7;

  /** Picks the games, given the ids of those that have an open match. */
  public static FirstScreen of(Catalog catalog, PlayerGames player, Set<String> open) {
    List<InstalledGame> games = catalog.games();
    if (games.size() <= FEW_GAMES) {
      return new FirstScreen(games, List.of(), List.of());
    }
    List<InstalledGame> alone = new ArrayList<>();
    List<InstalledGame> featured = new ArrayList<>();
    List<InstalledGame> installed = new ArrayList<>();
    for (PluginJar jar : catalog.jars()) {
      boolean shipped = catalog.isShipped(jar);
      for (InstalledGame game : jar.games()) {
        boolean single = jar.games().size() == 1 && !hasWaitingGame(catalog, jar);
        if (single && (shipped || game.info().isFeatured())) {
          alone.add(shipped ? 0 : alone.size(), game);
        } else if (game.info().isFeatured() && featured.size() < MOST_FEATURED) {
          featured.add(game);
        } else if (!shipped && (single || game.family().isEmpty())) {
          installed.add(game);
        }
      }
    }
    List<InstalledGame> main = mainGames(alone, featured, games);
    featured.addAll(alone);
    featured.removeAll(main);

    Set<InstalledGame> players = new LinkedHashSet<>();
    for (InstalledGame game : games) {
      if (player.isFavourite(game.id())) {
        players.add(game);
      }
    }
    List<InstalledGame> optional = new ArrayList<>();
    for (String id : player.recent()) {
      catalog.find(id).ifPresent(open.contains(id) ? players::add : optional::add);
    }
    for (String id : open) {
      catalog.find(id).ifPresent(players::add);
    }
    optional.addAll(Math.min(optional.size(), ROW / 2), installed);
    for (List<InstalledGame> shown : List.of(main, featured)) {
      shown.forEach(players::remove);
      optional.removeAll(shown);
    }
    int room = Math.max(ROW, players.size() + ROW / 2);
    for (int i = 0; i < optional.size() && players.size() < room; i++) {
      players.add(optional.get(i));
    }
    return new FirstScreen(main, List.copyOf(featured), List.copyOf(players));
  }

  private static boolean hasWaitingGame(Catalog catalog, PluginJar jar) {
    for (IdConflict conflict : catalog.conflicts()) {
      if (conflict.waiting().jar().equals(jar.file())) {
        return true;
      }
    }
    return false;
  }

  /** Takes games that ask to be featured before others, and fills a short row from the packs. */
  private static List<InstalledGame> mainGames(
      List<InstalledGame> alone, List<InstalledGame> featured, List<InstalledGame> games) {
    Set<InstalledGame> ranked = new LinkedHashSet<>();
    for (InstalledGame game : alone) {
      if (game.info().isFeatured()) {
        ranked.add(game);
      }
    }
    ranked.addAll(alone);
    ranked.addAll(featured);
    ranked.addAll(games);
    List<InstalledGame> main = new ArrayList<>(List.copyOf(ranked).subList(0, MAIN_GAMES));
    main.sort(InstalledGame.BY_NAME);
    return List.copyOf(main);
  }

  /** Returns every game on the screen, in reading order. */
  public List<InstalledGame> all() {
    List<InstalledGame> all = new ArrayList<>(main);
    all.addAll(featured);
    all.addAll(players);
    return all;
  }
}
