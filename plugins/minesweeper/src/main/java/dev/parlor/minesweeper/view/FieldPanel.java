package dev.parlor.minesweeper.view;

import static dev.parlor.minesweeper.view.MineView.TEXTS;

import dev.parlor.api.view.Host;
import dev.parlor.minesweeper.control.FieldButtons;
import dev.parlor.minesweeper.control.FieldController;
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

  final FieldController controller;
  final FieldButtons buttons;
  final Viewport viewport;
  final EndAnimations effects;
  final JToggleButton oddsButton = new JToggleButton(TEXTS.get("odds"));

  final JToggleButton flagButton = new JToggleButton(TEXTS.get("flag-mode"));

  private final Host host;
  private final JButton face = new FaceButton();
  private final List<JButton> zoomButtons = new ArrayList<>();
  private final JScrollBar across = new JScrollBar(JScrollBar.HORIZONTAL);
  private final JScrollBar down = new JScrollBar(JScrollBar.VERTICAL);
  private FieldPainter painter;
  private CellOverlay overlay;
  private boolean settingBars;
  private boolean placed;

  FieldPanel(Host host) {
    this.host = host;
    controller = new FieldController(host, this::repaint, this::reveal);
    buttons = new FieldButtons(host, controller);
    viewport = new Viewport(controller.field().size());
    effects = new EndAnimations(host, this::repaint);
    painter = new FieldPainter(host.look());
    overlay = new CellOverlay(host.look());
    setName("minefield");
    setOpaque(true);
    setFocusable(true);
    addButton(face, "face").addActionListener(event -> host.again());
    addButton(oddsButton, "odds")
        .addActionListener(event -> controller.marks().toggleOdds(controller.field()));
    addButton(flagButton, "flag-mode").addActionListener(event -> buttons.toggleFlagMode());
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
    button.setMargin(new Insets(1, 4, 1, 4));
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
    painter = new FieldPainter(host.look());
    overlay = new CellOverlay(host.look());
    doLayout();
    repaint();
  }

  /** Zooms about the cursor if it is in view, and otherwise about the middle. */
  void zoom(int direction) {
    Point cursor = middle(viewport.bounds(controller.cursor()));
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

  /** Brings the cell that the cursor has moved to into view. */
  private void reveal(int cell) {
    viewport.reveal(cell);
    scrolled();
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
    viewport.arrange(getSize(), controller.field(), host.look().isLeftHanded());
    Rectangle header = viewport.header();
    int side = viewport.hasSidePanel() ? header.height * 3 / 10 : header.height * 4 / 5;
    Point middle = middle(header);
    face.setBounds(middle.x - side / 2, middle.y - side / 2, side, side);
    flagButton.setVisible(host.isLive());
    ButtonLayout layout = new ButtonLayout(flagButton, oddsButton, zoomButtons);
    if (viewport.hasSidePanel()) {
      layout.inColumn(viewport.footer());
    } else {
      layout.inRow(viewport.footer(), host.look().isLeftHanded());
    }
    Rectangle window = viewport.window();
    int bar = Viewport.SCROLL_BAR;
    across.setBounds(window.x, window.y + window.height + GAP, window.width, bar);
    down.setBounds(window.x + window.width + GAP, window.y, bar, window.height);
    if (!placed && getWidth() > 0) {
      placed = true;
      viewport.place(controller.cursor(), middle(window));
    }
    scrolled();
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    Graphics2D g = (Graphics2D) graphics.create();
    g.clipRect(0, 0, getWidth(), getHeight());
    if (!viewport.frame().contains(g.getClipBounds())) {
      host.look().paintBackground(g, getWidth(), getHeight());
    }
    painter.paintFrame(g, controller, viewport);
    g.clip(viewport.window());
    painter.paintCells(g, controller, buttons, viewport);
    overlay.paint(g, controller, buttons, viewport);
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
    return new AccessibleCell(this, cell);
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
      return TEXTS.get("field", size.width(), size.height(), controller.field().minesLeft());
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
      Face shown = Face.of(controller.field().status(), buttons.isPushing());
      painter.paintFace(g, shown, getSize(), getModel().isArmed() && getModel().isPressed());
      g.dispose();
    }
  }
}
