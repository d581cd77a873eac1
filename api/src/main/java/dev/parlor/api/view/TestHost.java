package dev.parlor.api.view;

import dev.parlor.api.CardGame;
import dev.parlor.api.InputException;
import dev.parlor.api.Options;
import dev.parlor.api.Progress;
import dev.parlor.api.Step;
import dev.parlor.api.Tally;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Host} for testing a view with no window. It plays each move at once, records what the
 * view asks of it, and has a clock that only the test advances.
 *
 * <pre>{@code
 * TestHost<Heap> host = new TestHost<>(game, game.start(game.info().defaults()));
 * JComponent board = host.open(game::view, 800, 600).component();
 * ((JButton) board.getComponent(1)).doClick();
 * assertEquals(List.of("1"), host.moves());
 * }</pre>
 *
 * <p>It makes no deal and no computer's move by itself; call {@link #step} for those. Use it from
 * one thread.
 *
 * @param <S> the game's state
 * @since 1.1
 */
public final class TestHost<S> implements Host {
  private static final int FRAME_MILLIS = 16;

  private final CardGame<S> game;
  private final Deque<S> earlier = new ArrayDeque<>();
  private final List<String> moves = new ArrayList<>();
  private final List<String> requests = new ArrayList<>();
  private final List<String> sentences = new ArrayList<>();
  private final List<Sound> sounds = new ArrayList<>();
  private final List<Runnable> timers = new ArrayList<>();
  private final Set<Object> jobs = new HashSet<>();
  private S state;
  private Options preferences;
  private Look look = new PlainLook("classic", false);
  private @Nullable GameView<S> view;
  private boolean live = true;
  private long now;

  /** Makes a host whose match stands in a state. */
  public TestHost(CardGame<S> game, S state) {
    this.game = game;
    this.state = state;
    preferences = Options.of(game.info().preferences());
  }

  /**
   * Returns a look with no art, which paints cards as labelled boxes.
   *
   * @param theme as {@link Look#theme} gives it, which also selects the colours of a {@link
   *     Palette}
   */
  public static Look plainLook(String theme, boolean leftHanded) {
    return new PlainLook(theme, leftHanded);
  }

  /** Makes the view, gives it a size in pixels and shows it the state. */
  public <V extends GameView<S>> V open(Function<Host, V> maker, int width, int height) {
    V made = maker.apply(this);
    view = made;
    made.component().setSize(width, height);
    made.show(state);
    made.component().doLayout();
    return made;
  }

  /** Returns the state of the match. */
  public S state() {
    return state;
  }

  /**
   * Makes a deal or a move, and shows it.
   *
   * @throws InputException if the game refuses it
   */
  public void step(Step step) {
    S before = state;
    state =
        step.isDeal()
            ? game.dealt(before, step.text())
            : game.play(before, step.text())
                .orElseThrow(() -> new InputException(game.whyNot(before, step.text())));
    earlier.push(before);
    tell(shown -> shown.show(state, step));
  }

  /** Takes back the last step, and returns whether there was one. */
  public boolean undo() {
    if (earlier.isEmpty()) {
      return false;
    }
    state = earlier.pop();
    tell(shown -> shown.show(state));
    return true;
  }

  /** Changes the look, and restyles the view. */
  public void setLook(Look changed) {
    look = changed;
    tell(GameView::restyle);
  }

  /** Sets whether moves are taken. In a replay they are not. */
  public void setLive(boolean takesMoves) {
    live = takesMoves;
  }

  /** Advances the clock in frames of 16 ms. Background work is done in the first of them. */
  public void pass(Duration time) {
    for (long end = now + time.toMillis(); now < end; ) {
      now += FRAME_MILLIS;
      for (Runnable timer : List.copyOf(timers)) {
        if (timers.contains(timer)) {
          timer.run();
        }
      }
    }
  }

  /** Returns the milliseconds that have passed. */
  public long millis() {
    return now;
  }

  /** Returns whether no animation, timer or background work is waiting. */
  public boolean isAtRest() {
    return timers.isEmpty();
  }

  /** Returns how many pieces of background work are neither done nor cancelled. */
  public int backgroundJobs() {
    return jobs.size();
  }

  /** Returns the moves that the view has submitted, refused ones too. */
  public List<String> moves() {
    return Collections.unmodifiableList(moves);
  }

  /**
   * Returns the moves together with {@code again}, {@code helped} and each {@code note WORD}, in
   * order.
   */
  public List<String> requests() {
    return Collections.unmodifiableList(requests);
  }

  /** Returns what was said or announced, and the reason for each refused move. */
  public List<String> sentences() {
    return Collections.unmodifiableList(sentences);
  }

  /** Returns the sounds that were played. */
  public List<Sound> sounds() {
    return Collections.unmodifiableList(sounds);
  }

  private void tell(Consumer<GameView<S>> call) {
    if (view != null) {
      call.accept(view);
    }
  }

  @Override
  public void submit(String move) {
    moves.add(move);
    requests.add(move);
    if (live && game.play(state, move).isPresent()) {
      step(Step.move(move));
    } else if (live) {
      say(game.whyNot(state, move));
    }
  }

  @Override
  public boolean isLive() {
    return live;
  }

  @Override
  public void again() {
    requests.add("again");
  }

  @Override
  public Tally tally() {
    return Tally.NONE;
  }

  @Override
  public void note(String note) {
    requests.add("note " + note);
  }

  @Override
  public void markHelped() {
    requests.add("helped");
  }

  @Override
  public void say(String sentence) {
    sentences.add(sentence);
  }

  @Override
  public void announce(String sentence) {
    sentences.add(sentence);
  }

  @Override
  public void play(Sound sound) {
    sounds.add(sound);
  }

  @Override
  public Look look() {
    return look;
  }

  @Override
  public Options preferences() {
    return preferences;
  }

  @Override
  public void setPreference(String key, String value) {
    preferences = preferences.with(key, value);
    tell(GameView::restyle);
  }

  @Override
  public Ticket animate(Duration length, DoubleConsumer frame) {
    if (look.reducesMotion()) {
      frame.accept(1);
      return Ticket.NONE;
    }
    long start = now;
    return eachFrame(
        own -> {
          double share = Math.min(1, (now - start) / (double) Math.max(1, length.toMillis()));
          if (share == 1) {
            own.cancel();
          }
          frame.accept(share);
        });
  }

  @Override
  public Ticket after(Duration delay, Runnable action) {
    long due = now + delay.toMillis();
    return eachFrame(
        own -> {
          if (now >= due) {
            own.cancel();
            action.run();
          }
        });
  }

  @Override
  public Ticket every(Duration interval, Runnable action) {
    long[] due = {now + interval.toMillis()};
    return eachFrame(
        own -> {
          if (now >= due[0]) {
            due[0] = now + interval.toMillis();
            action.run();
          }
        });
  }

  @Override
  public <T> Ticket background(Function<Progress, T> work, Consumer<T> done) {
    Object job = new Object();
    jobs.add(job);
    Ticket waiting =
        after(
            Duration.ZERO,
            () -> {
              jobs.remove(job);
              done.accept(work.apply(Progress.NONE));
            });
    return () -> {
      jobs.remove(job);
      waiting.cancel();
    };
  }

  private Ticket eachFrame(Consumer<Ticket> tick) {
    Runnable timer =
        new Runnable() {
          @Override
          public void run() {
            tick.accept(() -> timers.remove(this));
          }
        };
    timers.add(timer);
    return () -> timers.remove(timer);
  }
}
