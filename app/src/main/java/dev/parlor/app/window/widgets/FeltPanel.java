package dev.parlor.app.window.widgets;

import java.awt.BorderLayout;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.LayoutManager;
import javax.swing.JComponent;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/** A panel that is covered with the theme's table. */
public class FeltPanel extends JPanel {
  /** Makes the panel. */
  public FeltPanel(LayoutManager layout) {
    super(layout);
  }

  /** Returns a table with a titled card in its middle, as for a pause or a failure. */
  public static FeltPanel around(String title, JComponent content) {
    FeltPanel table = new FeltPanel(new MigLayout("fill"));
    table.add(card(title, content), "align center");
    return table;
  }

  /** Returns a raised panel with a title. */
  public static JComponent card(String title, JComponent content) {
    JPanel card = new JPanel(new BorderLayout());
    card.setBorder(ThemedBevel.raised(2));
    card.add(new TitleBar(title, 110), BorderLayout.NORTH);
    card.add(content);
    return card;
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    Graphics2D g = (Graphics2D) graphics.create();
    CurrentTheme.look().paintBackground(g, getWidth(), getHeight());
    g.dispose();
  }
}
