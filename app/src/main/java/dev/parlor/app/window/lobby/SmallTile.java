package dev.parlor.app.window.lobby;

import com.formdev.flatlaf.util.UIScale;
import dev.parlor.app.plugin.InstalledGame;
import dev.parlor.app.window.widgets.CurrentTheme;
import dev.parlor.app.window.widgets.ScrollColumn;
import dev.parlor.app.window.widgets.ThemedBevel;
import dev.parlor.app.window.widgets.Widgets;
import java.awt.BasicStroke;
import java.awt.Cursor;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.awt.geom.Path2D;
import java.util.StringJoiner;
import javax.swing.JButton;
import javax.swing.JPopupMenu;
import javax.swing.MenuElement;
import javax.swing.MenuSelectionManager;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;

/**
 * A game's name over its picture, as one button that plays it. A star marks a favourite, and a
 * right click or the menu key offers the rest.
 */
final class SmallTile extends JButton {
  private static final double PICTURE_SHAPE = 0.64;
  private static final int EDGE = 3;
  private static final int BAND = 20;
  private static final float NAME_SCALE = 0.92f;
  private static final float TAG_SCALE = 0.78f;

  private final TileActions actions;
  private final InstalledGame game;
  private final GamePicture picture;
  private String note = "";

  SmallTile(TileActions actions, InstalledGame game, String name) {
    this.actions = actions;
    this.game = game;
    setName(name);
    setLayout(null);
    setBorder(ThemedBevel.raised(0));
    setRolloverEnabled(true);
    setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
    picture = actions.picture(game);
    add(picture);
    addActionListener(event -> actions.play(game));
    Widgets.onOwnKey(this, KeyEvent.VK_ENTER, () -> doClick(0));
    Widgets.onFocus(this, () -> actions.focused(game));
    ScrollColumn.revealOnFocus(this, this);
    getAccessibleContext().setAccessibleDescription(game.info().summary());
    updateAccessibleName();
  }

  /** Returns the height of a tile of some width. */
  static int heightFor(int width) {
    return UIScale.scale(BAND + 2 * EDGE) + (int) (width * PICTURE_SHAPE);
  }

  InstalledGame game() {
    return game;
  }

  /** Sets a few words to show over the picture, such as the other name that a search found. */
  void setNote(String words) {
    note = words;
    updateAccessibleName();
  }

  private void updateAccessibleName() {
    StringJoiner name = new StringJoiner(", ");
    name.add(LobbyPage.TEXTS.get(actions.isOpen(game) ? "continue" : "play") + " " + game.name());
    if (!note.isEmpty()) {
      name.add(note);
    }
    if (actions.isFavourite(game)) {
      name.add(LobbyPage.TEXTS.get("favourite"));
    }
    getAccessibleContext().setAccessibleName(name.toString());
  }

  private void toggleFavourite() {
    actions.toggleFavourite(game);
    updateAccessibleName();
    repaint();
  }

  private void showMenu(int x, int y) {
    JPopupMenu menu = actions.menu(game, this::toggleFavourite);
    menu.show(this, x, y);
    MenuSelectionManager.defaultManager()
        .setSelectedPath(new MenuElement[] {menu, menu.getSubElements()[0]});
  }

  @Override
  protected void processMouseEvent(MouseEvent event) {
    if (event.isPopupTrigger()) {
      showMenu(event.getX(), event.getY());
    } else if (event.getID() == MouseEvent.MOUSE_PRESSED
        && SwingUtilities.isLeftMouseButton(event)
        && starBounds().contains(event.getPoint())) {
      toggleFavourite();
    } else {
      super.processMouseEvent(event);
    }
  }

  @Override
  protected void processKeyEvent(KeyEvent event) {
    int code = event.getID() == KeyEvent.KEY_PRESSED ? event.getKeyCode() : 0;
    if (code == KeyEvent.VK_CONTEXT_MENU || (code == KeyEvent.VK_F10 && event.isShiftDown())) {
      showMenu(getWidth() / 2, getHeight() / 2);
      event.consume();
    } else if (event.getID() == KeyEvent.KEY_TYPED && event.getKeyChar() == '*') {
      toggleFavourite();
      event.consume();
    } else {
      super.processKeyEvent(event);
    }
  }

