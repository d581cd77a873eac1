package dev.parlor.app.window.dialog;

import dev.parlor.api.CardGame;
import dev.parlor.api.Format;
import dev.parlor.api.InputException;
import dev.parlor.api.Texts;
import dev.parlor.app.match.MatchSetup;
import dev.parlor.app.window.widgets.Prompt;
import dev.parlor.app.window.widgets.Widgets;
import java.awt.Window;
import java.util.stream.Collectors;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import net.miginfocom.swing.MigLayout;

/** Asks for a seed, or for a deal in any form that the game reads. */
public final class DealDialog {
  private static final Texts TEXTS = OptionsForm.TEXTS;

  private final CardGame<?> game;
  private final JTextField seed = Widgets.named(new JTextField(), "seed", TEXTS.get("deal.seed"));
  private final JTextArea deal =
      Widgets.named(new JTextArea(7, 40), "deal", TEXTS.get("deal.text"));

  /** Makes the dialog, with what has been typed of a deal so far. */
  public DealDialog(CardGame<?> game, String typed) {
    this.game = game;
    deal.setText(typed);
    deal.setLineWrap(true);
    deal.setWrapStyleWord(true);
    Widgets.leaveOnTab(deal);
  }

  /** Shows the dialog, and returns whether the player gave either a seed or a deal. */
  public boolean ask(Window owner, String problem) {
    String formats = game.formats().stream().map(Format::name).collect(Collectors.joining(", "));
    String help = TEXTS.get(formats.isEmpty() ? "deal.help" : "deal.helpFormats", formats);
    JPanel form = new JPanel(new MigLayout("insets 0, wrap 2, fill", "[]12[grow, fill]"));
    form.add(Widgets.label(TEXTS.get("deal.seed")));
    form.add(seed);
    form.add(Widgets.label(TEXTS.get("deal.text")), "top");
    form.add(new JScrollPane(deal), "grow, pushy");
    form.add(Widgets.styled(Widgets.wrapped(help, 50), "font: 88%"), "skip");
    return new Prompt(owner, TEXTS.get("deal.title", game.info().name()), form)
        .withProblem(problem)
        .withAct(TEXTS.get("options.act"), this::check)
        .withCancel()
        .show();
  }

  private void check() {
    if (seed.getText().isBlank() == deal.getText().isBlank()) {
      throw new InputException(TEXTS.get("deal.oneOfTwo"));
    }
    if (deal().isBlank()) {
      MatchSetup.readSeed(seed.getText());
    }
  }

  /** Returns the deal, from either field, or a blank text if the player gave a number as a seed. */
  public String deal() {
    return seed.getText().matches("\\s*([+-]?[0-9]+)?\\s*") ? deal.getText() : seed.getText();
  }

  public long seed() {
    return MatchSetup.readSeed(seed.getText());
  }
}
