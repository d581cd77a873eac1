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

/** The component: it paints the scene, and holds the face, the buttons and the scroll bars. */
final class FieldPanel extends JComponent implements Accessible {
  private static final int GAP = 4;

  final Scene scene;
  final Viewport port;
  final Effects effects;
  final JToggleButton oddsButton = new JToggleButton(TEXTS.get("odds"));

  private final Host host;
  private final Clicks clicks;
  private final JButton face = new Face();
  private final List<JButton> zoomButtons = new ArrayList<>();
  private final JScrollBar across = new JScrollBar(JScrollBar.HORIZONTAL);
  private final JScrollBar down = new JScrollBar(JScrollBar.VERTICAL);
  private Skin skin;
  private Overlay overlay;
  private boolean settingBars;
  private boolean placed;

  FieldPanel(Host host, Scene scene, Clicks clicks) {
    this.host = host;
    this.scene = scene;
    this.clicks = clicks;
    port = new Viewport(scene.field.size());
    effects = new Effects(host, this::repaint);
    skin = Skin.of(host);
    overlay = new Overlay(host.look());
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
    port.setSize(size);
    placed = false;
    doLayout();
  }

  void restyle() {
    skin = Skin.of(host);
    overlay = new Overlay(host.look());
    doLayout();
    repaint();
  }

  /** Zooms about the cursor if it is in view, and otherwise about the middle. */
  void zoom(int direction) {
    Point cursor = middle(port.bounds(scene.cursor));
    zoom(direction, port.window().contains(cursor) ? cursor : middle(port.window()));
  }

  /** Zooms, keeping the cell at a point where it is. */
  void zoom(int direction, Point about) {
    int anchor = port.cellAt(about);
    Point held = anchor == Size.NOWHERE ? about : middle(port.bounds(anchor));
    port.zoom(direction);
    doLayout();
    if (anchor != Size.NOWHERE) {
      port.place(anchor, held);
    }
    scrolled();
  }

  private static Point middle(Rectangle box) {
    return new Point((int) box.getCenterX(), (int) box.getCenterY());
  }

  /** Puts the cursor on a cell, and brings it into view. */
  void moveCursor(int cell) {
    scene.cursor = cell;
    scene.cursorShown = true;
    port.reveal(cell);
    scrolled();
    if (accessibleContext != null) {
      accessibleContext.firePropertyChange(
          AccessibleContext.ACCESSIBLE_ACTIVE_DESCENDANT_PROPERTY, null, accessibleCell(cell));
    }
  }

  /** Takes up a change of the viewport's scroll. */
  void scrolled() {
    settingBars = true;
    Rectangle window = port.window();
    Rectangle cell = port.bounds(0);
    setBar(across, port.scroll().x, window.width, port.whole().width, cell.width);
    setBar(down, port.scroll().y, window.height, port.whole().height, cell.height);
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
      port.scrollTo(across.getValue(), down.getValue());
      repaint();
    }
  }

  @Override
  public void doLayout() {
    port.arrange(getSize(), skin, scene.field, host.isLive());
    Rectangle header = port.header();
    int side = header.height * 4 / 5;
    int width = skin.look().isTerminal() ? side * 3 / 2 : side;
    Point middle = middle(header);
    face.setBounds(middle.x - width / 2, middle.y - side / 2, width, side);
    layButtons(port.footer());
    Rectangle window = port.window();
    int bar = Viewport.SCROLL_BAR;
    across.setBounds(window.x, window.y + window.height + GAP, window.width, bar);
    down.setBounds(window.x + window.width + GAP, window.y, bar, window.height);
    if (!placed && getWidth() > 0) {
      placed = true;
      port.place(scene.cursor, middle(window));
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
    if (!port.slab().contains(g.getClipBounds())) {
      skin.look().paintBackground(g, getWidth(), getHeight());
    }
    skin.paintFrame(g, scene, port);
    // The outer borders of the text board straddle the window's edge.
    boolean whole = port.window().width == port.whole().width;
    int spill = skin.look().isTerminal() && whole ? port.bounds(0).height / 2 : 0;
    Rectangle cells = new Rectangle(port.window());
    cells.grow(spill, 0);
    g.clip(cells);
    skin.paintCells(g, scene, port);
    overlay.paint(g, scene, port);
    g.dispose();
  }

  @Override
  protected void paintChildren(Graphics graphics) {
    super.paintChildren(graphics);
    Graphics2D g = (Graphics2D) graphics.create();
    effects.paint(g, port, getSize());
    g.dispose();
  }

  private Accessible accessibleCell(int cell) {
    return new SpokenCell(this, clicks, cell);
  }

  @Override
  public AccessibleContext getAccessibleContext() {
    if (accessibleContext == null) {
      accessibleContext = new SpokenField();
    }
    return accessibleContext;
  }

  /** Lists the cells in reading order, made as they are asked for, and then the buttons. */
  private final class SpokenField extends AccessibleJComponent {
    @Override
    public String getAccessibleName() {
      Size size = port.size();
      return TEXTS.get("field", size.width(), size.height(), scene.field.minesLeft());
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
      return port.size().cells() + super.getAccessibleChildrenCount();
    }

    @Override
    public Accessible getAccessibleChild(int index) {
      int cells = port.size().cells();
      return index >= 0 && index < cells
          ? accessibleCell(index)
          : super.getAccessibleChild(index - cells);
    }

    @Override
    public Accessible getAccessibleAt(Point point) {
      int cell = port.cellAt(point);
      return cell == Size.NOWHERE ? super.getAccessibleAt(point) : accessibleCell(cell);
    }
  }

  /** The face, which restarts. */
  private final class Face extends JButton {
    Face() {
      setBorderPainted(false);
      setContentAreaFilled(false);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
      Graphics2D g = (Graphics2D) graphics.create();
      skin.paintFace(g, scene.mood(), getSize(), getModel().isArmed() && getModel().isPressed());
      g.dispose();
    }
  }
}
