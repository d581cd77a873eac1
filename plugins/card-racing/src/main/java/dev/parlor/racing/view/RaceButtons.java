package dev.parlor.racing.view;

import static dev.parlor.racing.view.ShapePainter.TEXTS;

import dev.parlor.api.view.Host;
import dev.parlor.racing.control.RaceController;
import dev.parlor.racing.control.RaceScene;
import dev.parlor.racing.control.RaceSpeed;
import java.awt.FlowLayout;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JPanel;
import javax.swing.JToggleButton;

/** The row of buttons under the track. */
final class RaceButtons extends JPanel {
  private final Host host;
  private final RaceController controller;
  private final JButton draw;
  private final JButton run;
  private final JComboBox<RaceSpeed> speedBox =
      Widgets.plain(new JComboBox<>(RaceSpeed.values()), "speed");
  private final JToggleButton discards;
  private final JToggleButton large;

  RaceButtons(Host host, RaceController controller, Runnable backToBoard) {
    super(new FlowLayout(FlowLayout.CENTER, 6, 6));
    this.host = host;
    this.controller = controller;
    draw = Widgets.of("draw", controller::step);
    run = Widgets.of("run", controller::toggleRun);
    discards = toggle("discards", controller::toggleDiscards);
    large = toggle("large", controller::toggleLarge);
    speedBox.getAccessibleContext().setAccessibleName(TEXTS.get("speed"));
    speedBox.addActionListener(
        event -> {
          controller.setSpeed(speedBox.getItemAt(speedBox.getSelectedIndex()));
          backToBoard.run();
        });
    add(draw);
    add(run);
    add(speedBox);
    add(discards);
    add(large);
  }

  private static JToggleButton toggle(String name, Runnable action) {
    return Widgets.withAction(new JToggleButton(), name, TEXTS.get("button." + name), action);
  }

  void refresh() {
    RaceScene scene = controller.scene();
    boolean open = host.isLive() && !scene.match().status().isEnded();
    draw.setText(TEXTS.get(open && scene.race().isOver() ? "button.next" : "button.draw"));
    draw.setEnabled(open);
    // A replay is stepped by the shell's own buttons.
    draw.setVisible(host.isLive());
    run.setVisible(host.isLive());

    // The button keeps the width of its longer word, so that nothing moves under the mouse.
    run.setText(TEXTS.get("button.pause"));
    run.setPreferredSize(null);
    run.setPreferredSize(run.getPreferredSize());
    run.setText(TEXTS.get(controller.isRunning() ? "button.pause" : "button.run"));
    run.setEnabled(open && !scene.race().isOver());
    RaceSpeed speed = controller.speed();
    if (speedBox.getSelectedIndex() != speed.ordinal()) {
      speedBox.setSelectedItem(speed);
    }
    discards.setSelected(scene.reviewing());
    large.setSelected(scene.large());
  }
}
