package dev.parlor.app.match;

import dev.parlor.api.CardGame;
import dev.parlor.api.Fact;
import dev.parlor.api.History;
import dev.parlor.api.InputException;
import dev.parlor.api.Options;
import dev.parlor.api.Progress;
import dev.parlor.api.Status;
import dev.parlor.api.Tally;
import dev.parlor.api.Texts;
import dev.parlor.app.journal.DealOrigin;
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
 * <p>A move takes two calls: {@link #turn} works it out, and {@link #commit} makes it. While a deal
 * or a computer's move is due, {@link #nextStep} works that out, which may be slow. Front ends
 * leave all three to the controller.
 *
 * @param <S> the game's state
 */
public final class Match<S> implements AutoCloseable {
  static final Texts TEXTS = Texts.of(Match.class);

  private static final long HEARTBEAT_MILLIS = 5000;
  private static final long QUIET_MILLIS = 60_000;

  private final MatchTimeline<S> timeline;
  private final MatchRecorder writer;
  private final MatchClock clock;
  private final Future<?> heartbeat;
  private long lastAction;
  private boolean paused;
  private boolean closed;

  Match(MatchTimeline<S> timeline, MatchRecorder writer, LongSupplier nanos) {
    this.timeline = timeline;
    this.writer = writer;
    clock = new MatchClock(nanos, timeline.millis());
    lastAction = timeline.millis();
    runClock();
    heartbeat = writer.every(HEARTBEAT_MILLIS, this::saveClockIfDue);
  }

  /** Keeps the clock through a crash: to five seconds, or to a minute in a match left alone. */
  synchronized void saveClockIfDue() {
    long now = clock.millis();
    boolean due = now - lastAction < QUIET_MILLIS || now - timeline.millis() >= QUIET_MILLIS;
    if (clock.isRunning() && due) {
      saveClock();
    } else if (!closed) {
      // This mends a journal that was changed or could not be written since the last move.
      writer.writeNewEvents(timeline);
    }
  }

  private void saveClock() {
    long now = clock.millis();
    if (now != timeline.millis()) {
      record(new Event(now, Event.Kind.CLOCK, ""));
    }
  }

  private void runClock() {
    boolean playing = isInProgress() && status() != Status.DEALING;
    clock.run(playing && !paused && !closed && game().clockRuns(state()));
  }

  /** Returns the game. */
  public CardGame<S> game() {
    return timeline.game;
  }

  /** Returns the id, seed and origin. */
  public Header header() {
    return timeline.header;
  }

  /** Returns the options. */
  public Options options() {
    return timeline.options;
  }

  /** Returns the state. */
  public synchronized S state() {
    return timeline.state();
  }

  /** Returns what is due next, or how the match ended. */
  public synchronized Status status() {
    return timeline.status();
  }

  /** Returns whether a deal or a computer's move must come before the player's next move. */
  public synchronized boolean isStepDue() {
    return status() == Status.DEALING || status() == Status.AUTOMATIC;
  }

  /** Returns whether the result will be in the statistics. */
  public boolean isCounted() {
    return !writer.equals(MatchRecorder.NONE) && header().origin() != DealOrigin.GUEST;
  }

  /** Returns the number of the player's moves, less those undone. */
  public synchronized int played() {
    return timeline.moves();
  }

  /** Returns whether a new match would count this one as not won. */
  public synchronized boolean isInProgress() {
    return timeline.everMoved() && !timeline.status().isEnded();
  }

  /** Returns the way to the state. */
  public synchronized History<S> history() {
    return timeline.history();
  }

  /** Returns the clock and the notes. */
  public synchronized Tally tally() {
    return timeline.tally(clock.millis());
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
    return timeline.marks();
  }

  /** Returns whether every move so far is on file. The data folder warns when one is not. */
  public synchronized boolean isSaved() {
    return writer.isCurrent(timeline);
  }

  /** Works out a move with nothing made for the player after it, as for a line that is shown. */
  public synchronized Turn<S> turn(String move) {
    if (isStepDue()) {
      throw new InputException(TEXTS.get("move.early"));
    }
    return timeline.turn().withMove(move);
  }

  /** Works out a move, and those that the player's preferences make after it. It is quick. */
  public synchronized Turn<S> turn(String move, Options preferences, AutoPlay auto) {
    return turn(move).withFollowUps(preferences, auto);
  }

  /** Works out the rest of a decided game as one turn, so that it is a win at once. */
  public synchronized Optional<Turn<S>> finish() {
    List<String> moves = status() == Status.PLAYING ? game().finish(state()) : List.of();
    if (moves.isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(turn(moves.get(0)).withAutomaticMoves(moves.subList(1, moves.size())));
  }

  /** Works out the deal or the computer's move that is due. It may be slow, and holds no lock. */
  public Turn<S> nextStep(Progress progress) {
    Turn<S> start;
    History<S> past;
    synchronized (this) {
      Turn.requireBelowLimit(timeline.stepsSinceLastMove());
      start = timeline.turn();
      past = timeline.history();
    }
    return start.isComplete() ? start : start.withDueStep(past, progress);
  }

  /** Takes back the player's latest move, leaving no trace, if a step is still due after it. */
  public synchronized Optional<String> withdrawUnfinishedTurn() {
    Optional<String> move = closed || !isStepDue() ? Optional.empty() : timeline.withdrawLastMove();
    if (move.isPresent()) {
      writer.rewrite(timeline);
      runClock();
    }
    return move;
  }

  /** Makes and saves a turn's steps. Returns false, and does nothing, if the match has moved on. */
  @SuppressWarnings("ReferenceEquality") // An equal state that was reached anew is still stale.
  public synchronized boolean commit(Turn<S> turn) {

    if (closed || turn.before() != state() || turn.stepsBefore() != timeline.steps()) {
      return false;
    }
    long now = clock.millis();
    timeline.extend(turn, now);
    moved(now);
    return true;
  }

  private void moved(long now) {
    lastAction = now;
    if (timeline.status().isEnded()) {
      clock.stopAt(now);
    }
    writer.saveState(timeline);
    runClock();
  }

  /** Returns whether {@link #undo} would be taken. */
  public synchronized boolean canUndo() {
    return game().info().hasUndo() && timeline.moves() > 0;
  }

  /** Returns whether {@link #redo} would be taken. */
  public synchronized boolean canRedo() {
    return game().info().hasUndo() && timeline.hasRedo();
  }

  /** Takes back the player's last move, with all that followed from it. */
  public synchronized void undo() {
    undoOrRedo(Event.Kind.UNDO);
  }

  /** Makes it again. */
  public synchronized void redo() {
    undoOrRedo(Event.Kind.REDO);
  }

  /** Undoes until the history has at most so many steps. */
  public synchronized void undoTo(int steps) {
    while (timeline.steps() > steps && timeline.moves() > 0) {
      undo();
    }
  }

  private void undoOrRedo(Event.Kind kind) {
    if (closed || !game().info().hasUndo()) {
      throw new InputException(TEXTS.get(closed ? "match.closed" : "undo.never", name()));
    }
    long now = clock.millis();
    Event event = new Event(now, kind, "");
    timeline.requireRoomFor(List.of(event));
    timeline.apply(event);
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
    if (!timeline.marks().contains(mark)) {
      record(new Event(clock.millis(), kind, ""));
    }
  }

  /** Adds one to a count in the tally. */
  public synchronized void note(String note) {
    record(new Event(clock.millis(), Event.Kind.NOTE, Turn.normalized(note)));
  }

  private void record(Event event) {
    if (!closed && timeline.hasRoomFor(List.of(event))) {
      timeline.apply(event);
      writer.writeNewEvents(timeline);
    }
  }

  /** Stops the clock, as for a pause or a minimised window, or lets it run again. */
  public synchronized void setPaused(boolean pause) {
    paused = pause;
    runClock();
    saveClock();
  }

  /** Returns whether the deal may be copied, exported, saved elsewhere or restarted. */
  public synchronized boolean isDealVisible() {
    return timeline.isDealVisible();
  }

  private void requireDealVisible() {
    if (!isDealVisible()) {
      throw new InputException(TEXTS.get("deal.secret", name()));
    }
  }

  /** Returns the first deal's text, to copy. */
  public synchronized String deal() {
    requireDealVisible();
    return timeline.firstDeal().orElseThrow(() -> new InputException(TEXTS.get("deal.notYet")));
  }

  /** Returns the setup that deals this match again. */
  public synchronized MatchSetup<S> restart() {
    requireDealVisible();
    return MatchSetup.restart(game(), header(), timeline.firstDeal()).withNumber(dealNumber());
  }

  /** Returns the number that the deal was given by, if any. */
  public synchronized Optional<DealNumber> dealNumber() {
    return timeline.dealNumber();
  }

  /** Returns the journal, to save elsewhere. */
  public synchronized Journal journal() {
    requireDealVisible();
    saveClock();
    return timeline.journal();
  }

  /** Returns the match so far, to review. It plays every move again, and so may be slow. */
  public Replay<S> replay() {
    Journal journal;
    synchronized (this) {
      journal = timeline.journal();
    }
    return Replay.of(game(), journal);
  }

  /** Keeps the clock and lets go of the journal. It calls no code of the game's. */
  @Override
  public synchronized void close() {
    if (!closed) {
      clock.run(false);
      saveClock();
      closed = true;
      heartbeat.cancel(false);
      writer.close(timeline);
    }
  }

  synchronized boolean isClosed() {
    return closed;
  }
}
