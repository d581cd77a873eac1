package dev.parlor.app.window.lobby;

import dev.parlor.api.CardGame;
import dev.parlor.api.cards.Cards;
import dev.parlor.api.view.Look;
import dev.parlor.api.view.Picture;
import dev.parlor.api.view.Pictured;
import dev.parlor.app.match.TableGames;
import dev.parlor.app.plugin.InstalledGame;
import dev.parlor.app.store.Log;
import dev.parlor.app.window.table.TablePicture;
import dev.parlor.app.window.theme.Appearance;
import dev.parlor.app.window.theme.Themes;
import dev.parlor.app.window.widgets.BackgroundJob;
import dev.parlor.app.window.widgets.CurrentTheme;
import java.awt.EventQueue;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/**
 * Draws games' pictures into images, off the event thread, as a game's code may be slow or never
 * return. A game that takes too long keeps its thread, and the queue goes on with a new one. Use it
 * on the event thread.
 */
final class PictureQueue {
  static final PictureQueue SHARED = new PictureQueue();

  private static final int OVERDUE_MILLIS = 2500;
  private static final List<String> HAND = List.of("10H", "JC", "QD", "KS");

  /** A small picture is drawn this much larger and then scaled down, which keeps its detail. */
  private static final int OVERSAMPLING = 2;

  private static final int SMALL_WIDTH = 260;

  /** A size in device pixels, with the scale of the screen and the look to draw in. */
  record PictureSize(int width, int height, double scale, Appearance appearance) {}

  /** A finished picture. It holds nothing of its game, whose classes can so be collected. */
  record DrawnPicture(PictureSize size, BufferedImage image) {}

  private record PictureRequest(GamePicture view, InstalledGame game, PictureSize size, Log log) {}

  /** Row by row from the top, which puts the first screen's large pictures first. */
  private static final Comparator<PictureRequest> READING_ORDER =
      Comparator.<PictureRequest>comparingInt(request -> request.view().placeInWindow().y)
          .thenComparingInt(request -> request.view().placeInWindow().x);

  private final Map<GamePicture, PictureRequest> waiting = new LinkedHashMap<>();
  private final Set<InstalledGame> faulty = Collections.newSetFromMap(new WeakHashMap<>());
  private final Timer overdue = new Timer(OVERDUE_MILLIS, event -> abandonCurrent());
  private @Nullable PictureRequest current;

  /** A look of the queue's own, whose caches no table uses at the same time. */
  private @Nullable Look look;

  private @Nullable Appearance lookAppearance;

  private PictureQueue() {
    overdue.setRepeats(false);
  }

  /** Asks for a picture, in place of any that the view is still waiting for. */
  void request(GamePicture view, InstalledGame game, PictureSize size, Log log) {
    waiting.put(view, new PictureRequest(view, game, size, log));
    EventQueue.invokeLater(this::startNext);
  }

  boolean isBusy() {
    return current != null || !waiting.isEmpty();
  }

  private void startNext() {
    while (current == null && !waiting.isEmpty()) {
      PictureRequest request = Collections.min(waiting.values(), READING_ORDER);
      waiting.remove(request.view());
      if (request.view().isInSight()) {
        start(request);
      } else {
        request.view().dropped();
      }
    }
    if (current == null) {
      look = null;
    }
  }

  private void start(PictureRequest request) {
    if (look == null || !request.size().appearance().equals(lookAppearance)) {
      lookAppearance = request.size().appearance();
      look = Themes.look(lookAppearance);
    }
    Look used = look;
    boolean useDefault = faulty.contains(request.game());
    current = request;
    overdue.restart();
    BackgroundJob.start(
        progress -> {
          Picture picture = useDefault ? PictureQueue::paintHand : pictureOf(request.game().game());
          return draw(picture, request.size(), used);
        },
        image -> {
          if (!useDefault) {
            faulty.remove(request.game());
          }
          request.view().show(new DrawnPicture(request.size(), image), useDefault);
          finish(request);
        },
        failure -> {
          request.log().error(request.game() + " drew no picture", failure);
          if (faulty.add(request.game())) {
            waiting.putIfAbsent(request.view(), request);
          }
          finish(request);
        });
  }

  @SuppressWarnings("ReferenceEquality") // The same request may have been made again.
  private void finish(PictureRequest request) {
    if (current == request) {
      current = null;
      overdue.stop();
    }
    startNext();
  }

  /** Shows a hand of cards for now. Should the game's picture come after all, it replaces that. */
  private void abandonCurrent() {
    PictureRequest late = current;
    if (late != null) {
      if (faulty.add(late.game())) {
        late.log().info(late.game() + " is slow to draw its picture");
        waiting.putIfAbsent(
            late.view(), new PictureRequest(late.view(), late.game(), late.size(), late.log()));
      }
      look = null;
      finish(late);
    }
  }

  private static Picture pictureOf(CardGame<?> game) {
    Optional<Picture> own = game instanceof Pictured drawn ? drawn.picture() : Optional.empty();
    return own.or(() -> TableGames.of(game).map(TablePicture::new)).orElse(PictureQueue::paintHand);
  }

  private static BufferedImage draw(Picture picture, PictureSize size, Look look) {
    int factor = size.width() < SMALL_WIDTH ? OVERSAMPLING : 1;
    BufferedImage image = blank(size.width() * factor, size.height() * factor);
    Graphics2D plain = image.createGraphics();
    Graphics2D g = CurrentTheme.smooth(plain);
    double scale = factor > 1 ? 1 : size.scale();
    int width = (int) Math.ceil(image.getWidth() / scale);
    int height = (int) Math.ceil(image.getHeight() / scale);
    g.scale(scale, scale);
    g.setClip(0, 0, width, height);
    look.paintBackground(g, width, height);
    picture.paint(g, width, height, look);
    g.dispose();
    plain.dispose();
    if (factor == 1) {
      return image;
    }
    BufferedImage small = blank(size.width(), size.height());
    Graphics2D shrink = small.createGraphics();
    shrink.setRenderingHint(
        RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
    shrink.drawImage(image, 0, 0, size.width(), size.height(), null);
    shrink.dispose();
    return small;
  }

  private static BufferedImage blank(int width, int height) {
    return new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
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
