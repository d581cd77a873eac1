package dev.parlor.app.ui.dialog;

import dev.parlor.api.CardGame;
import dev.parlor.api.Format;
import dev.parlor.api.InputException;
import dev.parlor.api.Texts;
import dev.parlor.app.ui.kit.Prompt;
import dev.parlor.app.ui.kit.Widgets;
import java.awt.KeyboardFocusManager;
import java.awt.Window;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import net.miginfocom.swing.MigLayout;

/** Asks for a seed, or for a deal in any form that the game reads. */
public final class DealDialog {
  private DealDialog() {}

  /**
   * Shows the dialog until it is cancelled, or one of the consumers takes the text without an
   * {@link InputException}.
   */
  public static boolean ask(
      Window owner, CardGame<?> game, Consumer<String> seed, Consumer<String> deal) {
    Texts texts = OptionsForm.TEXTS;
    JTextField seedField = Widgets.named(new JTextField(), "seed", texts.get("deal.seed"));
    JTextArea dealArea = Widgets.named(new JTextArea(7, 40), "deal", texts.get("deal.text"));
    dealArea.setLineWrap(true);
    dealArea.setWrapStyleWord(true);
    dealArea.setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
    dealArea.setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
    String formats = game.formats().stream().map(Format::name).collect(Collectors.joining(", "));
    String help = texts.get(formats.isEmpty() ? "deal.help" : "deal.helpFormats", formats);
    JPanel form = new JPanel(new MigLayout("insets 0, wrap 2, fill", "[]12[grow, fill]"));
    form.add(Widgets.label(texts.get("deal.seed")));
    form.add(seedField);
    form.add(Widgets.label(texts.get("deal.text")), "top");
    form.add(new JScrollPane(dealArea), "grow, pushy");
    form.add(Widgets.styled(Widgets.wrapped(help, 50), "font: 88%"), "skip");
    Runnable take =
        () -> {
          if (seedField.getText().isBlank() == dealArea.getText().isBlank()) {
            throw new InputException(texts.get("deal.oneOfTwo"));
          }
          if (dealArea.getText().isBlank()) {
            seed.accept(seedField.getText().strip());
          } else {
            deal.accept(dealArea.getText());
          }
        };
    return new Prompt(owner, texts.get("deal.title", game.info().name()), form)
        .withAct(texts.get("options.act"), take)
        .withCancel()
        .show();
  }
}
