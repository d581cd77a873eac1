package dev.parlor.app.window.lobby;

import com.formdev.flatlaf.util.UIScale;
import dev.parlor.app.plugin.InstalledGame;
import dev.parlor.app.window.widgets.Paragraph;
import dev.parlor.app.window.widgets.ScrollColumn;
import dev.parlor.app.window.widgets.ThemedBevel;
import dev.parlor.app.window.widgets.TitleBar;
import dev.parlor.app.window.widgets.Widgets;
import java.awt.Component;
import java.awt.Cursor;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;

/** One of the lobby's main games: its name, picture and line, and the buttons that play it. */
final class LargeTile extends JPanel {
  private final TileActions actions;
  private final InstalledGame game;
  private final JButton play;
  private final JPanel buttons = new JPanel(new MigLayout("insets 0 4 0 4, gap 4, hidemode 3"));

  LargeTile(TileActions actions, InstalledGame game, int summaryLines) {
    super(new MigLayout("insets 0, gap 4, fill, wrap", "[grow, fill]", "[]2[grow, fill][][]4"));
    this.actions = actions;
    this.game = game;
    Widgets.named(this, "tile." + game.id(), game.name());
    setBorder(ThemedBevel.raised(2));

    boolean open = actions.isOpen(game);
    Paragraph summary = Widgets.wrapped(game.info().summary(), 10).withLines(summaryLines);
    play = button(open ? "continue" : "play", "play", () -> actions.play(game));
    play.getAccessibleContext().setAccessibleDescription(game.info().summary());
    GamePicture picture = actions.picture(game);
    picture.setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
    picture.addMouseListener(
        new MouseAdapter() {
          @Override
          public void mouseReleased(MouseEvent event) {
            if (SwingUtilities.isLeftMouseButton(event) && picture.contains(event.getPoint())) {
              play.doClick(0);
            }
          }
        });

    buttons.add(
        Widgets.styled(play, "font: bold; margin: 3,4,3,4; minimumWidth: 0"), "growx, pushx");
    if (open) {
      buttons.add(button("new", "new", () -> actions.startNew(game)));
    }
    if (!game.info().options().isEmpty()) {
      buttons.add(button("options", "options", () -> actions.askOptions(game)));
    }
    add(new TitleBar(game.name(), 115), "wmin 0");
    add(picture, "h 0:0:");
    add(Widgets.styled(summary, "font: 94%"), "gapx 6 6");
    add(buttons, "wmin 0");
  }

  /** With large text three buttons may not fit. New gives way, as Options also starts a match. */
  @Override
  public void doLayout() {
    if (buttons.getComponentCount() == 3) {
      int needed = UIScale.scale(20);
      for (Component button : buttons.getComponents()) {
        needed += button.getPreferredSize().width;
      }
      buttons.getComponent(1).setVisible(needed <= getWidth());
    }
    super.doLayout();
  }

  private JButton button(String text, String name, Runnable action) {
    String label = LobbyPage.TEXTS.get(text);
    JButton button = Widgets.button(name + "." + game.id(), label, action);
    button.getAccessibleContext().setAccessibleName(label + " " + game.name());
    ScrollColumn.revealOnFocus(button, this);
    Widgets.onFocus(button, () -> actions.focused(game));
    return Widgets.styled(button, "margin: 3,4,3,4; minimumWidth: 0");
  }

  JButton playButton() {
    return play;
  }
}
