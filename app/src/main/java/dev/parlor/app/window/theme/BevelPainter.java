package dev.parlor.app.window.theme;

import com.formdev.flatlaf.util.HiDPIUtils;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Graphics;
import java.awt.Graphics2D;
import javax.swing.UIManager;

/** The two-line edges of 1990s chrome, lit from the top left. */
enum BevelPainter {
  RAISED("controlLtHighlight", "controlDkShadow", "controlHighlight", "controlShadow"),
  SUNKEN("controlShadow", "controlLtHighlight", "controlDkShadow", "controlHighlight"),
  PRESSED("controlDkShadow", "controlLtHighlight", "controlShadow", "controlHighlight");

  private final String outerTop;
  private final String outerBottom;
  private final String innerTop;
  private final String innerBottom;

  BevelPainter(String outerTop, String outerBottom, String innerTop, String innerBottom) {
    this.outerTop = outerTop;
    this.outerBottom = outerBottom;
    this.innerTop = innerTop;
    this.innerBottom = innerBottom;
  }

  /** Paints in device pixels, so that the lines are even at a scale such as 1.5. */
  void paint(Graphics g, int x, int y, int width, int height) {
    HiDPIUtils.paintAtScale1x(
        (Graphics2D) g,
        x,
        y,
        width,
        height,
        (device, left, top, w, h, scale) -> {
          int line = Math.max(1, (int) UIScale.scale((float) scale));
          ring(device, left, top, w, h, line, outerTop, outerBottom);
          ring(
              device,
              left + line,
              top + line,
              w - 2 * line,
              h - 2 * line,
              line,
              innerTop,
              innerBottom);
        });
  }

  private static void ring(
      Graphics g, int x, int y, int width, int height, int line, String top, String bottom) {
    g.setColor(UIManager.getColor(top));
    g.fillRect(x, y, width, line);
    g.fillRect(x, y, line, height);
    g.setColor(UIManager.getColor(bottom));
    g.fillRect(x, y + height - line, width, line);
    g.fillRect(x + width - line, y, line, height);
  }
}
