package dev.parlor.api.view;

import dev.parlor.api.CharGrid;
import dev.parlor.api.Ink;
import dev.parlor.api.cards.Suit;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;

/**
 * The theme and the player's deck, for painting a board. Immutable, and only the shell implements
 * it. Swing's own components follow the theme by themselves.
 *
 * @since 1.0
 */
public interface Look {
  /** A card's width divided by its height. */
  double CARD_ASPECT = 0.70;

  /** Returns {@code classic}, {@code terminal}, {@code night}, {@code contrast} or a later id. */
  String theme();

  /** Returns whether boards should be drawn with {@link #paintGrid}. */
  boolean isTerminal();

  /** Returns whether focus marks should be thick, and nothing told by colour alone. */
  boolean isHighContrast();

  /** Returns whether the player has turned animation off. */
  boolean reducesMotion();

  /** Returns whether the player wants layouts mirrored. */
  boolean isLeftHanded();

  /** Returns the table's plain colour. */
  Color background();

  /**
   * Returns the colour for text in an ink, readable on the {@link #background}. For pieces and
   * boards, use a {@link Palette}.
   */
  Color color(Ink ink);

  /** Returns the colour of a suit on a card's face. */
  Color color(Suit suit);

  /** Returns the theme's font at a size in pixels. */
  Font font(float size, boolean bold);

  /** Fills the clip with the table, for a board of the given size. */
  void paintBackground(Graphics2D g, int width, int height);

  /** Paints a card by its id, or the back for {@code Cards.HIDDEN}. Sprites are cached by size. */
  void paintCard(Graphics2D g, int card, Rectangle bounds);

  /** Paints an empty place, with a mark as in {@code Pile.withMark}. */
  void paintPlace(Graphics2D g, String mark, Rectangle bounds);

  /** Returns the outline of a suit's pip, fitted into a box. */
  Shape pip(Suit suit, Rectangle2D bounds);

  /** Paints a seven-segment counter that shows digits, spaces and the minus sign. */
  void paintCounter(Graphics2D g, String digits, Rectangle bounds);

  /** Returns the largest character cell with which so many columns and rows fit an area. */
  Dimension gridCell(int columns, int rows, Dimension area);

  /** Paints the characters within the clip, from a top left corner. Box lines join exactly. */
  void paintGrid(Graphics2D g, CharGrid grid, int x, int y, Dimension cell);
}
