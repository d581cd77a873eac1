package dev.parlor.app.window.lobby;

import dev.parlor.app.plugin.InstalledGame;
import dev.parlor.app.window.services.AppServices;
import dev.parlor.app.window.theme.Appearance;
import dev.parlor.app.window.widgets.CurrentTheme;
import dev.parlor.app.window.widgets.ThemedBevel;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.image.BufferedImage;
import java.util.Map;
import java.util.WeakHashMap;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;

/**
 * A game's picture, at any size. It is bare felt until the picture has been drawn in the
 * background, and a hand of cards for a game that has none, or whose picture fails.
 */
public final class GamePicture extends JComponent {
  /** The last picture of each game, so that the lobby comes back from a match with its pictures. */
  private static final Map<InstalledGame, PictureQueue.DrawnPicture> LAST = new WeakHashMap<>();

  private final InstalledGame game;
  private final AppServices services;
  private PictureQueue.@Nullable DrawnPicture drawn;
  private PictureQueue.@Nullable PictureSize requested;
  private boolean own;

  /** Makes the picture. None of the game's code runs on the event thread. */
  public GamePicture(InstalledGame game, AppServices services) {
    this.game = game;
    this.services = services;
    drawn = LAST.get(game);
    setBorder(ThemedBevel.sunken(0, 0));
    setOpaque(true);
  }

  /** Returns whether any picture is still being drawn in the background. */
  public static boolean isAnyBeingDrawn() {
    return PictureQueue.SHARED.isBusy();
  }

  /** Returns whether anything but bare felt is shown. */
  public boolean isDrawn() {
    return drawn != null;
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    Graphics2D g = (Graphics2D) graphics.create();
    g.setColor(CurrentTheme.look().background());
    g.fillRect(0, 0, getWidth(), getHeight());
    double scale = Math.max(1, g.getTransform().getScaleX());
    PictureQueue.PictureSize size =
        new PictureQueue.PictureSize(
            (int) Math.ceil(getWidth() * scale),
            (int) Math.ceil(getHeight() * scale),
            scale,
            Appearance.fromMap(services.settings().section("appearance")));
    if (drawn != null) {
      // A picture of another size stands in until the right one comes, with its shape kept.
      BufferedImage image = drawn.image();
      double fit =
          Math.min(
              (double) getWidth() / image.getWidth(), (double) getHeight() / image.getHeight());
      int width = (int) Math.round(image.getWidth() * fit);
      int height = (int) Math.round(image.getHeight() * fit);
      g.drawImage(image, (getWidth() - width) / 2, (getHeight() - height) / 2, width, height, null);
    }
    if ((drawn == null || !drawn.size().equals(size)) && !size.equals(requested)) {
      requested = size;
      PictureQueue.SHARED.request(this, game, size, services.folder().log());
    }
    g.dispose();
  }

  Point placeInWindow() {
    Point place = new Point();
    for (Component part = this; part != null; part = part.getParent()) {
      place.translate(part.getX(), part.getY());
    }
    return place;
  }

  boolean isInSight() {
    return isShowing() && !getVisibleRect().isEmpty();
  }

  /** Called when the picture was not drawn, as it had gone out of sight by its turn. */
  void dropped() {
    requested = null;
  }

  void show(PictureQueue.DrawnPicture picture, boolean isDefault) {
    if (isDefault && own && drawn != null && drawn.size().equals(picture.size())) {
      return;
    }
    own = !isDefault;
    drawn = picture;
    if (picture.size().equals(requested)) {
      requested = null;
    }
    LAST.put(game, picture);
    repaint();
  }
}