  private Rectangle band() {
    int edge = UIScale.scale(EDGE);
    return new Rectangle(edge, edge, getWidth() - 2 * edge, UIScale.scale(BAND));
  }

  private Rectangle starBounds() {
    Rectangle band = band();
    return new Rectangle(band.x + band.width - band.height, band.y, band.height, band.height);
  }

  @Override
  public void doLayout() {
    Rectangle band = band();
    int top = band.y + band.height + 1;
    picture.setBounds(band.x, top, band.width, getHeight() - top - band.x);
  }

  /** The picture is never painted alone, as the label and the focus mark lie over it. */
  @Override
  protected boolean isPaintingOrigin() {
    return true;
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    Graphics2D g = CurrentTheme.smooth(graphics);
    g.setColor(UIManager.getColor("Panel.background"));
    g.fillRect(0, 0, getWidth(), getHeight());
    Rectangle band = band();
    g.setColor(CurrentTheme.color("title.background"));
    g.fill(band);
    boolean favourite = actions.isFavourite(game);
    boolean star = favourite || getModel().isRollover();
    int margin = UIScale.scale(5);
    g.setColor(CurrentTheme.color("title.foreground"));
    paintText(
        g,
        game.name(),
        NAME_SCALE,
        new Rectangle(
            band.x + margin,
            band.y,
            band.width - margin - (star ? band.height : margin / 2),
            band.height));
    if (star) {
      Shape outline = star(starBounds());
      g.setColor(CurrentTheme.color("star"));
      g.draw(outline);
      if (favourite) {
        g.fill(outline);
      }
    }
    g.dispose();
  }

  @Override
  protected void paintChildren(Graphics graphics) {
    super.paintChildren(graphics);
    Graphics2D g = CurrentTheme.smooth(graphics);
    String label = note.isEmpty() && actions.isOpen(game) ? LobbyPage.TEXTS.get("continue") : note;
    if (!label.isEmpty()) {
      int margin = UIScale.scale(5);
      int wanted =
          g.getFontMetrics(CurrentTheme.font(TAG_SCALE, true)).stringWidth(label) + 2 * margin;
      Rectangle tag = new Rectangle(Math.min(wanted, picture.getWidth()), UIScale.scale(BAND - 5));
      tag.setLocation(
          picture.getX() + picture.getWidth() - tag.width,
          picture.getY() + picture.getHeight() - tag.height);
      g.setColor(CurrentTheme.color("tag.background"));
      g.fill(tag);
      g.setColor(CurrentTheme.color("tag.foreground"));
      paintText(
          g,
          label,
          TAG_SCALE,
          new Rectangle(tag.x + margin, tag.y, tag.width - margin, tag.height));
    }
    if (isFocusOwner() || getModel().isRollover()) {
      float width = UIScale.scale(isFocusOwner() ? 3f : 1.5f);
      g.setColor(CurrentTheme.color("tile.focus"));
      g.setStroke(new BasicStroke(2 * width));
      g.drawRect(0, 0, getWidth(), getHeight());
    }
    g.dispose();
  }

  /** Paints one line, in a smaller size if it is long, and cut off if it is longer still. */
  private static void paintText(Graphics2D g, String text, float largest, Rectangle area) {
    float scale = largest;
    while (scale > 0.72f
        && g.getFontMetrics(CurrentTheme.font(scale, true)).stringWidth(text) > area.width) {
      scale -= 0.04f;
    }
    g.setFont(CurrentTheme.font(scale, true));
    FontMetrics metrics = g.getFontMetrics();
    String shown = text;
    for (int end = text.length() - 1; end > 0 && metrics.stringWidth(shown) > area.width; end--) {
      shown = text.substring(0, end).stripTrailing() + "…";
    }
    g.drawString(
        shown, area.x, area.y + (area.height + metrics.getAscent() - metrics.getDescent()) / 2);
  }

  private static Shape star(Rectangle box) {
    Path2D star = new Path2D.Double();
    star.moveTo(box.getCenterX(), box.getCenterY() - box.height * 0.34);
    for (int point = 1; point < 10; point++) {
      double reach = box.height * (point % 2 == 0 ? 0.36 : 0.15);
      double angle = point * Math.PI / 5;
      star.lineTo(
          box.getCenterX() + reach * Math.sin(angle),
          box.getCenterY() + box.height * 0.02 - reach * Math.cos(angle));
    }
    star.closePath();
    return star;
  }
}
