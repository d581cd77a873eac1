package dev.parlor.racing.grid;

import dev.parlor.api.CharGrid;
import dev.parlor.api.Hint;
import dev.parlor.api.Step;
import dev.parlor.api.Texts;
import dev.parlor.api.grid.GridHost;
import dev.parlor.api.grid.GridView;
import dev.parlor.api.grid.KeyPress;
import dev.parlor.api.grid.MouseInput;
import dev.parlor.racing.control.RaceController;
import dev.parlor.racing.control.RaceKeys;
import dev.parlor.racing.control.RaceScene;
import dev.parlor.racing.match.RaceMatch;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Card Racing in characters. Any key that has no other use draws a card. */
public final class RaceGridView implements GridView<RaceMatch> {
  static final Texts TEXTS = Texts.of(RaceGridView.class);

  private final GridHost host;
  private final RaceController controller;
  private @Nullable RaceScreen screen;

  public RaceGridView(GridHost host) {
    this.host = host;
    // The shell draws after every call and timer, so the controller need not ask for it.
    controller = new RaceController(host, Optional::empty, () -> {}, () -> {});
  }

  @Override
  public void show(RaceMatch state) {
    controller.show(state);
  }

  @Override
  public void show(RaceMatch state, Step step) {
    controller.showNext(state);
  }

  @Override
  public Duration settleTime() {
    return controller.settleTime();
  }

  @Override
  public void showHint(Hint hint) {
    controller.showHint(hint);
  }

  @Override
  public CharGrid draw(int columns, int rows) {
    RaceScreen drawn = new RaceScreen(controller, host.isLive(), columns, rows);
    screen = drawn;
    return drawn.grid();
  }

  @Override
  public int preferredColumns() {
    // The drawing fills its width, so the window adds a margin.
    return RaceScreen.WIDTH + 2;
  }

  @Override
  public boolean key(KeyPress key) {
    RaceScene scene = controller.scene();
    boolean ended = scene.match().status().isEnded();
    if (ended && !RaceKeys.isReviewKey(key)) {
      return false;
    }
    boolean selects = key.code() == KeyPress.Code.UP || key.code() == KeyPress.Code.DOWN;
    if ((!selects || scene.takesPicks()) && RaceKeys.press(controller, key)) {
      return true;
    }
    if (key.code() == KeyPress.Code.ESCAPE || !host.isLive()) {
      return false;
    }
    controller.step();
    return true;
  }

  @Override
  public void mouse(MouseInput mouse) {
    if (screen != null
        && mouse.gesture() == MouseInput.Gesture.PRESS
        && mouse.button() == MouseInput.MouseButton.LEFT) {
      screen.actionAt(mouse.column(), mouse.row()).ifPresent(Runnable::run);
    }
  }

  @Override
  public Map<String, String> keys() {
    return RaceKeys.help(controller.scene().match().takesBets(), true);
  }
}
