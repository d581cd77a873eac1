package dev.parlor.app.lobby;

import dev.parlor.app.store.Settings;
import java.util.ArrayList;
import java.util.List;

/** The ids of the player's favourite and recent games, kept in the settings. */
public record PlayerGames(Settings settings) {
  private static final String FAVOURITES = "lobby.favourite";
  private static final String RECENT = "lobby.recent";
  private static final int MOST_RECENT = 12;

  /** Returns whether the player has marked a game as a favourite. */
  public boolean isFavourite(String id) {
    return Boolean.parseBoolean(settings.get(FAVOURITES + "." + id, ""));
  }

  public void setFavourite(String id, boolean favourite) {
    settings.put(FAVOURITES + "." + id, String.valueOf(favourite));
  }

  /** Returns the games that were last played, the latest first. */
  public List<String> recent() {
    String ids = settings.get(RECENT, settings.get("window.game", ""));
    return ids.isEmpty() ? List.of() : List.of(ids.split(" "));
  }

  /** Notes that a game has come to the table. */
  public void played(String id) {
    List<String> ids = new ArrayList<>(recent());
    ids.remove(id);
    ids.add(0, id);
    settings.put(RECENT, String.join(" ", ids.subList(0, Math.min(ids.size(), MOST_RECENT))));
  }
}
