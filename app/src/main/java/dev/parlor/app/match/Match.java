package dev.parlor.app.match;

import dev.parlor.api.CardGame;
import dev.parlor.api.Fact;
import dev.parlor.api.History;
import dev.parlor.api.InputException;
import dev.parlor.api.Options;
import dev.parlor.api.Status;
import dev.parlor.api.Step;
import dev.parlor.api.Tally;
import dev.parlor.api.Texts;
import dev.parlor.app.journal.Event;
import dev.parlor.app.journal.Header;
import dev.parlor.app.journal.Journal;
import dev.parlor.app.stats.NoRecordReason;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.Future;
import java.util.function.LongSupplier;

/**
 * A match in play. Each change is in its journal before the method returns, and a result is counted
 * as soon as there is one. A refusal is an {@link InputException}; anything else that is thrown is
 * the game's fault, and leaves the match as it was. Thread-safe.
 *
 * <p>A move takes two calls: {@link #turn} works it out, and {@link #commit} makes it. Between
 * them, a turn that is not complete needs {@link Turn#completed}, which may be slow.
 *
 * @param <S> the game's state
 */
public final class Match<S> implements AutoCloseable {
  static final Texts TEXTS = Texts.of(Match.class);

  private static final long HEARTBEAT_MILLIS = 5000;
  private static final long QUIET_MILLIS = 60_000;

  private final MatchTimeline<S> course;
  private final JournalWriter file;
  private final MatchClock clock;
  private final Future<?> heartbeat;
  private long lastAction;
  private boolean paused;
  private boolean closed;

  Match(MatchTimeline<S> course, JournalWriter file, LongSupplier nanos) {
    this.course = course;
    this.file = file;
    clock = new MatchClock(nanos, course.millis());
    lastAction = course.millis();
    runClock();
    heartbeat = file.every(HEARTBEAT_MILLIS, this::beat);
  }

  /** Keeps the clock through a crash: to five seconds, or to a minute in a match left alone. */
  synchronized void beat() {
    long now = clock.millis();
    boolean due = now - lastAction < QUIET_MILLIS || now - course.millis() >= QUIET_MILLIS;
    if (clock.isRunning() && due) {
      keepClock();
    }
  }

  private void keepClock() {
    long now = clock.millis();
    if (!closed && now != course.millis() && course.eventCount() < Journal.MOST_EVENTS) {
      course.apply(new Event(now, Event.Kind.CLOCK, ""));
      file.catchUp(course);
    }
  }

  private void runClock() {
    boolean playing = course.everMoved() && !course.status().isEnded();
    clock.run(playing && !paused && !closed && game().clockRuns(state()));
  }

  /** Returns the game. */
  public CardGame<S> game() {
    return course.game;
  }

  /** Returns the id, seed and origin. */
  public Header header() {
    return course.header;
  }

  /** Returns the options. */
  public Options options() {
    return course.options;
  }

  /** Returns the state. */
  public synchronized S state() {
    return course.state();
  }

  /** Returns the status, which is never {@code DEALING} or {@code AUTOMATIC}. */
  public synchronized Status status() {
    return course.status();
  }

  /** Returns the number of the player's moves, less those undone. */
  public synchronized int played() {
    return course.moves();
  }

  /** Returns whether a new match would count this one as not won. */
  public synchronized boolean isInProgress() {
    return course.everMoved() && !course.status().isEnded();
  }

  /** Returns the way to the state. */
  public synchronized History<S> history() {
    return course.history();
  }

  /** Returns the clock and the notes. */
  public synchronized Tally tally() {
    return course.tally(clock.millis());
  }

  /** Returns whether time is being counted. */
  public synchronized boolean isClockRunning() {
    return clock.isRunning();
  }

  /** Returns the game's facts for now. */
  public synchronized List<Fact> facts() {
    return game().facts(state(), tally());
  }

  /** Returns the score for now. */
  public synchronized OptionalLong score() {
    return game().score(state(), tally());
  }

  /** Returns why the match can set no record. */
  public synchronized Set<NoRecordReason> marks() {
    return course.marks();
  }

  /** Returns whether every move so far is on file. The data folder warns when one is not. */
  public synchronized boolean isSaved() {
    return file.isCurrent(course);
  }

  /** Works out a move with nothing made for the player after it, as for a line that is shown. */
  public synchronized Turn<S> turn(String move) {
    return course.turn().withMove(move);
  }

  /** Works out a move, and those that the player's preferences make after it. It is quick. */
  public synchronized Turn<S> turn(String move, Options preferences) {
    return turn(move).withFollowUps(preferences);
  }

  /** Works out the rest of a decided game as one turn, so that it is a win at once. */
  public synchronized Optional<Turn<S>> finish() {
    List<String> moves = status() == Status.PLAYING ? game().finish(state()) : List.of();
    if (moves.isEmpty()) {
      return Optional.empty();
    }
    Turn<S> turn = turn(moves.get(0));
    for (String move : moves.subList(1, moves.size())) {
      turn = turn.then(Step.automatic(Turn.tidy(move)));
    }
    return Optional.of(turn);
  }

