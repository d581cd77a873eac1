package dev.parlor.app.window;

import com.formdev.flatlaf.util.UIScale;
import dev.parlor.app.window.widgets.Announcer;
import dev.parlor.app.window.widgets.CurrentTheme;
import dev.parlor.app.window.widgets.Paragraph;
import dev.parlor.app.window.widgets.ThemedBevel;
import dev.parlor.app.window.widgets.Widgets;
import java.awt.Color;
import java.awt.Container;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.ArrayDeque;
import java.util.Deque;
import javax.swing.JButton;
import javax.swing.JLayeredPane;
import javax.swing.JPanel;
import javax.swing.Timer;
import net.miginfocom.swing.MigLayout;

/**
 * Notices, one at a time, laid over the foot of the page so that nothing on it moves. A warning
 * stays until the player dismisses it. A notice that needs no action goes away by itself, or when
 * the next one comes.
 */
final class Notices extends JPanel {
  private static final int MOST_WARNINGS = 5;
  private static final int LEAST_MILLIS = 4000;
  private static final int MILLIS_A_CHARACTER = 50;

  private final Deque<String> warnings = new ArrayDeque<>();
  private final Paragraph text = Widgets.wrapped("", 30);
  private final JButton dismiss;
  private final Timer expiry = new Timer(LEAST_MILLIS, event -> dismiss());
  private String brief = "";

  Notices(JLayeredPane over, Runnable dismissed) {
    super(new MigLayout("insets 4 10 4 6, filly", "[grow, fill][]"));
    Widgets.named(this, "notice", WindowLauncher.TEXTS.get("notice"));
    text.setName("notice.text");
    setBorder(ThemedBevel.raised(0));
    dismiss =
        Widgets.button(
            "notice.dismiss",
            "",
            () -> {
              dismiss();
              dismissed.run();
            });
    dismiss.setRequestFocusEnabled(false);
    add(text);
    add(dismiss);
    expiry.setRepeats(false);
    setVisible(false);
    over.add(this, JLayeredPane.PALETTE_LAYER);
    over.addComponentListener(
        new ComponentAdapter() {
          @Override
          public void componentResized(ComponentEvent event) {
            place();
          }
        });
  }

  /** Adds a warning. Beyond a few, the oldest gives way: all of them are in the log. */
  void warn(String sentence) {
    warnings.remove(sentence);
    warnings.addFirst(sentence);
    if (warnings.size() > MOST_WARNINGS) {
      warnings.removeLast();
    }
    showBriefly("");
    Announcer.announce(sentence);
  }

  /** Removes a warning that no longer holds. */
  void withdraw(String warning) {
    warnings.remove(warning);
    refresh();
  }

  /** Shows a sentence for as long as it takes to read. */
  void inform(String sentence) {
    showBriefly(sentence);
    Announcer.announce(sentence);
  }

  private void showBriefly(String sentence) {
    brief = sentence;
    expiry.stop();
    if (!brief.isEmpty()) {
      expiry.setInitialDelay(Math.max(LEAST_MILLIS, MILLIS_A_CHARACTER * brief.length()));
      expiry.start();
    }
    refresh();
  }

  private void dismiss() {
    if (brief.isEmpty()) {
      warnings.pollFirst();
    }
    showBriefly("");
  }

  private void refresh() {
    text.setText(brief.isEmpty() ? warnings.stream().findFirst().orElse("") : brief);
    int more = warnings.size() - (brief.isEmpty() ? 1 : 0);
    Widgets.captioned(
        dismiss, WindowLauncher.TEXTS.get(more > 0 ? "notice.more" : "notice.dismiss", more));
    setVisible(!text.getText().isEmpty());
    place();
  }

  /** The first layout gives the text its width, and the second its height. */
  void place() {
    Container over = getParent();
    for (int pass = 0; pass < 2; pass++) {
      invalidate();
      int height = Math.max(UIScale.scale(42), getPreferredSize().height);
      setBounds(0, over.getHeight() - height, over.getWidth(), height);
      validate();
    }
  }

  @Override
  public Color getBackground() {
    return CurrentTheme.color("notice.background");
  }
}
