package dev.parlor.app.terminal.fullscreen;

import dev.parlor.api.Options;
import dev.parlor.api.Preset;
import dev.parlor.api.Progress;
import dev.parlor.api.Tally;
import dev.parlor.api.grid.GridHost;
import dev.parlor.api.view.Sound;
import dev.parlor.api.view.Ticket;
import dev.parlor.app.play.MatchController;
import java.time.Duration;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * The terminal as a grid view sees it. Whatever changes the screen waits until the view has
 * returned.
 */
record TerminalGridHost(
    ScreenNavigator navigator,
    MatchController<?> controller,
    EventLoop.TaskGroup tasks,
    boolean fromLobby,
    Consumer<String> moves,
    Consumer<String> sentences)
    implements GridHost {
  @Override
  public void submit(String move) {
    moves.accept(move);
  }

  @Override
  public boolean isLive() {
    return true;
  }

  @Override
  public boolean isFromLobby() {
    return fromLobby && controller.match().played() == 0 && !controller.match().canRedo();
  }

  @Override
  public void again() {
    tasks.soon(() -> navigator.start(controller.again(), false));
  }

  @Override
  public void start(Preset preset) {
    Options options = controller.match().options().with(preset.values());
    tasks.soon(() -> navigator.startWith(controller.game(), options));
  }

  @Override
  public void leave() {
    tasks.soon(navigator::showLobby);
  }

  @Override
  public Tally tally() {
    return controller.match().tally();
  }

  @Override
  public void note(String note) {
    controller.note(note);
  }

  @Override
  public void markHelped() {
    controller.markHelpFromView();
  }

  @Override
  public void say(String sentence) {
    sentences.accept(sentence);
  }

  @Override
  public void announce(String sentence) {}

  @Override
  public void play(Sound sound) {}

  @Override
  public boolean reducesMotion() {
    return navigator.appearance("reduce-motion");
  }

  @Override
  public Options preferences() {
    return controller.preferences();
  }

  @Override
  public void setPreference(String key, String value) {
    navigator.setPreferences(controller.game().info(), Map.of(key, value));
  }

  @Override
  public Ticket after(Duration delay, Runnable action) {
    return tasks.after(delay, action);
  }

  @Override
  public Ticket every(Duration interval, Runnable action) {
    return tasks.every(interval, action);
  }

  @Override
  public <T> Ticket background(Function<Progress, T> work, Consumer<T> done) {
    return tasks.background(work, done, refusal -> say(String.valueOf(refusal.getMessage())));
  }
}
