package dev.parlor.app.window.table;

import dev.parlor.api.view.Look;
import dev.parlor.app.table.Highlight;
import dev.parlor.app.window.theme.Themes;
import java.awt.BasicStroke;
import java.awt.Color;

/** How the ring of a {@link Highlight} is drawn. Each has a line of its own as well as a colour. */
record RingStyle(String colourName, float weight, float dash) {
  static RingStyle of(Highlight highlight) {
    return switch (highlight) {
      case SELECTOR -> new RingStyle("accent", 1, 0);
      case TARGET -> new RingStyle("target", 1, 2.4f);
      case HINT -> new RingStyle("hint", 1, 0);
      case HINT_TARGET -> new RingStyle("hint", 1, 2.4f);
      case EVIDENCE -> new RingStyle("hint", 0.6f, 1);
      case LIT -> new RingStyle("bright", 0.7f, 0);
    };
  }

  Color colour(Look look) {
    return Themes.COLORS.get(colourName, look);
  }

  BasicStroke pen(float fullWidth) {
    float[] dashes = dash == 0 ? null : new float[] {fullWidth * dash, fullWidth};
    return new BasicStroke(
        fullWidth * weight, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, dashes, 0);
  }
}
