package dev.parlor.app.window.playpage;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import dev.parlor.api.CharGrid;
import dev.parlor.api.Fact;
import dev.parlor.app.window.widgets.CurrentTheme;
import dev.parlor.app.window.widgets.Paragraph;
import dev.parlor.app.window.widgets.ThemedBevel;
import dev.parlor.app.window.widgets.Widgets;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Insets;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JPanel;
import javax.swing.SwingConstants;
import net.miginfocom.swing.MigLayout;

/** The line below the table: a message, then the game's facts, the score and the clock. */
final class StatusBar extends JPanel {
  private static final int MOST_FACTS = 6;

  private final Paragraph message = Widgets.wrapped("", 20).withLines(2);
  private final JPanel figures = new JPanel(new MigLayout("insets 0, gap 2, filly"));
  private final List<Cell> cells = new ArrayList<>();

  StatusBar() {
    super(new MigLayout("insets 2, gap 2", "[grow, fill][]", "[fill]"));
    setName("status");
    message.setName("status.message");
    message.setBorder(ThemedBevel.sunken(1, 6));
    message.setVerticalAlignment(SwingConstants.CENTER);
    add(message, "wmin 200");
    add(figures, "wmin 0");
  }

  boolean isSilent() {
    return message.getText().isEmpty();
  }

  void setMessage(String sentence) {
    message.setText(sentence);
  }

  /** Shows the game's facts and then the shell's. Only a figure that has changed is repainted. */
  void setFigures(List<Fact> games, List<Fact> shells) {
    List<Fact> all = new ArrayList<>(games.subList(0, Math.min(MOST_FACTS, games.size())));
    all.addAll(shells);
    if (!all.stream().map(Fact::label).toList().equals(cells.stream().map(Cell::label).toList())) {
      figures.removeAll();
      cells.clear();
      for (Fact fact : all) {
        Cell cell = new Cell(fact.key(), fact.label());
        cells.add(cell);
        figures.add(cell, "growy, wmin 30");
      }
      revalidate();
      repaint();
    }
    for (int i = 0; i < all.size(); i++) {
      cells.get(i).setValue(all.get(i).value());
    }
  }

  /** A small label over a bold value. It never narrows, so its neighbours hold still. */
  private static final class Cell extends JPanel {
    private static final int WIDEST = 170;

    private final String label;
    private String value = "";
    private int widest;

    Cell(String key, String label) {
      this.label = label;
      setName("status." + key);
      setBorder(ThemedBevel.sunken(0, 6));
    }

    String label() {
      return label;
    }

    void setValue(String shown) {
      if (!shown.equals(value)) {
        value = shown;
        getAccessibleContext().setAccessibleName(label + ": " + value);
        if (textWidth() > widest) {
          revalidate();
        }
        repaint();
      }
    }

    private int textWidth() {
      FontMetrics large = getFontMetrics(valueFont());
      int text = Math.max(getFontMetrics(labelFont()).stringWidth(label), large.stringWidth(value));
      return Math.min(UIScale.scale(WIDEST), Math.max(text, large.stringWidth("0:00")));
    }

    private static Font labelFont() {
      return CurrentTheme.font(0.82f, false);
    }

    private static Font valueFont() {
      return CurrentTheme.font(1.08f, true);
    }

    @Override
    public Dimension getPreferredSize() {
      widest = Math.max(widest, textWidth());
      Insets edge = getInsets();
      int height =
          getFontMetrics(labelFont()).getHeight() + getFontMetrics(valueFont()).getHeight();
      return new Dimension(widest + edge.left + edge.right, height + edge.top + edge.bottom);
    }

    @Override
    protected void paintComponent(Graphics g) {
      super.paintComponent(g);
      g.setColor(getForeground());
      int top = (getHeight() - getPreferredSize().height) / 2 + getInsets().top;
      drawLine(g, value, valueFont(), drawLine(g, label, labelFont(), top));
    }

    private int drawLine(Graphics g, String text, Font font, int top) {
      FontMetrics metrics = getFontMetrics(font);
      String line = CharGrid.printable(text);
      int x = Math.max(getInsets().left / 2, (getWidth() - metrics.stringWidth(line)) / 2);
      g.setFont(font);
      FlatUIUtils.drawString(this, g, line, x, top + metrics.getAscent());
      return top + metrics.getHeight();
    }
  }
}
