package dev.parlor.api.view;

import dev.parlor.api.CharGrid;
import dev.parlor.api.Ink;
import dev.parlor.api.cards.Cards;
import dev.parlor.api.cards.Suit;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;

/** The look of a {@link TestHost}: black on white, with boxes and letters in place of art. */
record PlainLook(String theme, boolean isLeftHanded) implements Look {
  @Override
  public boolean isTerminal() {
    return theme.equals("terminal");
  }

  @Override
  public boolean isHighContrast() {
    return theme.equals("contrast");
  }

  @Override
  public boolean reducesMotion() {
    return false;
  }

  @Override
  public Color background() {
    return Color.WHITE;
  }

  @Override
  public Color color(Ink ink) {
    return Color.BLACK;
  }

  @Override
  public Color color(Suit suit) {
    return suit == Suit.HEARTS || suit == Suit.DIAMONDS ? Color.RED : Color.BLACK;
  }

  @Override
  public Font font(float size, boolean bold) {
    return new Font(Font.DIALOG, bold ? Font.BOLD : Font.PLAIN, 1).deriveFont(size);
  }

  @Override
  public void paintBackground(Graphics2D g, int width, int height) {
    g.setColor(background());
    g.fillRect(0, 0, width, height);
  }

  @Override
  public void paintCard(Graphics2D g, int card, Rectangle bounds) {
    paintBox(g, card == Cards.HIDDEN ? "#" : Cards.shortName(card), bounds);
  }

  @Override
  public void paintPlace(Graphics2D g, String mark, Rectangle bounds) {
    paintBox(g, mark, bounds);
  }

  @Override
  public void paintCounter(Graphics2D g, String digits, Rectangle bounds) {
    paintBox(g, digits, bounds);
  }

  private void paintBox(Graphics2D g, String text, Rectangle bounds) {
    g.setColor(background());
    g.fill(bounds);
    g.setColor(Color.BLACK);
    g.drawRect(bounds.x, bounds.y, bounds.width - 1, bounds.height - 1);
    g.drawString(text, bounds.x + 2, bounds.y + g.getFontMetrics().getAscent());
  }

  @Override
  public Shape pip(Suit suit, Rectangle2D bounds) {
    return bounds.getBounds2D();
  }

  @Override
  public Dimension gridCell(int columns, int rows, Dimension area) {
    int width =
        Math.max(
            1, Math.min(area.width / Math.max(1, columns), area.height / Math.max(1, 2 * rows)));
    return new Dimension(width, 2 * width);
  }

  @Override
  public void paintGrid(Graphics2D g, CharGrid grid, int x, int y, Dimension cell) {
    g.setColor(Color.BLACK);
    for (int row = 0; row < grid.height(); row++) {
      for (int column = 0; column < grid.width(); column++) {
        g.drawString(
            String.valueOf(grid.charAt(column, row)),
            x + column * cell.width,
            y + (row + 1) * cell.height);
      }
    }
  }
}
