package dev.parlor.app.window.history;

import com.formdev.flatlaf.util.UIScale;
import dev.parlor.api.Texts;
import dev.parlor.app.stats.ResultSummary;
import dev.parlor.app.window.widgets.CurrentTheme;
import dev.parlor.app.window.widgets.ThemedBevel;
import dev.parlor.app.window.widgets.Widgets;
import java.awt.BasicStroke;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.Collectors;
import javax.swing.JPanel;

/** Matches played and won over time as bars, with the win rate so far as a line. */
final class Chart extends JPanel {
  private static final Texts TEXTS = ReplayPage.TEXTS;
  private static final int DAYS_SPOKEN = 14;

  private Periods data = Periods.of(List.of());

  Chart() {
    setBorder(ThemedBevel.sunken(0, 0));
    Widgets.named(this, "chart", TEXTS.get("chart"));
  }

  void setDays(List<ResultSummary.Day> days) {
    data = Periods.of(days);
    getAccessibleContext()
        .setAccessibleDescription(
            days.stream()
                .skip(Math.max(0, days.size() - DAYS_SPOKEN))
                .map(day -> TEXTS.get("chart.day", day.date(), day.won(), day.decided()))
                .collect(Collectors.joining(" ")));
    repaint();
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    Graphics2D g = CurrentTheme.smooth(graphics);
    g.setColor(CurrentTheme.color("chart.background"));
    g.fillRect(0, 0, getWidth(), getHeight());
    g.setFont(CurrentTheme.font(0.85f, false));
    int line = g.getFontMetrics().getHeight();
    int side = g.getFontMetrics().stringWidth("00000") + line;
    Rectangle plot =
        new Rectangle(side, 2 * line + 2, getWidth() - 2 * side, getHeight() - 4 * line);
    if (data.periods().isEmpty()) {
      write(g, TEXTS.get("chart.empty"), getWidth() / 2.0, getHeight() / 2.0, 0.5);
    } else {
      paintScales(g, plot, line);
      paintBars(g, plot);
      paintRate(g, plot);
      paintLegend(g, plot.x, line);
    }
    g.dispose();
  }

  private void paintScales(Graphics2D g, Rectangle plot, int line) {
    for (int half = 0; half <= 2; half++) {
      int y = plot.y + plot.height - plot.height * half / 2;
      g.setColor(CurrentTheme.color("chart.grid"));
      g.fillRect(plot.x, y, plot.width, 1);
      write(g, String.valueOf(data.top() * half / 2), plot.x - line / 2.0, y, 1);
      write(g, 50 * half + "%", plot.getMaxX() + line / 2.0, y, 0);
    }
    int count = data.periods().size();
    double label = 1.5 * g.getFontMetrics().stringWidth("0000-00-00");
    int every = (int) Math.ceil(label * count / Math.max(1, plot.width));
    for (int i = count - 1; i >= 0; i -= every) {
      write(
          g,
          data.periods().get(i).date().toString(),
          middle(plot, i),
          plot.getMaxY() + line * 0.8,
          0.5);
    }
  }

  private double middle(Rectangle plot, int period) {
    return plot.x + (period + 0.5) * plot.width / data.periods().size();
  }

  private void paintBars(Graphics2D g, Rectangle plot) {
    double width = 0.7 * plot.width / data.periods().size();
    for (int i = 0; i < data.periods().size(); i++) {
      ResultSummary.Day period = data.periods().get(i);
      for (boolean wins : new boolean[] {false, true}) {
        double height =
            (double) plot.height * (wins ? period.won() : period.decided()) / data.top();
        g.setColor(CurrentTheme.color(wins ? "chart.won" : "chart.bar"));
        g.fill(
            new Rectangle2D.Double(
                middle(plot, i) - width / 2, plot.getMaxY() - height, width, height));
      }
    }
  }

  private void paintRate(Graphics2D g, Rectangle plot) {
    Path2D rate = new Path2D.Double();
    double dot = UIScale.scale(6f);
    long decided = 0;
    long won = 0;
    g.setColor(CurrentTheme.color("chart.line"));
    for (int i = 0; i < data.periods().size(); i++) {
      ResultSummary.Day period = data.periods().get(i);
      decided += period.decided();
      won += period.won();
      if (period.decided() > 0) {
        double x = middle(plot, i);
        double y = plot.getMaxY() - (double) plot.height * won / decided;
        if (rate.getCurrentPoint() == null) {
          rate.moveTo(x, y);
        }
        rate.lineTo(x, y);
        g.fill(new Ellipse2D.Double(x - dot / 2, y - dot / 2, dot, dot));
      }
    }
    g.setStroke(new BasicStroke(UIScale.scale(2f), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    g.draw(rate);
  }

  private void paintLegend(Graphics2D g, int left, int line) {
    int x = left;
    for (String key : List.of("bar", "won", "line")) {
      int height = key.equals("line") ? UIScale.scale(2) : line * 2 / 3;
      g.setColor(CurrentTheme.color("chart." + key));
      g.fillRect(x, line - height / 2, line, height);
      String text = TEXTS.get("chart." + key, data.daysEach());
      write(g, text, x + line * 1.4, line, 0);
      x += g.getFontMetrics().stringWidth(text) + 3 * line;
    }
  }

  /** Writes text centred on a height, with the given share of its width to the left of x. */
  private void write(Graphics2D g, String text, double x, double y, double share) {
    FontMetrics metrics = g.getFontMetrics();
    g.setColor(getForeground());
    g.drawString(
        text,
        (float) (x - share * metrics.stringWidth(text)),
        (float) (y + (metrics.getAscent() - metrics.getDescent()) / 2.0));
  }
}
