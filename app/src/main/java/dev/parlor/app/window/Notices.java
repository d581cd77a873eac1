package dev.parlor.app.window;

import dev.parlor.app.window.widgets.Announcer;
import dev.parlor.app.window.widgets.CurrentTheme;
import dev.parlor.app.window.widgets.Paragraph;
import dev.parlor.app.window.widgets.ThemedBevel;
import dev.parlor.app.window.widgets.Widgets;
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
    Widgets.named(this, "notice", WindowLauncher.TEXTS.get("notice"));
    text.setName("notice.text");
    setBorder(ThemedBevel.raised(0));
    add(text);
    add(
        Widgets.button(
            "notice.dismiss",
            WindowLauncher.TEXTS.get("notice.dismiss"),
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
    Announcer.announce(text, sentence);
  }

  private void refresh() {
    text.setText(waiting.stream().limit(SHOWN).collect(Collectors.joining("\n")));
    setVisible(!waiting.isEmpty());
  }

  @Override
  public Color getBackground() {
    return CurrentTheme.color("notice.background");
  }
}
