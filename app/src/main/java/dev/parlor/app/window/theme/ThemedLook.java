package dev.parlor.app.window.theme;

import dev.parlor.api.CharGrid;
import dev.parlor.api.Ink;
import dev.parlor.api.cards.Suit;
import dev.parlor.api.view.Palette;
import dev.parlor.app.window.deck.DeckPainter;
import dev.parlor.app.window.deck.EmptyPlace;
import dev.parlor.app.window.deck.SpriteCache;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;

/**
 * Paints in one {@link Appearance}. It holds the sprites, so keep it until the appearance changes.
 */
final class ThemedLook implements TableLook {
  private static final Palette COLORS = Themes.COLORS;

  private final Appearance appearance;
  private final String theme;
  private final DeckPainter deck;
  private final FeltPainter felt;
  private final GridPainter grids = new GridPainter();
  private final SpriteCache places = new SpriteCache();

  /** This is quick, as nothing is drawn before it is needed. */
  ThemedLook(Appearance appearance) {
    this.appearance = appearance;
    theme = appearance.theme().id();
    deck =
        new DeckPainter(
            appearance.theme().cardColors(),
            appearance.face(),
            appearance.fourColour(),
            appearance.back(),
            appearance.picture());
    felt = new FeltPainter(appearance.theme() == Theme.CLASSIC);
  }

  @Override
  public String theme() {
    return theme;
  }

  @Override
  public boolean isTerminal() {
    return appearance.theme() == Theme.TERMINAL;
  }

  @Override
  public boolean isHighContrast() {
    return appearance.theme() == Theme.CONTRAST;
  }

  @Override
  public boolean reducesMotion() {
    return appearance.reduceMotion();
  }

  @Override
  public boolean isLeftHanded() {
    return appearance.leftHanded();
  }

  @Override
  public Color background() {
    return COLORS.get(hasOwnFelt() ? "felt." + appearance.felt().id() : "table", this);
  }

  private boolean hasOwnFelt() {
    return appearance.felt() != FeltColor.THEME && !isTerminal() && !isHighContrast();
  }

  @Override
  public AnimationSpeed animationSpeed() {
    return appearance.speed();
  }

  @Override
  public void paintSqueezedCard(Graphics2D g, int card, Rectangle bounds, Rectangle strip) {
    deck.paintSqueezed(g, card, bounds, strip);
  }

  @Override
  public Color color(Ink ink) {
    String key =
        switch (ink.name()) {
          case "spades" -> "black-suit";
          case "hearts" -> "red-suit";
          case "clubs" -> appearance.fourColour() ? "four-clubs" : "black-suit";
          case "diamonds" -> appearance.fourColour() ? "four-diamonds" : "red-suit";
          case "dim" -> hasOwnFelt() ? "felt.dim" : "dim";
          default -> ink.name();
        };
    return COLORS.get(key, this);
  }

  @Override
  public Color color(Suit suit) {
    return deck.colour(suit);
  }

  @Override
  public Font font(float size, boolean bold) {
    String family = isTerminal() ? Font.MONOSPACED : Font.SANS_SERIF;
    return new Font(family, bold || isHighContrast() ? Font.BOLD : Font.PLAIN, 1).deriveFont(size);
  }

  @Override
  public void paintBackground(Graphics2D g, int width, int height) {
    felt.paint(g, background(), new Rectangle(width, height));
  }

  @Override
  public void paintCard(Graphics2D g, int card, Rectangle bounds) {
    deck.paint(g, card, bounds);
  }

  @Override
  public void paintPlace(Graphics2D g, String mark, Rectangle bounds) {
    Color floor = COLORS.get("place.floor", this);
    Color line = onFelt(COLORS.get("place.line", this));
    places.paint(
        g, mark, bounds, (w, h) -> EmptyPlace.render(w, h, mark, floor, line, font(1, true)));
  }

  /** A see-through colour as it looks on the felt, so that strokes which overlap stay even. */
  private Color onFelt(Color colour) {
    float[] top = colour.getRGBComponents(null);
    float[] mixed = background().getRGBComponents(null);
    for (int i = 0; i < 3; i++) {
      mixed[i] += (top[i] - mixed[i]) * top[3];
    }
    return new Color(mixed[0], mixed[1], mixed[2]);
  }

  @Override
  public Shape pip(Suit suit, Rectangle2D bounds) {
    return DeckPainter.pip(suit, bounds);
  }

  @Override
  public void paintCounter(Graphics2D g, String digits, Rectangle bounds) {
    g.setColor(COLORS.get("counter.ground", this));
    g.fill(bounds);
    SevenSegments.paint(
        g, digits, bounds, COLORS.get("counter.on", this), COLORS.get("counter.off", this));
    if (appearance.theme() == Theme.CLASSIC && bounds.height >= SevenSegments.FRAMED_HEIGHT) {
      BevelPainter.SUNKEN.paint(g, bounds.x, bounds.y, bounds.width, bounds.height);
    }
  }

  @Override
  public Dimension gridCell(int columns, int rows, Dimension area) {
    return GridPainter.largestCell(columns, rows, area);
  }

  @Override
  public void paintGrid(Graphics2D g, CharGrid grid, int x, int y, Dimension cell) {
    grids.paint(g, grid, new Rectangle(x, y, cell.width, cell.height), this);
  }
}
