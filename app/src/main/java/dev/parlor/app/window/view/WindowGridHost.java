package dev.parlor.app.window.view;

import dev.parlor.api.Options;
import dev.parlor.api.Preset;
import dev.parlor.api.Progress;
import dev.parlor.api.Tally;
import dev.parlor.api.grid.GridHost;
import dev.parlor.api.view.Sound;
import dev.parlor.api.view.Ticket;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Function;

/** The window as a grid view sees it. The view is drawn again after each of its timers. */
record WindowGridHost(ViewHost host, ViewOwner owner, Runnable redraw) implements GridHost {
  @Override
  public void submit(String move) {
    host.submit(move);
  }

  @Override
  public boolean isLive() {
    return host.isLive();
  }

  @Override
  public boolean isFromLobby() {
    return owner.isFromLobby();
  }

  @Override
  public void again() {
    host.again();
  }

  @Override
  public void start(Preset preset) {
    host.whileOpen(() -> owner.start(preset));
  }

  @Override
  public void leave() {
    host.whileOpen(owner::leave);
  }

  @Override
  public boolean hidesClock() {
    return host.hidesClock();
  }

  @Override
  public Tally tally() {
    return host.tally();
  }

  @Override
  public void note(String note) {
    host.note(note);
  }

  @Override
  public void markHelped() {
    host.markHelped();
  }

  @Override
  public void say(String sentence) {
    host.say(sentence);
  }

  @Override
  public void announce(String sentence) {
    host.announce(sentence);
  }

  @Override
  public void play(Sound sound) {
    host.play(sound);
  }

  @Override
  public boolean reducesMotion() {
    return host.look().reducesMotion();
  }

  @Override
  public Options preferences() {
    return host.preferences();
  }

  @Override
  public void setPreference(String key, String value) {
    host.setPreference(key, value);
  }

  @Override
  public Ticket after(Duration delay, Runnable action) {
    return host.after(delay, () -> thenRedraw(action));
  }

  @Override
  public Ticket every(Duration interval, Runnable action) {
    return host.every(interval, () -> thenRedraw(action));
  }

  @Override
  public <T> Ticket background(Function<Progress, T> work, Consumer<T> done) {
    return host.background(work, result -> thenRedraw(() -> done.accept(result)));
  }

  private void thenRedraw(Runnable action) {
    action.run();
    redraw.run();
  }
}
