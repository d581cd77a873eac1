package dev.parlor.app.window.dialog;

import dev.parlor.api.CardGame;
import dev.parlor.api.Format;
import dev.parlor.api.InputException;
import dev.parlor.api.NumberedFormat;
import dev.parlor.api.Texts;
import dev.parlor.app.match.DealNumber;
import dev.parlor.app.match.MatchSetup;
import dev.parlor.app.window.widgets.Prompt;
import dev.parlor.app.window.widgets.Widgets;
import java.awt.Window;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import javax.swing.JComboBox;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import net.miginfocom.swing.MigLayout;

/** Asks for a deal: by any kind of number that the game knows, by a seed, or as text. */
public final class DealDialog {
  private static final Texts TEXTS = OptionsForm.TEXTS;
  private static final String SEED = "";

  private final CardGame<?> game;
  private final JComboBox<Widgets.Choice<String>> prefixes = new JComboBox<>();
  private final JTextField number = new JTextField();
  private final JTextArea deal =
      Widgets.named(new JTextArea(7, 40), "deal", TEXTS.get("deal.text"));

  /** Makes the dialog. It keeps what was typed, if it has to be shown again. */
  public DealDialog(CardGame<?> game) {
    this.game = game;
    DealNumber.kinds(game)
        .forEach(kind -> prefixes.addItem(new Widgets.Choice<>(kind.prefix(), kind.name())));
    prefixes.addItem(new Widgets.Choice<>(SEED, TEXTS.get("deal.seed")));
    Widgets.named(prefixes, "kind", TEXTS.get("deal.kind"));
    Widgets.named(number, "number", TEXTS.get(hasNumbers() ? "deal.number" : "deal.seed"));
    deal.setLineWrap(true);
    deal.setWrapStyleWord(true);
    Widgets.leaveOnTab(deal);
  }

  private boolean hasNumbers() {
    return prefixes.getItemCount() > 1;
  }

  /** Shows the dialog, and returns whether the player gave either a number or a deal. */
  public boolean ask(Window owner, String problem) {
    if (!number.getText().isBlank() && !isPlainNumber()) {
      deal.setText(number.getText());
      number.setText("");
    }
    String formats =
        game.formats().stream()
            .filter(format -> !(format instanceof NumberedFormat))
            .map(Format::name)
            .collect(Collectors.joining(", "));
    String help = TEXTS.get(formats.isEmpty() ? "deal.help" : "deal.helpFormats", formats);
    JPanel form = new JPanel(new MigLayout("insets 0, wrap 2, fill", "[]12[grow, fill]"));
    form.add(Widgets.label(number.getAccessibleContext().getAccessibleName()));
    form.add(number, hasNumbers() ? "split 2, growx" : "");
    if (hasNumbers()) {
      form.add(prefixes, "growx 0");
    }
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
    if (number.getText().isBlank() == deal.getText().isBlank()) {
      throw new InputException(TEXTS.get("deal.oneOfTwo"));
    }
    seed();
  }

  private boolean isPlainNumber() {
    return number.getText().matches("\\s*#?[+-]?[0-9][0-9 ,]*");
  }

  private String digits() {
    return number.getText().replaceAll("[\\s#,]", "");
  }

  /** Returns the seed, if that is what the player gave. */
  public OptionalLong seed() {
    return isPlainNumber() && Widgets.chosen(prefixes).equals(SEED)
        ? OptionalLong.of(MatchSetup.readSeed(digits()))
        : OptionalLong.empty();
  }

  /** Returns what the game is to read, from either field, if the player gave no seed. */
  public String deal() {
    if (number.getText().isBlank()) {
      return deal.getText();
    }
    return isPlainNumber() ? Widgets.chosen(prefixes) + digits() : number.getText();
  }
}
