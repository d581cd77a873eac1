package dev.parlor.app.window.dialog;

import dev.parlor.api.CardGame;
import dev.parlor.api.GameInfo;
import dev.parlor.api.Options;
import dev.parlor.api.Texts;
import dev.parlor.app.window.widgets.Prompt;
import dev.parlor.app.window.widgets.Widgets;
import java.awt.Window;
import java.util.List;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;
import net.miginfocom.swing.MigLayout;

/**
 * The one dialog for a game's settings: the options of a new match, and the preferences that change
 * in mid-match. A game with both has a tab for each.
 */
public final class OptionsDialog {
  private static final Texts TEXTS = OptionsForm.TEXTS;

  private final CardGame<?> game;
  private final GameInfo info;
  private final Options lastOptions;
  private final OptionsForm options;
  private final OptionsForm preferences;
  private final JTabbedPane tabs = Widgets.tabs("options.tabs", TEXTS.get("options.tabs"));

  /**
   * What the player chose.
   *
   * @param newMatch options that the game accepts together, if a match is to start with them
   */
  public record ChosenSettings(Optional<Options> newMatch, Options preferences) {}

  public OptionsDialog(CardGame<?> game, Options lastOptions, Options preferencesNow) {
    this.game = game;
    this.lastOptions = lastOptions;
    info = game.info();
    options = new OptionsForm(info.options(), info.presets(), lastOptions);
    preferences = new OptionsForm(info.preferences(), List.of(), preferencesNow);
  }

  /** Returns whether a game has anything to set. */
  public static boolean isUseful(GameInfo info) {
    return !info.options().isEmpty() || !info.preferences().isEmpty();
  }

  /** Shows the dialog, on the tab that is asked for if the game has it. */
  public Optional<ChosenSettings> ask(Window owner, boolean preferencesFirst) {
    JComponent content = tabs;
    if (info.options().isEmpty() || info.preferences().isEmpty()) {
      content = shownForm().component();
    } else {
      tabs.addTab(TEXTS.get("options.tab"), padded(options));
      tabs.addTab(TEXTS.get("preferences.tab"), padded(preferences));
      tabs.setSelectedIndex(preferencesFirst ? 1 : 0);
    }
    Prompt prompt =
        new Prompt(owner, TEXTS.get("options.title", info.name()), content)
            .withExtra("defaults", TEXTS.get("options.defaults"), this::fillInDefaults)
            .withAct(actText(), this::chosen)
            .withCancel();
    tabs.addChangeListener(event -> prompt.renameAct(actText()));
    return prompt.show() ? Optional.of(chosen()) : Optional.empty();
  }

  private static JComponent padded(OptionsForm form) {
    JPanel page = new JPanel(new MigLayout("insets 10 4 0 4, fill"));
    page.add(form.component(), "grow");
    return page;
  }

  private boolean showsPreferences() {
    return info.options().isEmpty() || tabs.getSelectedIndex() == 1;
  }

  private OptionsForm shownForm() {
    return showsPreferences() ? preferences : options;
  }

  private void fillInDefaults() {
    Options usual = showsPreferences() ? Options.of(info.preferences()) : info.defaults();
    shownForm().fill(usual.values());
  }

  /** A change of options on the other tab is not dropped: it starts a match too. */
  private boolean startsMatch() {
    return !showsPreferences() || !options.holdsAll(lastOptions.values());
  }

  private String actText() {
    return TEXTS.get(startsMatch() ? "options.act" : "preferences.act");
  }

  private ChosenSettings chosen() {
    Optional<Options> newMatch = startsMatch() ? Optional.of(options.values()) : Optional.empty();
    newMatch.ifPresent(game::start);
    return new ChosenSettings(newMatch, preferences.values());
  }
}
