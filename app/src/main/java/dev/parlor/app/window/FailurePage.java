package dev.parlor.app.window;

import dev.parlor.api.CardGame;
import dev.parlor.api.CharGrid;
import dev.parlor.api.GameInfo;
import dev.parlor.api.Texts;
import dev.parlor.app.store.Log;
import dev.parlor.app.window.services.MatchLauncher;
import dev.parlor.app.window.services.PageHost;
import dev.parlor.app.window.widgets.FeltPanel;
import dev.parlor.app.window.widgets.MenuCommand;
import dev.parlor.app.window.widgets.Page;
import dev.parlor.app.window.widgets.Paragraph;
import dev.parlor.app.window.widgets.Widgets;
import java.util.function.Supplier;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/** What takes the place of a table whose game has thrown. */
final class FailurePage implements Page {
  private static final int LONGEST_CAUSE = 300;

  private final String name;
  private final JComponent panel;
  private final JButton lobby;

  FailurePage(PageHost window, GameInfo game, Throwable failure) {
    Texts texts = WindowLauncher.TEXTS;
    name = game.name();
    Log log = window.services().folder().log();
    log.error(name + " failed", failure);
    String title = texts.get("error.title", name);
    Paragraph text = Widgets.wrapped(texts.get("error.text", cause(failure), log.file()), 56);
    text.setName("error.text");
    lobby =
        Widgets.button(
            "error.lobby", texts.get("error.lobby"), () -> window.run(MenuCommand.LOBBY));
    lobby.getAccessibleContext().setAccessibleDescription(title + ". " + text.getText());

    // The game is looked up when a button is pressed, as its jar may have been mended by then.
    Supplier<CardGame<?>> latest = () -> window.services().catalog().require(game.id()).game();
    MatchLauncher launcher = window.launcher();
    JPanel content = new JPanel(new MigLayout("insets 14, wrap, gapy 12, fillx"));
    content.add(text, "growx");
    content.add(
        Widgets.button(
            "error.retry", texts.get("error.retry"), () -> launcher.resume(latest.get())),
        "split, alignx right");
    content.add(
        Widgets.button("error.new", texts.get("error.new"), () -> launcher.startNew(latest.get())));
    content.add(lobby);
    panel = Widgets.named(FeltPanel.around(title, content), "error", title);
  }

  /** Returns a failure's kind and message, cut to a length that a panel can show. */
  static String cause(Throwable failure) {
    String kind = failure.getClass().getSimpleName();
    String cause = failure.getMessage() == null ? kind : kind + ": " + failure.getMessage();
    return CharGrid.printable(
        cause.length() > LONGEST_CAUSE ? cause.substring(0, LONGEST_CAUSE) + "…" : cause);
  }

  @Override
  public JComponent component() {
    return panel;
  }

  @Override
  public String title() {
    return name;
  }

  @Override
  public void focus() {
    lobby.requestFocusInWindow();
  }
}
