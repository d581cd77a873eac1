package dev.parlor.app.window.table;

import dev.parlor.api.view.Look;
import dev.parlor.app.window.theme.Themes;
import java.awt.BasicStroke;
import java.awt.Color;

/** The kinds of highlight around cards. Each has a line of its own as well as a colour. */
enum Highlight {
  SELECTOR("accent", 1, 0),
  TARGET("target", 1, 2.4f),
  HINT("hint", 1, 0),
  HINT_TARGET("hint", 1, 2.4f),
  EVIDENCE("hint", 0.6f, 1),
  LIT("bright", 0.7f, 0);

  private final String colour;
  private final float weight;
  private final float dash;

  Highlight(String colour, float weight, float dash) {
    this.colour = colour;
    this.weight = weight;
    this.dash = dash;
  }

  Color colour(Look look) {
    return Themes.COLORS.get(colour, look);
  }

  BasicStroke pen(float fullWidth) {
    float[] dashes = dash == 0 ? null : new float[] {fullWidth * dash, fullWidth};
    return new BasicStroke(
        fullWidth * weight, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, dashes, 0);
  }
}
