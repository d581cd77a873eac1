package dev.parlor.minesweeper.view;

import dev.parlor.api.Hint;
import dev.parlor.api.Status;
import dev.parlor.api.Step;
import dev.parlor.api.Texts;
import dev.parlor.api.view.GameView;
import dev.parlor.api.view.Host;
import dev.parlor.minesweeper.control.FieldController;
import dev.parlor.minesweeper.rules.Field;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import javax.swing.JComponent;

/** The minefield in the window: it shows each state, with its sounds and animations. */
public final class MineView implements GameView<Field> {
  static final Texts TEXTS = Texts.of(MineView.class);

  private static final Duration TICK = Duration.ofMillis(100);
  private static final String KEYS =
      "left right chord half arrows far space flag mode mark digits odds zoom scroll";

  private final FieldPanel panel;
  private final FieldController controller;
  private String time = "";

  /** Makes a view. It holds a placeholder until it is shown the first field. */
  public MineView(Host host) {
    panel = new FieldPanel(host);
    controller = panel.controller;
    FieldMouse mouse = new FieldMouse(panel);
    panel.addMouseListener(mouse);
    panel.addMouseMotionListener(mouse);
    panel.addMouseWheelListener(mouse);
    panel.addKeyListener(new FieldKeys(panel));
    host.every(TICK, this::tick);
  }

  @Override
  public JComponent component() {
    return panel;
  }

  @Override
  public void show(Field field) {
    controller.show(field);
    refresh();
  }

  @Override
  public void show(Field field, Step step) {
    int cell = controller.show(field, step);
    refresh();
    if (field.status() == Status.LOST) {
      panel.effects.explode(cell);
    }
  }

  private void refresh() {
    panel.effects.stop();
    if (!controller.field().size().equals(panel.viewport.size())) {
      panel.adopt(controller.field().size());
    }
    panel.repaint();
  }

  private void tick() {
    if (!time.equals(controller.timeCounter())) {
      time = controller.timeCounter();
      panel.repaint(panel.viewport.header());
    }
  }

  @Override
  public void showHint(Hint hint) {
    controller.showHint(hint);
    panel.repaint();
  }

  @Override
  public void celebrate() {
    panel.effects.celebrate();
  }

  @Override
  public void restyle() {
    panel.restyle();
  }

  @Override
  public Map<String, String> keys() {
    Map<String, String> keys = new LinkedHashMap<>();
    for (String key : KEYS.split(" ")) {
      keys.put(TEXTS.get("key." + key), TEXTS.get("key." + key + ".does"));
    }
    return keys;
  }
}
