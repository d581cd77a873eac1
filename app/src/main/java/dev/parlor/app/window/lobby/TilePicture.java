package dev.parlor.app.window.lobby;

import dev.parlor.api.CardGame;
import dev.parlor.api.cards.Cards;
import dev.parlor.api.view.Look;
import dev.parlor.api.view.Picture;
import dev.parlor.api.view.Viewable;
import dev.parlor.app.match.TableGames;
import dev.parlor.app.window.table.TablePicture;
import dev.parlor.app.window.widgets.CurrentTheme;
import dev.parlor.app.window.widgets.ThemedBevel;
import java.awt.Cursor;
import java.awt.EventQueue;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/** A game's picture in its tile. A game with none, or whose picture fails, gets a hand of cards. */
final class TilePicture extends JPanel {
  private static final List<String> HAND = List.of("10H", "JC", "QD", "KS");

  private final CardGame<?> game;
  private final Consumer<Throwable> failed;
  private @Nullable Picture picture;

  TilePicture(CardGame<?> game, Consumer<Throwable> failed) {
    this.game = game;
    this.failed = failed;
    setBorder(ThemedBevel.sunken(0, 0));
    setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    Graphics2D g = CurrentTheme.smooth(graphics);
    try {
      CurrentTheme.look().paintBackground(g, getWidth(), getHeight());
      if (picture == null) {
        // Drawing cards for the first time is slow, so the tiles are shown and clickable before.
        EventQueue.invokeLater(this::findPicture);
      } else {
        picture.paint(g, getWidth(), getHeight(), CurrentTheme.look());
      }
    } catch (Throwable failure) {
      useDefaultPicture(failure);
    } finally {
      g.dispose();
    }
  }

  private void findPicture() {
    if (picture != null) {
      return;
    }
    try {
      Optional<Picture> own =
          game instanceof Viewable<?> drawn ? drawn.picture() : Optional.empty();
      picture =
          own.orElseGet(
              () ->
                  TableGames.of(game)
                      .<Picture>map(TablePicture::new)
                      .orElse(TilePicture::paintHand));
      repaint();
    } catch (Throwable failure) {
      useDefaultPicture(failure);
    }
  }

  private void useDefaultPicture(Throwable failure) {
    picture = TilePicture::paintHand;
    failed.accept(failure);
    repaint();
  }

  private static void paintHand(Graphics2D g, int width, int height, Look look) {
    int tall = Math.min(height * 7 / 10, width / 2);
    int wide = (int) (tall * Look.CARD_ASPECT);
    int step = wide * 45 / 100;
    int left = (width - wide - step * (HAND.size() - 1)) / 2;
    for (int i = 0; i < HAND.size(); i++) {
      Rectangle place = new Rectangle(left + i * step, (height - tall) / 2, wide, tall);
      look.paintCard(g, Cards.parse(HAND.get(i)), place);
    }
  }
}
