package dev.parlor.minesweeper.view;

import static dev.parlor.minesweeper.view.MineView.TEXTS;

import dev.parlor.api.view.Host;
import dev.parlor.minesweeper.rules.Size;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Insets;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import javax.accessibility.Accessible;
import javax.accessibility.AccessibleContext;
import javax.accessibility.AccessibleRole;
import javax.accessibility.AccessibleState;
import javax.accessibility.AccessibleStateSet;
import javax.swing.AbstractButton;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JScrollBar;
import javax.swing.JToggleButton;

/** The component: it paints the field, and holds the face, the buttons and the scroll bars. */
final class FieldPanel extends JComponent implements Accessible {
  private static final int GAP = 4;

  final FieldDisplay display;
  final Viewport viewport;
  final EndAnimations effects;
  final JToggleButton oddsButton = new JToggleButton(TEXTS.get("odds"));

  private final Host host;
  private final ClickSubmitter clicks;
  private final JButton face = new FaceButton();
  private final List<JButton> zoomButtons = new ArrayList<>();
  private final JScrollBar across = new JScrollBar(JScrollBar.HORIZONTAL);
  private final JScrollBar down = new JScrollBar(JScrollBar.VERTICAL);
  private FieldSkin skin;
  private CellOverlay overlay;
  private boolean settingBars;
  private boolean placed;

  FieldPanel(Host host, FieldDisplay display, ClickSubmitter clicks) {
    this.host = host;
    this.display = display;
    this.clicks = clicks;
    viewport = new Viewport(display.field.size());
    effects = new EndAnimations(host, this::repaint);
    skin = FieldSkin.of(host);
    overlay = new CellOverlay(host.look());
    setName("minefield");
    setOpaque(true);
    setFocusable(true);
    addButton(face, "face").addActionListener(event -> host.again());
    addButton(oddsButton, "odds");
    addZoomButton("zoom-out", -1);
    addZoomButton("zoom-fit", 0);
    addZoomButton("zoom-in", 1);
    for (JScrollBar bar : List.of(across, down)) {
      bar.setFocusable(false);
      bar.addAdjustmentListener(event -> followBars());
      add(bar);
    }
  }

  private AbstractButton addButton(AbstractButton button, String name) {
    button.setName(name);
    // Each has a key, and Space must go on reaching the field.
    button.setFocusable(false);
    button.setToolTipText(TEXTS.get(name + ".tip"));
    button.getAccessibleContext().setAccessibleName(TEXTS.get(name + ".tip"));
    button.setMargin(new Insets(1, 8, 1, 8));
    add(button);
    return button;
  }

  private void addZoomButton(String name, int direction) {
    JButton button = new JButton(TEXTS.get(name));
    addButton(button, name).addActionListener(event -> zoom(direction));
    zoomButtons.add(button);
  }

  /** Lays the panel out for a board of another size, around the cursor. */
  void adopt(Size size) {
    viewport.setSize(size);
    placed = false;
    doLayout();
  }

  void restyle() {
    skin = FieldSkin.of(host);
    overlay = new CellOverlay(host.look());
    doLayout();
    repaint();
  }

  /** Zooms about the cursor if it is in view, and otherwise about the middle. */
  void zoom(int direction) {
    Point cursor = middle(viewport.bounds(display.cursor));
    zoom(direction, viewport.window().contains(cursor) ? cursor : middle(viewport.window()));
  }

  /** Zooms, keeping the cell at a point where it is. */
  void zoom(int direction, Point about) {
    int anchor = viewport.cellAt(about);
    Point held = anchor == Size.NOWHERE ? about : middle(viewport.bounds(anchor));
    viewport.zoom(direction);
    doLayout();
    if (anchor != Size.NOWHERE) {
      viewport.place(anchor, held);
    }
    scrolled();
  }

  private static Point middle(Rectangle box) {
    return new Point((int) box.getCenterX(), (int) box.getCenterY());
  }

  /** Puts the cursor on a cell, and brings it into view. */
  void moveCursor(int cell) {
    display.cursor = cell;
    display.cursorShown = true;
    viewport.reveal(cell);
    scrolled();
    if (accessibleContext != null) {
      accessibleContext.firePropertyChange(
          AccessibleContext.ACCESSIBLE_ACTIVE_DESCENDANT_PROPERTY, null, accessibleCell(cell));
    }
  }

  /** Updates the scroll bars and repaints, after the viewport has scrolled. */
  void scrolled() {
    settingBars = true;
    Rectangle window = viewport.window();
    Rectangle cell = viewport.bounds(0);
    setBar(across, viewport.scroll().x, window.width, viewport.whole().width, cell.width);
    setBar(down, viewport.scroll().y, window.height, viewport.whole().height, cell.height);
    settingBars = false;
    repaint();
  }