  /** Makes a complete turn. Returns false, and does nothing, if the match has moved on. */
  @SuppressWarnings("ReferenceEquality") // An equal state that was reached anew is still stale.
  public synchronized boolean commit(Turn<S> turn) {
    if (!turn.isComplete()) {
      throw new IllegalArgumentException("The turn still has a deal or a move due");
    }
    if (closed || turn.before() != state() || turn.stepsBefore() != course.steps()) {
      return false;
    }
    requireRoom(turn.steps().size());
    long now = clock.millis();
    for (int i = 0; i < turn.steps().size(); i++) {
      Step step = turn.steps().get(i);
      course.apply(Event.of(now, step), step, turn.states().get(i));
    }
    moved(now);
    return true;
  }

  private void requireRoom(int events) {
    if (course.eventCount() + events > Journal.MOST_EVENTS) {
      throw new InputException(TEXTS.get("match.long", Journal.MOST_EVENTS));
    }
  }

  private void moved(long now) {
    lastAction = now;
    if (course.status().isEnded()) {
      clock.stopAt(now);
    }
    file.settle(course);
    runClock();
  }

  /** Returns whether {@link #undo} would be taken. */
  public synchronized boolean canUndo() {
    return game().info().hasUndo() && course.moves() > 0;
  }

  /** Returns whether {@link #redo} would be taken. */
  public synchronized boolean canRedo() {
    return game().info().hasUndo() && course.hasRedo();
  }

  /** Takes back the player's last move, with all that followed from it. */
  public synchronized void undo() {
    travel(Event.Kind.UNDO);
  }

  /** Makes it again. */
  public synchronized void redo() {
    travel(Event.Kind.REDO);
  }

  /** Undoes until the history has at most so many steps. */
  public synchronized void undoTo(int steps) {
    while (course.steps() > steps && course.moves() > 0) {
      undo();
    }
  }

  private void travel(Event.Kind kind) {
    if (closed || !game().info().hasUndo()) {
      throw new InputException(TEXTS.get(closed ? "match.closed" : "undo.never", name()));
    }
    requireRoom(1);
    long now = clock.millis();
    course.apply(new Event(now, kind, ""));
    moved(now);
  }

  private String name() {
    return game().info().name();
  }

  /** Records that the player was given a hint, or help that used hidden cards. */
  public synchronized void markHint(boolean peeked) {
    mark(
        peeked ? NoRecordReason.PEEK : NoRecordReason.HINT,
        peeked ? Event.Kind.PEEK : Event.Kind.HINT);
  }

  /** Records that the computer plays for the player. */
  public synchronized void markComputer() {
    mark(NoRecordReason.COMPUTER, Event.Kind.COMPUTER);
  }

  private void mark(NoRecordReason mark, Event.Kind kind) {
    if (!course.marks().contains(mark)) {
      record(kind, "");
    }
  }

  /** Adds one to a count in the tally. */
  public synchronized void note(String note) {
    record(Event.Kind.NOTE, Turn.tidy(note));
  }

  private void record(Event.Kind kind, String text) {
    if (!closed && course.eventCount() < Journal.MOST_EVENTS) {
      course.apply(new Event(clock.millis(), kind, text));
      file.catchUp(course);
    }
  }

  /** Stops the clock, as for a pause or a minimised window, or lets it run again. */
  public synchronized void setPaused(boolean pause) {
    paused = pause;
    runClock();
    keepClock();
  }

  /** Returns whether the deal may be copied, exported, saved elsewhere or restarted. */
  public synchronized boolean isOpenToView() {
    return course.isOpenToView();
  }

  private void requireOpenToView() {
    if (!isOpenToView()) {
      throw new InputException(TEXTS.get("deal.secret", name()));
    }
  }

  /** Returns the first deal's text, to copy. */
  public synchronized String deal() {
    requireOpenToView();
    return course.firstDeal().orElseThrow(() -> new InputException(TEXTS.get("deal.notYet")));
  }

  /** Returns the setup that deals this match again. */
  public synchronized MatchSetup<S> restart() {
    requireOpenToView();
    return MatchSetup.restart(game(), header(), course.firstDeal());
  }

  /** Returns the journal, to save elsewhere. */
  public synchronized Journal journal() {
    requireOpenToView();
    keepClock();
    return course.journal();
  }

  /** Returns the match so far, to review. It plays every move again, and so may be slow. */
  public Replay<S> replay() {
    Journal journal;
    synchronized (this) {
      journal = course.journal();
    }
    return Replay.of(game(), journal);
  }

  /** Keeps the clock and lets go of the journal. It calls no code of the game's. */
  @Override
  public synchronized void close() {
    if (!closed) {
      clock.run(false);
      keepClock();
      closed = true;
      heartbeat.cancel(false);
      file.close(course);
    }
  }

  synchronized boolean isClosed() {
    return closed;
  }
}
