package dev.parlor.racing.view;

import dev.parlor.api.view.Host;
import dev.parlor.api.view.Look;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.util.List;
import java.util.function.Supplier;
import javax.accessibility.Accessible;
import javax.accessibility.AccessibleContext;
import javax.accessibility.AccessibleRole;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;

/** The component that shows the race, to the eye and to a screen reader. */
final class Stage extends JComponent implements Accessible {
  private final Host host;
  private final TurfSprite turf = new TurfSprite();
  private final Supplier<Scene> scene;

  Stage(Host host, Supplier<Scene> scene) {
    this.host = host;
    this.scene = scene;
    setName("racecourse");
  }

  Scenery scenery() {
    Look look = host.look();
    return look.isTerminal()
        ? new TerminalCourse(scene.get(), look, getSize())
        : new Racecourse(scene.get(), look, getSize(), turf);
  }

  @Override
  protected void paintComponent(Graphics g) {
    if (getWidth() > 100 && getHeight() > 100) {
      scenery().paint((Graphics2D) g);
    }
  }

  @Override
  public AccessibleContext getAccessibleContext() {
    if (accessibleContext == null) {
      accessibleContext = new Spoken();
      accessibleContext.setAccessibleName(Pen.TEXTS.get("spoken.course"));
    }
    return accessibleContext;
  }

  private final class Spoken extends AccessibleJComponent {
    @Override
    public AccessibleRole getAccessibleRole() {
      return AccessibleRole.PANEL;
    }

    @Override
    public int getAccessibleChildrenCount() {
      return SpokenPart.names(scene.get().meeting()).size();
    }

    @Override
    public @Nullable Accessible getAccessibleChild(int index) {
      List<String> names = SpokenPart.names(scene.get().meeting());
      boolean exists = index >= 0 && index < names.size();
      return exists ? new SpokenPart(Stage.this, index, names.get(index)) : null;
    }
  }
}
