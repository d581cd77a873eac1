package dev.parlor.app.window.lobby;

import dev.parlor.app.plugin.InstalledGame;
import dev.parlor.app.window.services.MatchLauncher;
import dev.parlor.app.window.services.PageHost;
import dev.parlor.app.window.widgets.Paragraph;
import dev.parlor.app.window.widgets.ScrollColumn;
import dev.parlor.app.window.widgets.ThemedBevel;
import dev.parlor.app.window.widgets.TitleBar;
import dev.parlor.app.window.widgets.Widgets;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;

/** One game in the lobby: its name, picture and line, and the buttons that play it. */
final class Tile extends JPanel {
  private final Runnable focused;
  private final JButton play;

  Tile(PageHost host, InstalledGame game, boolean open, Runnable focused) {
    super(new MigLayout("insets 0, gap 4, fill, wrap", "[grow, fill]", "[]2[grow, fill][][]4"));
    this.focused = focused;
    MatchLauncher launcher = host.launcher();
    Widgets.named(this, "tile." + game.id(), game.name());
    setBorder(ThemedBevel.raised(2));

    TilePicture picture =
        new TilePicture(
            game.game(),
            failure -> host.services().folder().log().error(game + " drew no picture", failure));
    Paragraph summary = Widgets.wrapped(game.info().summary(), 10).withLines(3);
    play = button(game, open ? "continue" : "play", "play", () -> launcher.resume(game.game()));
    play.getAccessibleContext().setAccessibleDescription(game.info().summary());
    picture.addMouseListener(
        new MouseAdapter() {
          @Override
          public void mouseReleased(MouseEvent event) {
            if (SwingUtilities.isLeftMouseButton(event) && picture.contains(event.getPoint())) {
              play.doClick(0);
            }
          }
        });

    JPanel buttons = new JPanel(new MigLayout("insets 0 4 0 4, gap 4"));
    buttons.add(
        Widgets.styled(play, "font: bold; margin: 3,4,3,4; minimumWidth: 0"), "growx, pushx");
    if (open) {
      buttons.add(button(game, "new", "new", () -> launcher.startNew(game.game())));
    }
    if (!game.info().options().isEmpty()) {
      Runnable ask =
          () -> launcher.askOptions(game.game(), host.services().lastOptions(game.info()));
      buttons.add(button(game, "options", "options", ask));
    }
    add(new TitleBar(game.name(), 115), "wmin 0");
    add(picture, "h 0:0:");
    add(Widgets.styled(summary, "font: 94%"), "gapx 6 6");
    add(buttons);
  }

  private JButton button(InstalledGame game, String text, String name, Runnable action) {
    String label = LobbyPage.TEXTS.get(text);
    JButton button = Widgets.button(name + "." + game.id(), label, action);
    button.getAccessibleContext().setAccessibleName(label + " " + game.name());
    ScrollColumn.revealOnFocus(button, this);
    Widgets.onFocus(button, focused);
    return Widgets.styled(button, "margin: 3,4,3,4; minimumWidth: 0");
  }

  void focus() {
    play.requestFocusInWindow();
  }
}
