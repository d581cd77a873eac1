package dev.parlor.app.terminal.fullscreen;

import dev.parlor.api.CharGrid;
import dev.parlor.api.Ink;
import java.util.Arrays;

/**
 * Remembers what the terminal shows, and works out the output that changes it to a new grid. Only
 * changed cells are written, and the only escape sequences are its own.
 */
final class ScreenDiff {
  private static final String ESCAPE = "\u001B[";

  private final GlyphSet glyphs;
  private final boolean fourColourDeck;
  private ColourScheme colours;
  private char[][] characters = {};
  private Ink[][] inks = {};

  ScreenDiff(GlyphSet glyphs, ColourScheme colours, boolean fourColourDeck) {
    this.glyphs = glyphs;
    this.colours = colours;
    this.fourColourDeck = fourColourDeck;
  }

  void setBackground(boolean light) {
    ColourScheme fitting = light ? ColourScheme.LIGHT : ColourScheme.DARK;
    if (colours.dependsOnBackground() && colours != fitting) {
      colours = fitting;
      forget();
    }
  }

  /** Makes the next update clear the screen and write everything. */
  void forget() {
    characters = new char[0][];
  }

  /** Returns the output that shows a grid, which is empty if nothing has changed. */
  String update(CharGrid grid, int columns, int rows) {
    StringBuilder out = new StringBuilder();
    if (characters.length != rows || characters[0].length != columns) {
      clear(columns, rows);
      out.append(ESCAPE).append("0m").append(ESCAPE).append("2J");
    }
    Ink current = Ink.PLAIN;
    for (int row = 0; row < rows; row++) {
      int cursor = -1;
      // Writing the very last cell scrolls some terminals.
      for (int column = 0; column < columns - (row == rows - 1 ? 1 : 0); column++) {
        char c = glyphs.shown(grid.charAt(column, row));
        Ink ink = grid.inkAt(column, row);
        ink = c == ' ' && !ink.isReversed() ? Ink.PLAIN : ink;
        if (c == characters[row][column] && ink == inks[row][column]) {
          continue;
        }
        if (cursor != column) {
          out.append(ESCAPE).append(row + 1).append(';').append(column + 1).append('H');
        }
        if (ink != current) {
          out.append(colours.escape(ink, fourColourDeck));
          current = ink;
        }
        out.append(c);
        characters[row][column] = c;
        inks[row][column] = ink;
        cursor = column + 1;
      }
    }
    return out.append(current == Ink.PLAIN ? "" : ESCAPE + "0m").toString();
  }

  private void clear(int columns, int rows) {
    characters = new char[rows][columns];
    inks = new Ink[rows][columns];
    for (int row = 0; row < rows; row++) {
      Arrays.fill(characters[row], ' ');
      Arrays.fill(inks[row], Ink.PLAIN);
    }
  }
}
