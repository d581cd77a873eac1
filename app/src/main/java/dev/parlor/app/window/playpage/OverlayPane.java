package dev.parlor.app.window.playpage;

import java.awt.Component;
import javax.swing.JComponent;
import javax.swing.JLayeredPane;

/** Lays components over one another, each as large as the pane. A later one is in front. */
final class OverlayPane extends JLayeredPane {
  OverlayPane(JComponent... layers) {
    for (int i = 0; i < layers.length; i++) {
      add(layers[i], Integer.valueOf(i));
    }
  }

  @Override
  public void doLayout() {
    for (Component layer : getComponents()) {
      layer.setBounds(0, 0, getWidth(), getHeight());
    }
  }
}