  private static void setBar(JScrollBar bar, int value, int shown, int whole, int cell) {
    bar.setValues(value, shown, 0, whole);
    bar.setUnitIncrement(cell);
    bar.setBlockIncrement(Math.max(cell, shown - 2 * cell));
    bar.setVisible(shown < whole);
  }

  private void followBars() {
    if (!settingBars) {
      viewport.scrollTo(across.getValue(), down.getValue());
      repaint();
    }
  }

  @Override
  public void doLayout() {
    viewport.arrange(getSize(), skin, display.field, host.isLive());
    Rectangle header = viewport.header();
    int side = header.height * 4 / 5;
    int width = skin.look().isTerminal() ? side * 3 / 2 : side;
    Point middle = middle(header);
    face.setBounds(middle.x - width / 2, middle.y - side / 2, width, side);
    layButtons(viewport.footer());
    Rectangle window = viewport.window();
    int bar = Viewport.SCROLL_BAR;
    across.setBounds(window.x, window.y + window.height + GAP, window.width, bar);
    down.setBounds(window.x + window.width + GAP, window.y, bar, window.height);
    if (!placed && getWidth() > 0) {
      placed = true;
      viewport.place(display.cursor, middle(window));
    }
    scrolled();
  }

  /** The odds and the zoom change sides for a left-handed player. The zoom keeps its order. */
  private void layButtons(Rectangle footer) {
    boolean mirrored = host.look().isLeftHanded();
    int end = footer.x + footer.width;
    int odds = oddsButton.getPreferredSize().width;
    oddsButton.setBounds(mirrored ? end - odds : footer.x, footer.y, odds, footer.height);
    int zoomWidth = -GAP;
    for (JButton button : zoomButtons) {
      int wide = Math.max(footer.height + GAP, button.getPreferredSize().width);
      button.setSize(Math.min(wide, 2 * footer.height), footer.height);
      zoomWidth += button.getWidth() + GAP;
    }
    int x = mirrored ? footer.x : end - zoomWidth;
    for (JButton button : zoomButtons) {
      button.setLocation(x, footer.y);
      x += button.getWidth() + GAP;
    }
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    Graphics2D g = (Graphics2D) graphics.create();
    g.clipRect(0, 0, getWidth(), getHeight());
    if (!viewport.frame().contains(g.getClipBounds())) {
      skin.look().paintBackground(g, getWidth(), getHeight());
    }
    skin.paintFrame(g, display, viewport);
    // The outer borders of the text board straddle the window's edge.
    boolean whole = viewport.window().width == viewport.whole().width;
    int spill = skin.look().isTerminal() && whole ? viewport.bounds(0).height / 2 : 0;
    Rectangle cells = new Rectangle(viewport.window());
    cells.grow(spill, 0);
    g.clip(cells);
    skin.paintCells(g, display, viewport);
    overlay.paint(g, display, viewport);
    g.dispose();
  }

  @Override
  protected void paintChildren(Graphics graphics) {
    super.paintChildren(graphics);
    Graphics2D g = (Graphics2D) graphics.create();
    effects.paint(g, viewport, getSize());
    g.dispose();
  }

  private Accessible accessibleCell(int cell) {
    return new AccessibleCell(this, clicks, cell);
  }

  @Override
  public AccessibleContext getAccessibleContext() {
    if (accessibleContext == null) {
      accessibleContext = new AccessibleField();
    }
    return accessibleContext;
  }

  /** Lists the cells in reading order, made as they are asked for, and then the buttons. */
  private final class AccessibleField extends AccessibleJComponent {
    @Override
    public String getAccessibleName() {
      Size size = viewport.size();
      return TEXTS.get("field", size.width(), size.height(), display.field.minesLeft());
    }

    @Override
    public AccessibleRole getAccessibleRole() {
      return AccessibleRole.PANEL;
    }

    @Override
    public AccessibleStateSet getAccessibleStateSet() {
      AccessibleStateSet states = super.getAccessibleStateSet();
      states.add(AccessibleState.MANAGES_DESCENDANTS);
      return states;
    }

    @Override
    public int getAccessibleChildrenCount() {
      return viewport.size().cells() + super.getAccessibleChildrenCount();
    }

    @Override
    public Accessible getAccessibleChild(int index) {
      int cells = viewport.size().cells();
      return index >= 0 && index < cells
          ? accessibleCell(index)
          : super.getAccessibleChild(index - cells);
    }

    @Override
    public Accessible getAccessibleAt(Point point) {
      int cell = viewport.cellAt(point);
      return cell == Size.NOWHERE ? super.getAccessibleAt(point) : accessibleCell(cell);
    }
  }

  /** The face, which restarts. */
  private final class FaceButton extends JButton {
    FaceButton() {
      setBorderPainted(false);
      setContentAreaFilled(false);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
      Graphics2D g = (Graphics2D) graphics.create();
      skin.paintFace(g, display.face(), getSize(), getModel().isArmed() && getModel().isPressed());
      g.dispose();
    }
  }
}
