package dev.parlor.app.window.dialog;

import dev.parlor.api.CardGame;
import dev.parlor.api.GameInfo;
import dev.parlor.api.Options;
import dev.parlor.api.Texts;
import dev.parlor.app.window.widgets.Prompt;
import java.awt.Window;
import java.util.List;
import java.util.Optional;

/** Asks for the options of a new match, or for a game's preferences. */
public final class OptionsDialog {
  private OptionsDialog() {}

  /** Returns options that the game accepts together, unless the player cancels. */
  public static Optional<Options> askOptions(Window owner, CardGame<?> game, Options last) {
    GameInfo info = game.info();
    OptionsForm form = new OptionsForm(info.options(), info.presets(), last);
    return ask(owner, "options", info, form, info.defaults(), () -> game.start(form.values()));
  }

  /** Returns new preferences, unless the player cancels. */
  public static Optional<Options> askPreferences(Window owner, GameInfo info, Options now) {
    OptionsForm form = new OptionsForm(info.preferences(), List.of(), now);
    return ask(owner, "preferences", info, form, Options.of(info.preferences()), form::values);
  }

  private static Optional<Options> ask(
      Window owner, String kind, GameInfo info, OptionsForm form, Options usual, Runnable check) {
    Texts texts = OptionsForm.TEXTS;
    boolean accepted =
        new Prompt(owner, texts.get(kind + ".title", info.name()), form.component())
            .withExtra("defaults", texts.get("options.defaults"), () -> form.fill(usual.values()))
            .withAct(texts.get(kind + ".act"), check)
            .withCancel()
            .show();
    return accepted ? Optional.of(form.values()) : Optional.empty();
  }
}
