package dev.parlor.racing.view;

import static dev.parlor.racing.view.Pen.TEXTS;

import dev.parlor.api.view.Host;
import java.awt.FlowLayout;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JPanel;
import javax.swing.JToggleButton;

/** The row of buttons under the track. */
final class Controls extends JPanel {
  private final Host host;
  private final JButton draw;
  private final JButton run;
  private final JComboBox<Pace> speed = Buttons.plain(new JComboBox<>(Pace.values()), "speed");
  private final JToggleButton discards;
  private final JToggleButton large;

  Controls(Host host, Commands commands) {
    super(new FlowLayout(FlowLayout.CENTER, 6, 6));
    this.host = host;
    draw = Buttons.of("draw", commands::step);
    run = Buttons.of("run", commands::toggleRun);
    discards = toggle("discards", commands::toggleDiscards);
    large = toggle("large", commands::toggleLarge);
    speed.getAccessibleContext().setAccessibleName(TEXTS.get("speed"));
    speed.addActionListener(event -> commands.setPace(speed.getItemAt(speed.getSelectedIndex())));
    add(draw);
    add(run);
    add(speed);
    add(discards);
    add(large);
  }

  private static JToggleButton toggle(String name, Runnable action) {
    return Buttons.wired(new JToggleButton(), name, TEXTS.get("button." + name), action);
  }

  void show(Scene scene, boolean running) {
    boolean open = host.isLive() && !scene.meeting().status().isEnded();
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
    Pace pace = Pace.of(host.preferences());
    if (speed.getSelectedIndex() != pace.ordinal()) {
      speed.setSelectedItem(pace);
    }
    discards.setSelected(scene.reviewing());
    large.setSelected(scene.large());
  }
}
