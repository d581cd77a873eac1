package dev.parlor.racing.view;

import static dev.parlor.racing.view.ShapePainter.TEXTS;

import dev.parlor.api.view.Host;
import java.awt.FlowLayout;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JPanel;
import javax.swing.JToggleButton;

/** The row of buttons under the track. */
final class RaceButtons extends JPanel {
  private final Host host;
  private final JButton draw;
  private final JButton run;
  private final JComboBox<RaceSpeed> speedBox =
      Widgets.plain(new JComboBox<>(RaceSpeed.values()), "speed");
  private final JToggleButton discards;
  private final JToggleButton large;

  RaceButtons(Host host, RaceActions actions) {
    super(new FlowLayout(FlowLayout.CENTER, 6, 6));
    this.host = host;
    draw = Widgets.of("draw", actions::step);
    run = Widgets.of("run", actions::toggleRun);
    discards = toggle("discards", actions::toggleDiscards);
    large = toggle("large", actions::toggleLarge);
    speedBox.getAccessibleContext().setAccessibleName(TEXTS.get("speed"));
    speedBox.addActionListener(
        event -> actions.setSpeed(speedBox.getItemAt(speedBox.getSelectedIndex())));
    add(draw);
    add(run);
    add(speedBox);
    add(discards);
    add(large);
  }

  private static JToggleButton toggle(String name, Runnable action) {
    return Widgets.withAction(new JToggleButton(), name, TEXTS.get("button." + name), action);
  }

  void show(RaceScene scene, boolean running) {
    boolean open = host.isLive() && !scene.match().status().isEnded();
    draw.setText(TEXTS.get(open && scene.race().isOver() ? "button.next" : "button.draw"));
    draw.setEnabled(open);
    // A replay is stepped by the shell's own buttons.
    draw.setVisible(host.isLive());
    run.setVisible(host.isLive());
    // At the end, the shell's own buttons take this room.
    setVisible(open || !host.isLive());
    // The button keeps the width of its longer word, so that nothing moves under the mouse.
    run.setText(TEXTS.get("button.pause"));
    run.setPreferredSize(null);
    run.setPreferredSize(run.getPreferredSize());
    run.setText(TEXTS.get(running ? "button.pause" : "button.run"));
    run.setEnabled(open && !scene.race().isOver());
    RaceSpeed speed = RaceSpeed.of(host.preferences());
    if (speedBox.getSelectedIndex() != speed.ordinal()) {
      speedBox.setSelectedItem(speed);
    }
    discards.setSelected(scene.reviewing());
    large.setSelected(scene.large());
  }
}
