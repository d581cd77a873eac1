package dev.parlor.racing.view;

import dev.parlor.api.view.Host;
import dev.parlor.racing.control.RaceScene;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.util.List;
import java.util.function.Supplier;
import javax.accessibility.Accessible;
import javax.accessibility.AccessibleContext;
import javax.accessibility.AccessibleRole;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;

/** The component that paints the race, and lists its parts for a screen reader. */
final class RaceCanvas extends JComponent implements Accessible {
  private final Host host;
  private final TrackImageCache trackImage = new TrackImageCache();
  private final Supplier<RaceScene> scene;

  RaceCanvas(Host host, Supplier<RaceScene> scene) {
    this.host = host;
    this.scene = scene;
    setName("racecourse");
  }

  CourseRenderer renderer() {
    return new CourseRenderer(scene.get(), host.look(), getSize(), trackImage);
  }

  @Override
  protected void paintComponent(Graphics g) {
    if (getWidth() > 100 && getHeight() > 100) {
      renderer().paint((Graphics2D) g);
    }
  }

  @Override
  public AccessibleContext getAccessibleContext() {
    if (accessibleContext == null) {
      accessibleContext = new AccessibleCanvas();
      accessibleContext.setAccessibleName(ShapePainter.TEXTS.get("spoken.course"));
    }
    return accessibleContext;
  }

  private final class AccessibleCanvas extends AccessibleJComponent {
    @Override
    public AccessibleRole getAccessibleRole() {
      return AccessibleRole.PANEL;
    }

    @Override
    public int getAccessibleChildrenCount() {
      return AccessiblePart.names(scene.get()).size();
    }

    @Override
    public @Nullable Accessible getAccessibleChild(int index) {
      List<String> names = AccessiblePart.names(scene.get());
      boolean exists = index >= 0 && index < names.size();
      return exists ? new AccessiblePart(RaceCanvas.this, index, names.get(index)) : null;
    }
  }
}
