package dev.parlor.app.play;

import dev.parlor.api.GameInfo;
import dev.parlor.api.Options;
import dev.parlor.app.match.AutoPlay;
import dev.parlor.app.plugin.InstalledGame;
import dev.parlor.app.store.Settings;
import java.util.List;

/**
 * The player's switches for games of piles, which the window and the full-screen terminal share.
 * Each is on until the player turns it off. Line play and scripts do not use them.
 */
public record TableSwitches(PlayServices services) {
  public static final String SAFE_CARDS = "safe-cards";
  public static final String AUTO_FINISH = "auto-finish";
  public static final String ONE_CLICK = "one-click";
  public static final List<String> ALL = List.of(SAFE_CARDS, AUTO_FINISH, ONE_CLICK);

  /**
   * A game with a preference of this key sends safe cards up by itself, as it follows up a move.
   */
  private static final String OWN_SAFE_CARDS = "safe-up";

  public boolean isOn(String name) {
    return Boolean.parseBoolean(services.settings().get("window." + name, "true"));
  }

  public void setOn(String name, boolean on) {
    Settings settings = services.settings();
    settings.put("window." + name, String.valueOf(on));
    if (name.equals(SAFE_CARDS)) {
      // The switch is for every game, so it overrules what was set for one of them earlier.
      for (InstalledGame game : services.catalog().games()) {
        String key = "preferences." + game.info().id() + "." + OWN_SAFE_CARDS;
        if (!settings.get(key, "").isEmpty()) {
          settings.put(key, String.valueOf(on));
        }
      }
    }
  }

  /** Returns what the shell plays for the player in a game. */
  public AutoPlay autoPlay(GameInfo info) {
    return new AutoPlay(isOn(SAFE_CARDS) && !hasOwnSafeCards(info), isOn(AUTO_FINISH));
  }

  /** A game's own preference for safe cards follows the switch, until the player sets it. */
  public Options appliedTo(GameInfo info, Options preferences) {
    boolean follows =
        hasOwnSafeCards(info)
            && !services.settings().section("preferences." + info.id()).containsKey(OWN_SAFE_CARDS);
    return follows
        ? preferences.with(OWN_SAFE_CARDS, String.valueOf(isOn(SAFE_CARDS)))
        : preferences;
  }

  private static boolean hasOwnSafeCards(GameInfo info) {
    return info.preferences().stream()
        .anyMatch(option -> option.isFlag() && option.key().equals(OWN_SAFE_CARDS));
  }
}
