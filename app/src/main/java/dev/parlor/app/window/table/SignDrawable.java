package dev.parlor.app.window.table;

import dev.parlor.api.CharGrid;
import dev.parlor.api.Ink;
import dev.parlor.api.table.Sign;
import dev.parlor.api.view.Look;
import dev.parlor.app.window.deck.CardBlank;
import dev.parlor.app.window.theme.Themes;
import java.awt.BasicStroke;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A sign, painted as a panel with a title bar and a line for each row. */
record SignDrawable(Sign sign, Rectangle bounds) implements Drawable {

  @Override
  public Rectangle paintBounds() {
    return new Rectangle(bounds.x - 2, bounds.y - 2, bounds.width + 4, bounds.height + 4);
  }

  @Override
  public void paint(Graphics2D g, Look look) {
    CardBlank.smooth(g);
    List<List<String>> rows = new ArrayList<>(sign.rows());
    int first = sign.headings().isEmpty() ? 0 : 1;
    if (first == 1) {
      rows.add(0, sign.headings());
    }
    float line = bounds.height / (rows.size() + 1f);
    Shape panel =
        new RoundRectangle2D.Float(
            bounds.x, bounds.y, bounds.width, bounds.height, line / 2, line / 2);
    g.setColor(Themes.COLORS.get("sign", look));
    g.fill(panel);
    g.setColor(Themes.COLORS.get("place.line", look));
    g.setStroke(new BasicStroke(Math.max(1, line / 18)));
    g.draw(panel);
    g.draw(new Line2D.Float(bounds.x, bounds.y + line, bounds.x + bounds.width, bounds.y + line));
    g.setFont(fitted(g, look.font(line * 0.62f, true), rows, bounds.width - line));
    g.setColor(look.color(Ink.ACCENT));
    float base = line / 2 + g.getFont().getSize2D() * 0.36f;
    g.drawString(CharGrid.printable(sign.title()), bounds.x + line / 2, bounds.y + base);
    float[] ends = columnEnds(g.getFontMetrics(), rows, line / 2);
    for (int i = 0; i < rows.size(); i++) {
      float top = bounds.y + (i + 1) * line;
      g.setColor(look.color(i < first ? Ink.DIM : Ink.PLAIN));
      if (i >= first && i - first == sign.lit()) {
        g.setColor(look.color(Ink.ACCENT));
        g.fill(
            new RoundRectangle2D.Float(
                bounds.x + 3, top + 2, bounds.width - 6, line - 4, line / 4, line / 4));
        g.setColor(Themes.COLORS.get("halo", look));
      }
      for (int column = 0; column < ends.length; column++) {
        String cell = CharGrid.printable(rows.get(i).get(column));
        float x =
            column == 0 ? bounds.x + line / 2 : ends[column] - g.getFontMetrics().stringWidth(cell);
        g.drawString(cell, x, top + base);
      }
    }
  }

  /** The width of each column's longest cell. */
  private static int[] widths(FontMetrics metrics, List<List<String>> rows) {
    return IntStream.range(0, rows.isEmpty() ? 0 : rows.get(0).size())
        .map(
            column ->
                rows.stream().mapToInt(row -> metrics.stringWidth(row.get(column))).max().orElse(0))
        .toArray();
  }

  /** The right edge of each column. The spare room is shared out between them. */
  private float[] columnEnds(FontMetrics metrics, List<List<String>> rows, float margin) {
    int[] widths = widths(metrics, rows);
    float gap =
        (bounds.width - 2 * margin - IntStream.of(widths).sum()) / Math.max(1, widths.length - 1);
    float[] ends = new float[widths.length];
    float end = bounds.x + margin - gap;
    for (int column = 0; column < ends.length; column++) {
      end += gap + widths[column];
      ends[column] = end;
    }
    return ends;
  }

  /** One size for all lines, at which the longest fits. */
  private Font fitted(Graphics2D g, Font font, List<List<String>> rows, float width) {
    FontMetrics metrics = g.getFontMetrics(font);
    int[] widths = widths(metrics, rows);
    int longest =
        widths.length == 2
            ? rows.stream()
                .mapToInt(row -> metrics.stringWidth(String.join("  ", row)))
                .max()
                .orElse(0)
            : IntStream.of(widths).sum() + (widths.length - 1) * metrics.stringWidth("  ");
    longest = Math.max(longest, metrics.stringWidth(sign.title()));
    return longest <= width ? font : font.deriveFont(font.getSize2D() * width / longest);
  }
}
