package dev.parlor.app.window.widgets;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import dev.parlor.api.CharGrid;
import java.awt.Dimension;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Insets;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JLabel;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/**
 * Plain text that wraps at words, and asks for the height that its present width needs. It is a
 * label to a screen reader.
 */
public final class Paragraph extends JLabel {
  private final int columns;
  private int fixedLines;

  Paragraph(String text, int columns) {
    this.columns = columns;
    Widgets.withoutHtml(this).setText(text);
    setVerticalAlignment(TOP);
  }

  /** Keeps room for so many lines, whatever the text. What does not fit is in the tool tip. */
  public Paragraph withLines(int count) {
    fixedLines = count;
    setToolTipText("");
    return this;
  }

  @Override
  public @Nullable String getToolTipText() {
    return fixedLines > 0 && lines(textWidth()).size() > fixedLines
        ? Widgets.plain(getText())
        : null;
  }

  @Override
  public void setBounds(int x, int y, int width, int height) {
    boolean rewraps = width != getWidth();
    super.setBounds(x, y, width, height);
    if (rewraps && fixedLines == 0 && getPreferredSize().height != height) {
      // The layout that is under way has already asked for the height.
      SwingUtilities.invokeLater(this::revalidate);
    }
  }

  @Override
  public Dimension getPreferredSize() {
    FontMetrics metrics = getFontMetrics(getFont());
    int wanted = metrics.stringWidth("n".repeat(columns));
    int count = fixedLines > 0 ? fixedLines : lines(getWidth() > 0 ? textWidth() : wanted).size();
    Insets edge = getInsets();
    return new Dimension(
        wanted + edge.left + edge.right, count * metrics.getHeight() + edge.top + edge.bottom);
  }

  @Override
  public Dimension getMinimumSize() {
    return new Dimension(UIScale.scale(40), getPreferredSize().height);
  }

  @Override
  public Dimension getMaximumSize() {
    return new Dimension(Short.MAX_VALUE, Short.MAX_VALUE);
  }

  private int textWidth() {
    return getWidth() - getInsets().left - getInsets().right;
  }

  private List<String> lines(int width) {
    FontMetrics metrics = getFontMetrics(getFont());
    List<String> lines = new ArrayList<>();
    for (String written : getText().split("\n", -1)) {
      String line = CharGrid.printable(written.replace('\t', ' '));
      int start = 0;
      do {
        int end = endOfLine(line, start, width, metrics);
        lines.add(line.substring(start, end).stripTrailing());
        start = end;
      } while (start < line.length());
    }
    return lines;
  }

  private static int endOfLine(String text, int start, int width, FontMetrics metrics) {
    int afterSpace = -1;
    for (int end = start; end < text.length(); end++) {
      if (text.charAt(end) == ' ') {
        afterSpace = end + 1;
      } else if (end > start && metrics.stringWidth(text.substring(start, end + 1)) > width) {
        return afterSpace > start ? afterSpace : end;
      }
    }
    return text.length();
  }

  @Override
  protected void paintComponent(Graphics g) {
    if (isOpaque()) {
      g.setColor(getBackground());
      g.fillRect(0, 0, getWidth(), getHeight());
    }
    FontMetrics metrics = getFontMetrics(getFont());
    List<String> lines = lines(textWidth());
    if (fixedLines > 0 && lines.size() > fixedLines) {
      lines = lines.subList(0, fixedLines);
      String last = lines.get(fixedLines - 1);
      lines.set(fixedLines - 1, last.substring(0, Math.max(0, last.length() - 2)) + "…");
    }
    int top =
        getVerticalAlignment() == CENTER
            ? (getHeight() - lines.size() * metrics.getHeight()) / 2
            : getInsets().top;
    g.setColor(getForeground());
    for (String line : lines) {
      int spare = getHorizontalAlignment() == CENTER ? textWidth() - metrics.stringWidth(line) : 0;
      FlatUIUtils.drawString(
          this, g, line, getInsets().left + spare / 2, top + metrics.getAscent());
      top += metrics.getHeight();
    }
  }
}
