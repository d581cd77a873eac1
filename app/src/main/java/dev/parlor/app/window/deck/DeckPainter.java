package dev.parlor.app.window.deck;

import dev.parlor.api.InputException;
import dev.parlor.api.cards.Cards;
import dev.parlor.api.cards.Suit;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Paints the cards of one design. */
public final class DeckPainter {
  private static final int DISTINCT_FACES = Cards.JOKER + 2;

  private record CardSprite(int card, boolean largeIndex) {}

  private final CardColors cardColors;
  private final FaceDesign face;
  private final boolean fourColour;
  private final BackDesign back;
  private final Optional<Path> pictureFile;
  private final SpriteCache sprites = new SpriteCache();
  private final SpriteCache indexes = new SpriteCache();
  private @Nullable BufferedImage picture;

  /** A picture, if there is one, takes the place of the back. */
  public DeckPainter(
      CardColors cardColors,
      FaceDesign face,
      boolean fourColour,
      BackDesign back,
      Optional<Path> pictureFile) {
    this.cardColors = cardColors;
    this.face = cardColors == CardColors.PHOSPHOR ? FaceDesign.LARGE_INDEX : face;
    this.fourColour = fourColour;
    this.back = back;
    this.pictureFile = pictureFile;
  }

  /** Paints a face, or the back for any id that is not a card's. */
  public void paint(Graphics2D g, int card, Rectangle bounds) {
    int natural = (int) Math.round(bounds.height * CardBlank.ASPECT);
    if (bounds.width > 0 && bounds.width < natural * 0.93) {
      // A card in mid-flip: squeeze the usual sprite instead of rendering one for every width.
      Graphics2D squeezed = (Graphics2D) g.create();
      squeezed.translate(bounds.x, bounds.y);
      squeezed.scale(bounds.width / (double) natural, 1);
      paint(squeezed, card, new Rectangle(natural, bounds.height));
      squeezed.dispose();
      return;
    }
    boolean shown = card >= 0 && card < DISTINCT_FACES;
    CardSprite sprite =
        new CardSprite(shown ? card : Cards.HIDDEN, face.hasLargeIndex(bounds.height));
    sprites.paint(
        g,
        sprite,
        bounds,
        (w, h) -> CardBlank.render(w, h, cardColors, units -> draw(units, sprite)));
  }

  /** Paints a blank card, with its rank and suit fitted into the strip of it that shows. */
  public void paintSqueezed(Graphics2D g, int card, Rectangle bounds, Rectangle strip) {
    sprites.paint(g, "blank", bounds, (w, h) -> CardBlank.render(w, h, cardColors, units -> {}));
    indexes.paint(
        g,
        card,
        strip,
        (w, h) -> {
          BufferedImage image = new BufferedImage(w, h, BufferedImage.TYPE_INT_ARGB_PRE);
          Graphics2D drawing = image.createGraphics();
          CardBlank.smooth(drawing);
          new CardFace(card, cardColors, fourColour).drawIndex(drawing, w, h);
          drawing.dispose();
          return image;
        });
  }

  private void draw(Graphics2D g, CardSprite sprite) {
    if (sprite.card() != Cards.HIDDEN) {
      CardFace drawing = new CardFace(sprite.card(), cardColors, fourColour);
      if (sprite.largeIndex()) {
        drawing.drawLargeIndex(g);
      } else {
        drawing.drawTraditional(g);
      }
      return;
    }
    picture()
        .ifPresentOrElse(
            image -> BackPattern.draw(g, image, cardColors),
            () -> BackPattern.draw(g, back, cardColors));
  }

  private Optional<BufferedImage> picture() {
    if (picture == null && pictureFile.isPresent()) {
      try {
        picture = BackPicture.read(pictureFile.get());
      } catch (InputException gone) {
        // It was checked when it was chosen. If it has been lost since, the pattern stands in.
        return Optional.empty();
      }
    }
    return Optional.ofNullable(picture);
  }

  /** The ink of a suit on a face. */
  public Color colour(Suit suit) {
    return cardColors.suitColour((suit == Suit.NONE ? Suit.SPADES : suit).ordinal(), fourColour);
  }

  /** The outline of a suit's pip, as large as fits the middle of a box. */
  public static Shape pip(Suit suit, Rectangle2D box) {
    double scale = Math.min(box.getWidth() / 102, box.getHeight() / 112);
    AffineTransform fit =
        new AffineTransform(scale, 0, 0, scale, box.getCenterX(), box.getCenterY());
    return fit.createTransformedShape(
        Artwork.MARKS.silhouette(suit == Suit.NONE ? "star" : "suit." + suit.ordinal()));
  }
}
