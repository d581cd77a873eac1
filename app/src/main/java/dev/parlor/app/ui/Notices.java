package dev.parlor.app.ui;

import dev.parlor.app.ui.kit.Bevel;
import dev.parlor.app.ui.kit.Chrome;
import dev.parlor.app.ui.kit.Paragraph;
import dev.parlor.app.ui.kit.Voice;
import dev.parlor.app.ui.kit.Widgets;
import java.awt.Color;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.stream.Collectors;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/** Warnings above the page, which stay until the player dismisses them. */
final class Notices extends JPanel {
  private static final int SHOWN = 3;

  private final Set<String> waiting = new LinkedHashSet<>();
  private final Paragraph text = Widgets.wrapped("", 30);

  Notices(Runnable dismissed) {
    super(new MigLayout("insets 5 10 5 6", "[grow, fill][]"));
    Widgets.named(this, "notice", Desktop.TEXTS.get("notice"));
    text.setName("notice.text");
    setBorder(Bevel.raised(0));
    add(text);
    add(
        Widgets.button(
            "notice.dismiss",
            Desktop.TEXTS.get("notice.dismiss"),
            () -> {
              waiting.stream().limit(SHOWN).toList().forEach(waiting::remove);
              refresh();
              dismissed.run();
            }));
    setVisible(false);
  }

  void post(String sentence) {
    waiting.add(sentence);
    refresh();
    Voice.announce(text, sentence);
  }

  private void refresh() {
    text.setText(waiting.stream().limit(SHOWN).collect(Collectors.joining("\n")));
    setVisible(!waiting.isEmpty());
  }

  @Override
  public Color getBackground() {
    return Chrome.color("notice.background");
  }
}
