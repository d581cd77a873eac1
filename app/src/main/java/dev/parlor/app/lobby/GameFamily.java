package dev.parlor.app.lobby;

import dev.parlor.api.Texts;
import dev.parlor.app.plugin.InstalledGame;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Games that are listed under one heading.
 *
 * @param games its best-known games first, and then the others by name
 */
public record GameFamily(String heading, List<InstalledGame> games) {
  private static final Texts TEXTS = Texts.of(GameFamily.class);

  /**
   * Groups games: families with a well-known game first, then by size, and last the games that name
   * no family.
   */
  public static List<GameFamily> of(List<InstalledGame> games) {
    Map<String, List<InstalledGame>> byHeading = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    games.stream()
        .sorted(Comparator.comparing(game -> !game.info().isFeatured()))
        .forEach(
            game -> byHeading.computeIfAbsent(game.family(), key -> new ArrayList<>()).add(game));
    List<InstalledGame> others = byHeading.remove("");
    List<GameFamily> families = new ArrayList<>();
    byHeading.forEach(
        (heading, members) -> families.add(new GameFamily(heading, List.copyOf(members))));
    families.sort(
        Comparator.<GameFamily, Boolean>comparing(
                family -> !family.games().get(0).info().isFeatured())
            .thenComparingInt(family -> -family.games().size()));
    if (others != null) {
      families.add(new GameFamily(TEXTS.get("family.none"), List.copyOf(others)));
    }
    return families;
  }
}
