package dev.parlor.dist.toy;

import dev.parlor.api.Format;
import dev.parlor.api.GameInfo;
import dev.parlor.api.view.GameView;
import dev.parlor.api.view.Host;
import dev.parlor.api.view.Picture;
import dev.parlor.api.view.Sound;
import dev.parlor.api.view.Viewable;
import dev.parlor.dist.toy.Ladder.Climb;
import java.awt.Graphics;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;

/** The ladder with a view of its own, in which Space climbs, and which never stops its timer. */
public final class PaintedLadder extends Ladder implements Viewable<Climb> {
  @Override
  public GameInfo info() {
    return describe("painted", "Painted ladder");
  }

  @Override
  public List<Format<Climb>> formats() {
    return List.of();
  }

  @Override
  public GameView<Climb> view(Host host) {
    return new Wall(host);
  }

  @Override
  public Optional<Picture> picture() {
    return Optional.of((g, width, height, look) -> g.drawLine(0, 0, width, height));
  }

  static final class Wall extends JPanel implements GameView<Climb> {
    private final Host host;
    private Climb climb;

    Wall(Host host) {
      this.host = host;
      setFocusable(true);
      setToolTipText("A wall");
      add(new JLabel("Mind the step"));
      addKeyListener(
          new KeyAdapter() {
            @Override
            public void keyPressed(KeyEvent event) {
              if (event.getKeyCode() == KeyEvent.VK_SPACE) {
                host.submit("up");
                failIn("listener", climb);
              } else if (event.getKeyCode() == KeyEvent.VK_A) {
                host.again();
              }
            }
          });
      int[] ticks = {0};
      host.every(
          Duration.ofMillis(5),
          () -> {
            putClientProperty("ticks", ++ticks[0]);
            failIn("timer", climb);
          });
    }

    @Override
    public JComponent component() {
      return this;
    }

    @Override
    public void show(Climb shown) {
      climb = shown;
      failIn("view", shown);
      host.play(Sound.CLICK);
      host.background(
          progress -> {
            failIn("background", shown);
            return shown;
          },
          done -> {});
      repaint();
    }

    @Override
    protected void paintComponent(Graphics g) {
      super.paintComponent(g);
      failIn("paint", climb);
    }
  }
}
