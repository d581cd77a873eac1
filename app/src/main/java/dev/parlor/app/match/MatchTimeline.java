package dev.parlor.app.match;

import dev.parlor.api.CardGame;
import dev.parlor.api.History;
import dev.parlor.api.InputException;
import dev.parlor.api.Options;
import dev.parlor.api.Status;
import dev.parlor.api.Step;
import dev.parlor.api.Tally;
import dev.parlor.app.journal.DealOrigin;
import dev.parlor.app.journal.Event;
import dev.parlor.app.journal.Header;
import dev.parlor.app.journal.Journal;
import dev.parlor.app.stats.NoRecordReason;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a journal's events add up to: the states, the place among them for undo and redo, the marks
 * and the notes. Live play and reading a file go through the same code.
 */
final class MatchTimeline<S> {
  final CardGame<S> game;

  /** Only the publisher and the id ever change, when the match is stored. */
  volatile Header header;

  final Options options;

  private final List<Event> events = new ArrayList<>();
  private final List<Entry<S>> entries = new ArrayList<>();
  private final Set<NoRecordReason> marks = EnumSet.noneOf(NoRecordReason.class);
  private final Map<String, Integer> notes = new HashMap<>();
  private long bytes;
  private int at;
  private boolean everMoved;
  private boolean everEnded;
  private @Nullable BeforeMove<S> beforeLastMove;

  /** A state, the step that led to it, and the counts up to and with that step. */
  private record Entry<S>(S state, Step step, long millis, int moves, int deals) {}

  /** What the player's latest move changed: its place, the redo history that it cut, and more. */
  private record BeforeMove<S>(int event, int at, List<Entry<S>> redo, boolean everMoved) {}

  MatchTimeline(CardGame<S> game, Header header) {
    this.game = game;
    this.header = header;
    options = header.options(game.info());
    entries.add(new Entry<>(game.start(options), Step.deal(""), 0, 0, 0));
    if (header.origin() != DealOrigin.RANDOM) {
      marks.add(header.origin() == DealOrigin.GUEST ? NoRecordReason.GUEST : NoRecordReason.GIVEN);
    }
  }

  /** Plays a journal's events up to the first that does not fit, and says what is wrong. */
  Optional<String> applyAll(Journal journal) {
    for (Event event : journal.events()) {
      try {
        apply(event);
      } catch (InputException e) {
        String cause = String.valueOf(e.getMessage());
        return Optional.of(Match.TEXTS.get("event.bad", events.size() + 1, cause));
      }
    }
    return journal.damage();
  }

  /** Adds an event, or throws an {@link InputException} if it does not fit. */
  void apply(Event event) {
    switch (event.kind()) {
      case DEAL -> {
        require(at == 0 || status() == Status.DEALING, "event.deal");
        advance(event, Step.deal(event.text()), game.dealt(state(), event.text()));
      }
      case MOVE -> {
        require(status() == Status.PLAYING, "event.turn");
        advance(event, Step.move(event.text()), played(event.text()));
      }
      case AUTO -> {
        require(status() == Status.PLAYING || status() == Status.AUTOMATIC, "event.turn");
        advance(event, Step.automatic(event.text()), played(event.text()));
      }
      case UNDO -> undo();
      case REDO -> redo();
      case HINT -> marks.add(NoRecordReason.HINT);
      case PEEK -> marks.add(NoRecordReason.PEEK);
      case COMPUTER -> marks.add(NoRecordReason.COMPUTER);
      case NOTE -> notes.merge(event.text(), 1, Integer::sum);
      case CLOCK -> {}
    }
    events.add(event);
    bytes += event.bytes();
  }

  /** Adds a step whose result is known already. */
  void apply(Event event, Step step, S state) {
    advance(event, step, state);
    events.add(event);
    bytes += event.bytes();
  }

  private static void require(boolean holds, String text) {
    if (!holds) {
      throw new InputException(Match.TEXTS.get(text));
    }
  }

  private S played(String move) {
    return game.play(state(), move)
        .orElseThrow(
            () -> new InputException(Match.TEXTS.get("event.move", InputException.quote(move))));
  }

  private void advance(Event event, Step step, S state) {
    boolean ended = game.status(state).isEnded();
    int moves = moves() + (step.isPlayersMove() ? 1 : 0);
    int deals = entries.get(at).deals() + (step.isDeal() ? 1 : 0);
    List<Entry<S>> redo = entries.subList(at + 1, entries.size());
    if (step.isPlayersMove()) {
      beforeLastMove = new BeforeMove<>(events.size(), at, List.copyOf(redo), everMoved);
    }
    redo.clear();
    entries.add(new Entry<>(state, step, event.millis(), moves, deals));
    at++;
    everMoved |= step.isPlayersMove();
    everEnded |= ended;
  }

