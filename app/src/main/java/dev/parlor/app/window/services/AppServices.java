package dev.parlor.app.window.services;

import dev.parlor.api.GameInfo;
import dev.parlor.api.Options;
import dev.parlor.api.Texts;
import dev.parlor.app.match.AutoPlay;
import dev.parlor.app.play.PlayServices;
import dev.parlor.app.play.TableSwitches;
import dev.parlor.app.plugin.Catalog;
import dev.parlor.app.sound.SoundPlayer;
import dev.parlor.app.store.DataFolder;
import dev.parlor.app.window.widgets.MenuCommand;

/** The services that last as long as the window: those of every front end, and sound. */
public final class AppServices extends PlayServices {
  static final Texts TEXTS = Texts.of(AppServices.class);

  private final TableSwitches switches = new TableSwitches(this);
  private final SoundPlayer sounds = new SoundPlayer();

  public AppServices(DataFolder folder, Catalog catalog) {
    super(folder, catalog);
  }

  public SoundPlayer sounds() {
    return sounds;
  }

  /** Returns what the window plays for the player in a game. */
  public AutoPlay autoPlay(GameInfo info) {
    return switches.autoPlay(info);
  }

  @Override
  public Options preferences(GameInfo info) {
    return switches.appliedTo(info, super.preferences(info));
  }

  /** Returns whether a command that is a switch is on. */
  public boolean isOn(MenuCommand toggle) {
    if (TableSwitches.ALL.contains(toggle.id())) {
      return switches.isOn(toggle.id());
    }
    return toggle == MenuCommand.ASK_FIRST
        ? asksBeforeGivingUp()
        : Boolean.parseBoolean(settings().get("window." + toggle.id(), "false"));
  }

  public void setOn(MenuCommand toggle, boolean on) {
    switches.setOn(toggle.id(), on);
  }
}
