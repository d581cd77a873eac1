package dev.parlor.app.window.services;

import dev.parlor.api.GameInfo;
import dev.parlor.api.Options;
import dev.parlor.api.Texts;
import dev.parlor.app.match.AutoPlay;
import dev.parlor.app.play.PlayServices;
import dev.parlor.app.plugin.Catalog;
import dev.parlor.app.plugin.InstalledGame;
import dev.parlor.app.sound.SoundPlayer;
import dev.parlor.app.store.DataFolder;
import dev.parlor.app.window.widgets.MenuCommand;
import java.util.EnumSet;
import java.util.Set;

/** The services that last as long as the window: those of every front end, and sound. */
public final class AppServices extends PlayServices {
  static final Texts TEXTS = Texts.of(AppServices.class);

  /**
   * A game with a preference of this key sends safe cards up by itself, as it follows up a move.
   */
  private static final String OWN_SAFE_CARDS = "safe-up";

  private static final Set<MenuCommand> ON_AT_FIRST =
      EnumSet.of(MenuCommand.SAFE_CARDS, MenuCommand.AUTO_FINISH, MenuCommand.ONE_CLICK);

  private final SoundPlayer sounds = new SoundPlayer();

  public AppServices(DataFolder folder, Catalog catalog) {
    super(folder, catalog);
  }

  public SoundPlayer sounds() {
    return sounds;
  }

  /** Returns what the window plays for the player in a game. */
  public AutoPlay autoPlay(GameInfo info) {
    return new AutoPlay(
        isOn(MenuCommand.SAFE_CARDS) && !hasOwnSafeCards(info), isOn(MenuCommand.AUTO_FINISH));
  }

  /** A game's own preference for safe cards follows the menu's switch, until the player sets it. */
  @Override
  public Options preferences(GameInfo info) {
    Options kept = super.preferences(info);
    boolean follows =
        hasOwnSafeCards(info)
            && !settings().section("preferences." + info.id()).containsKey(OWN_SAFE_CARDS);
    return follows ? kept.with(OWN_SAFE_CARDS, String.valueOf(isOn(MenuCommand.SAFE_CARDS))) : kept;
  }

  private static boolean hasOwnSafeCards(GameInfo info) {
    return info.preferences().stream()
        .anyMatch(option -> option.isFlag() && option.key().equals(OWN_SAFE_CARDS));
  }

  /** Returns whether a command that is a switch is on. */
  public boolean isOn(MenuCommand toggle) {
    return toggle == MenuCommand.ASK_FIRST
        ? asksBeforeGivingUp()
        : Boolean.parseBoolean(
            settings().get("window." + toggle.id(), String.valueOf(ON_AT_FIRST.contains(toggle))));
  }

  public void setOn(MenuCommand toggle, boolean on) {
    settings().put("window." + toggle.id(), String.valueOf(on));
    if (toggle == MenuCommand.SAFE_CARDS) {
      // The switch is for every game, so it overrules what was set for one of them earlier.
      for (InstalledGame game : catalog().games()) {
        String key = "preferences." + game.info().id() + "." + OWN_SAFE_CARDS;
        if (!settings().get(key, "").isEmpty()) {
          settings().put(key, String.valueOf(on));
        }
      }
    }
  }
}
