package dev.parlor.minesweeper.view;

import dev.parlor.api.view.Host;
import dev.parlor.api.view.Look;
import dev.parlor.minesweeper.rules.Field;
import dev.parlor.minesweeper.rules.FieldText;
import dev.parlor.minesweeper.rules.Size;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Insets;

/** One way to draw the field and what surrounds it: in tiles, or in characters. */
interface FieldSkin {
  /** Returns the skin that suits the host's present theme and preferences. */
  static FieldSkin of(Host host) {
    Look look = host.look();
    return look.isTerminal()
        ? new TerminalSkin(look, FieldText.of(host.preferences()))
        : new TileSkin(look);
  }

  Look look();

  /** Returns the room that one cell takes when rows have a given height. */
  Dimension cell(Size size, int height);

  /** Returns the room that is needed around the cells, as for their labels. */
  Insets margins(Size size, Dimension cell);

  /** Returns the least width in which the counters, face and buttons fit. */
  int leastWidth(Field field, int headerHeight);

  /** Paints all but the cells. */
  void paintFrame(Graphics2D g, FieldDisplay display, Viewport viewport);

  /** Paints the cells within the clip, with the cursor. */
  void paintCells(Graphics2D g, FieldDisplay display, Viewport viewport);

  /** Paints the restart button from the origin. */
  void paintFace(Graphics2D g, Face face, Dimension size, boolean pressed);
}
