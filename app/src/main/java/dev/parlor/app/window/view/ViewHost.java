package dev.parlor.app.window.view;

import dev.parlor.api.GameInfo;
import dev.parlor.api.Options;
import dev.parlor.api.Progress;
import dev.parlor.api.Tally;
import dev.parlor.api.view.Host;
import dev.parlor.api.view.Look;
import dev.parlor.api.view.Sound;
import dev.parlor.api.view.Ticket;
import dev.parlor.app.window.services.AppServices;
import dev.parlor.app.window.theme.TableLook;
import dev.parlor.app.window.widgets.CurrentTheme;
import dev.parlor.app.window.widgets.MenuCommand;
import java.security.PrivilegedAction;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;

/** What a view sees of the shell. Once its board is closed, a view can change nothing. */
final class ViewHost implements Host {
  private final GuardedView<?> board;
  private final ViewOwner owner;
  private final ViewTimers timers;
  private final AppServices services;
  private final GameInfo info;

  /** The timers hold the tickets that are still running, so the others may be collected. */
  private final Set<Ticket> tickets = Collections.newSetFromMap(new WeakHashMap<>());

  private Options preferences;

  ViewHost(
      GuardedView<?> board,
      ViewOwner owner,
      ViewTimers timers,
      AppServices services,
      GameInfo info) {
    this.board = board;
    this.owner = owner;
    this.timers = timers;
    this.services = services;
    this.info = info;
    preferences = services.preferences(info);
  }

  void log(String message, Throwable failure) {
    services.folder().log().error(message, failure);
  }

  void guard(Runnable action) {
    board.guard(action);
  }

  /** Stops the timers and the work of a view that another takes the place of. */
  void cancelTickets() {
    List.copyOf(tickets).forEach(Ticket::cancel);
    tickets.clear();
  }

  private Ticket kept(Ticket ticket) {
    tickets.add(ticket);
    return ticket;
  }

  /** A view's animations and its waits are scaled alike, so that they keep in step at any speed. */
  static Duration atChosenSpeed(Duration normal) {
    return CurrentTheme.look() instanceof TableLook look
        ? look.animationSpeed().of(normal)
        : normal;
  }

  void rereadPreferences() {
    preferences = services.preferences(info);
  }

  @Override
  public void submit(String move) {
    whileOpen(() -> owner.submit(move));
  }

  @Override
  public boolean isLive() {
    return board.isOpen() && owner.isLive();
  }

  @Override
  public void again() {
    whileOpen(owner::again);
  }

  @Override
  public boolean hidesClock() {
    return services.isOn(MenuCommand.HIDE_CLOCK);
  }

  @Override
  public Tally tally() {
    return owner.tally();
  }

  @Override
  public void note(String note) {
    whileOpen(() -> owner.note(note));
  }

  @Override
  public void markHelped() {
    whileOpen(owner::markHelped);
  }

  @Override
  public void say(String sentence) {
    whileOpen(() -> owner.say(sentence));
  }

  @Override
  public void announce(String sentence) {
    board.announce(sentence);
  }

  @Override
  public void play(Sound sound) {
    whileOpen(() -> services.sounds().play(sound));
  }

  @Override
  public Look look() {
    return CurrentTheme.look();
  }

  @Override
  public Options preferences() {
    return preferences;
  }

  @Override
  public void setPreference(String key, String value) {
    whileOpen(() -> services.settings().putPreferences(info.id(), preferences.with(key, value)));
    board.restyle();
  }

  @Override
  public Ticket animate(Duration length, DoubleConsumer frame) {
    if (look().reducesMotion()) {
      frame.accept(1);
      return Ticket.NONE;
    }
    return kept(timers.animate(atChosenSpeed(length), frame));
  }

  @Override
  public Ticket after(Duration delay, Runnable action) {
    return kept(timers.after(atChosenSpeed(delay), action));
  }

  @Override
  public Ticket every(Duration interval, Runnable action) {
    return kept(timers.every(interval, action));
  }

  @Override
  public <T> Ticket background(Function<Progress, T> work, Consumer<T> done) {
    return kept(timers.background(work, done));
  }

  /**
   * Up to Java 23, a thread keeps the class loader of every caller that led to its start, unless a
   * privileged block cuts those off. A view's call may start the thread for sound or for the disk.
   */
  @SuppressWarnings("removal")
  void whileOpen(Runnable action) {
    if (board.isOpen()) {
      java.security.AccessController.doPrivileged(
          (PrivilegedAction<Boolean>)
              () -> {
                action.run();
                return true;
              });
    }
  }
}
