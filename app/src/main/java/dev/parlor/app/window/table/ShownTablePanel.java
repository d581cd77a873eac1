package dev.parlor.app.window.table;

import dev.parlor.api.CharGrid;
import dev.parlor.api.Ink;
import dev.parlor.api.table.ShowButton;
import dev.parlor.api.table.Table;
import dev.parlor.api.view.Host;
import dev.parlor.api.view.Look;
import dev.parlor.api.view.Ticket;
import dev.parlor.app.table.AccessibleNames;
import dev.parlor.app.table.TableOverlay;
import dev.parlor.app.window.deck.CardBlank;
import dev.parlor.app.window.theme.Themes;
import java.awt.BasicStroke;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import javax.accessibility.Accessible;
import javax.accessibility.AccessibleContext;
import javax.accessibility.AccessibleRole;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** Lays what a {@link ShowButton} shows over the table, until a click or a key closes it. */
final class ShownTablePanel extends JComponent implements Accessible {
  private static final int MARGIN = 14;

  private final Host host;
  private final JComponent canvas;
  private final JButton close = new JButton(AccessibleNames.TEXTS.get("shown.close"));
  private Ticket working = Ticket.NONE;
  private String title = "";
  private @Nullable Table content;

  ShownTablePanel(Host host, JComponent canvas) {
    this.host = host;
    this.canvas = canvas;
    setName("shown");
    close.setName("shown.close");
    close.setFocusable(false);
    close.addActionListener(event -> close());
    add(close);
    addMouseListener(
        new MouseAdapter() {
          @Override
          public void mousePressed(MouseEvent event) {
            // The second click of a double click on the button must not close it again.
            if (event.getClickCount() == 1) {
              close();
            }
          }
        });
  }

  void open(ShowButton button) {
    close();
    title = CharGrid.printable(button.label());
    content = null;
    getAccessibleContext().setAccessibleName(title);
    SwingUtilities.updateComponentTreeUI(close);
    canvas.add(this, 0);
    tellPage(true);
    fit();
    working =
        host.background(
            button::content,
            table -> {
              content = table;
              String words = title + ". " + AccessibleNames.whole(table);
              getAccessibleContext().setAccessibleName(words);
              host.announce(words);
              fit();
            });
  }

  private void tellPage(boolean open) {
    if (canvas.getParent() instanceof JComponent board) {
      board.putClientProperty(TableView.PANEL_OPEN, open);
    }
  }

  boolean isOpen() {
    return getParent() != null;
  }

  /** Closes it, which also stops the work on its content. */
  void close() {
    working.cancel();
    if (isOpen()) {
      canvas.remove(this);
      tellPage(false);
      canvas.repaint();
    }
  }

  /** Covers the canvas at its present size. */
  void fit() {
    setSize(canvas.getSize());
    Rectangle frame = frame();
    Dimension size = close.getPreferredSize();
    close.setBounds(
        frame.x + frame.width - size.width - MARGIN,
        frame.y + (line() * 2 - size.height) / 2,
        size.width,
        size.height);
    repaint();
  }

  private int line() {
    return Math.max(20, Math.min(34, getHeight() / 24));
  }

  /** A small table, such as one trick, gets a small frame and leaves the game in view around it. */
  private Rectangle frame() {
    Rectangle most =
        new Rectangle(MARGIN, MARGIN, getWidth() - 2 * MARGIN, getHeight() - 2 * MARGIN);
    Rectangle2D cards =
        content == null ? new Rectangle() : TableBounds.withoutGrowth(content).cards();
    double cardHeight = getHeight() / 4.2;
    int width =
        Math.max(line() * 22, (int) ((cards.getWidth() + 0.6) * cardHeight * Look.CARD_ASPECT));
    width = content != null && host.look().isTerminal() ? most.width : Math.min(most.width, width);
    int height =
        (int) ((cards.getHeight() + 0.3) * cardHeight)
            + line() * (2 + messageLines(width).size())
            + MARGIN;
    height =
        content != null && host.look().isTerminal() ? most.height : Math.min(most.height, height);
    return new Rectangle((getWidth() - width) / 2, (getHeight() - height) / 2, width, height);
  }

  private Font messageFont() {
    return host.look().font(line() * 0.66f, false);
  }

  private List<String> messageLines(int frameWidth) {
    String message =
        content == null ? AccessibleNames.TEXTS.get("shown.working") : content.message();
    FontMetrics metrics = getFontMetrics(messageFont());
    List<String> lines = new ArrayList<>();
    for (String paragraph : message.lines().toList()) {
      String line = "";
      for (String word : CharGrid.printable(paragraph).split(" ", -1)) {
        if (!line.isEmpty() && metrics.stringWidth(line + " " + word) > frameWidth - 2 * MARGIN) {
          lines.add(line);
          line = "";
        }
        line = (line + " " + word).strip();
      }
      lines.add(line);
    }
    return lines;
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    Look look = host.look();
    Graphics2D g = (Graphics2D) graphics.create();
    g.setColor(Themes.COLORS.get("cover", look));
    g.fillRect(0, 0, getWidth(), getHeight());
    Rectangle frame = frame();
    g.clip(frame);
    look.paintBackground(g, getWidth(), getHeight());
    CardBlank.smooth(g);
    g.setColor(look.color(Ink.ACCENT));
    g.setStroke(new BasicStroke(4));
    g.draw(frame);
    g.setFont(look.font(line() * 0.8f, true));
    g.drawString(title, frame.x + MARGIN, frame.y + line() * 1.3f);
    g.setFont(messageFont());
    g.setColor(look.color(Ink.PLAIN));
    List<String> lines = messageLines(frame.width);
    int bottom = frame.y + frame.height - MARGIN - lines.size() * line();
    for (int i = 0; i < lines.size(); i++) {
      g.drawString(lines.get(i), frame.x + MARGIN, bottom + (i + 0.8f) * line());
    }
    if (content != null) {
      int top = frame.y + 2 * line();
      Rectangle area = new Rectangle(frame.x + MARGIN / 2, top, frame.width - MARGIN, bottom - top);
      TableBounds bounds = TableBounds.withoutGrowth(content);
      TableLayout layout =
          look.isTerminal()
              ? new TextLayout(content, bounds, area, look)
              : PileLayout.filling(content, bounds, area);
      Drawable.paintAll(layout.drawables(TableOverlay.NONE, new CardAnimations()), g, look);
    }
    g.dispose();
  }

  @Override
  public AccessibleContext getAccessibleContext() {
    if (accessibleContext == null) {
      accessibleContext =
          new AccessibleJComponent() {
            @Override
            public AccessibleRole getAccessibleRole() {
              return AccessibleRole.PANEL;
            }
          };
    }
    return accessibleContext;
  }
}