  private void undo() {
    require(moves() > 0, "undo.none");
    if (status() == Status.LOST) {
      marks.add(NoRecordReason.UNDONE);
    }
    int kept = moves() - 1;
    while (moves() > kept) {
      at--;
    }
  }

  private void redo() {
    require(hasRedo(), "redo.none");
    int reached = moves() + 1;
    while (hasRedo() && entries.get(at + 1).moves() == reached) {
      at++;
    }
  }

  /**
   * Removes the player's latest move and its steps from the events, as if it had been refused, and
   * returns it. Marks, notes and the clock stay.
   */
  Optional<String> withdrawLastMove() {
    BeforeMove<S> before = beforeLastMove;
    if (before == null) {
      return Optional.empty();
    }
    String move = events.get(before.event()).text();
    events.subList(before.event(), events.size()).removeIf(Event::changesState);
    bytes = events.stream().mapToLong(Event::bytes).sum();
    at = before.at();
    entries.subList(at + 1, entries.size()).clear();
    entries.addAll(before.redo());
    everMoved = before.everMoved();
    beforeLastMove = null;
    return Optional.of(move);
  }

  /** Returns the number of steps since the player's latest move, or since the start. */
  int stepsSinceLastMove() {
    return at - (beforeLastMove == null ? 0 : beforeLastMove.at());
  }

  S state() {
    return entries.get(at).state();
  }

  Status status() {
    return game.status(state());
  }

  int moves() {
    return entries.get(at).moves();
  }

  int steps() {
    return at;
  }

  boolean hasRedo() {
    return at < entries.size() - 1;
  }

  boolean everMoved() {
    return everMoved;
  }

  boolean everEnded() {
    return everEnded;
  }

  Set<NoRecordReason> marks() {
    return EnumSet.copyOf(marks);
  }

  /** Returns the clock at the last event. */
  long millis() {
    return events.isEmpty() ? 0 : events.get(events.size() - 1).millis();
  }

  /** Returns the clock after so many steps. */
  long millisAt(int step) {
    return entries.get(step).millis();
  }

  Tally tally(long millis) {
    return Tally.of(Duration.ofMillis(millis), notes);
  }

  Turn<S> turn() {
    return Turn.from(game, options, header.seed(), state(), at, entries.get(at).deals());
  }

  Optional<String> firstDeal() {
    return entries.subList(1, at + 1).stream()
        .map(Entry::step)
        .filter(Step::isDeal)
        .map(Step::text)
        .findFirst();
  }

  Optional<DealNumber> dealNumber() {
    return notes.keySet().stream().flatMap(note -> DealNumber.fromNote(note).stream()).findFirst();
  }

  /** Whether the deal may be shown, copied or dealt again. */
  boolean isDealVisible() {
    return !game.info().hasSecretDeal() || status().isEnded();
  }

  History<S> history() {
    List<Entry<S>> line = entries.subList(0, at + 1);
    return History.of(
        line.stream().map(Entry::state).toList(), line.stream().skip(1).map(Entry::step).toList());
  }

  List<Event> eventsFrom(int index) {
    return List.copyOf(events.subList(index, events.size()));
  }

  /** Returns whether the journal could still be read with these events added. */
  boolean hasRoomFor(List<Event> more) {
    long size = bytes;
    for (Event event : more) {
      size += event.bytes();
    }
    return events.size() + more.size() <= Journal.MOST_EVENTS && size <= Journal.MOST_BYTES;
  }

  void requireRoomFor(List<Event> more) {
    if (!hasRoomFor(more)) {
      throw new InputException(
          Match.TEXTS.get("match.long", Journal.MOST_EVENTS, Journal.MOST_BYTES >> 20));
    }
  }

  /** Adds the steps of a turn, or none if the journal has no room for them. */
  void extend(Turn<S> turn, long millis) {
    List<Event> added = new ArrayList<>();
    for (Step step : turn.steps()) {
      added.add(Event.of(millis, step));
    }
    requireRoomFor(added);
    for (int i = 0; i < added.size(); i++) {
      apply(added.get(i), turn.steps().get(i), turn.states().get(i));
    }
  }

  int eventCount() {
    return events.size();
  }

  Journal journal() {
    return new Journal(header, events);
  }
}
