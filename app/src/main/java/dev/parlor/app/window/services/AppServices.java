package dev.parlor.app.window.services;

import dev.parlor.api.Texts;
import dev.parlor.app.play.PlayServices;
import dev.parlor.app.plugin.Catalog;
import dev.parlor.app.sound.SoundPlayer;
import dev.parlor.app.store.DataFolder;
import dev.parlor.app.window.widgets.MenuCommand;

/** The services that last as long as the window: those of every front end, and sound. */
public final class AppServices extends PlayServices {
  static final Texts TEXTS = Texts.of(AppServices.class);

  private final SoundPlayer sounds = new SoundPlayer();

  public AppServices(DataFolder folder, Catalog catalog) {
    super(folder, catalog);
  }

  public SoundPlayer sounds() {
    return sounds;
  }

  /** Returns whether a command that is a switch is on. */
  public boolean isOn(MenuCommand toggle) {
    return toggle == MenuCommand.ASK_FIRST
        ? asksBeforeGivingUp()
        : Boolean.parseBoolean(settings().get("window." + toggle.id(), "false"));
  }

  public void setOn(MenuCommand toggle, boolean on) {
    settings().put("window." + toggle.id(), String.valueOf(on));
  }
}
