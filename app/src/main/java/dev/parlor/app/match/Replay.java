package dev.parlor.app.match;

import dev.parlor.api.CardGame;
import dev.parlor.api.History;
import dev.parlor.api.Imported;
import dev.parlor.api.InputException;
import dev.parlor.api.Options;
import dev.parlor.api.Source;
import dev.parlor.api.Status;
import dev.parlor.api.Tally;
import dev.parlor.app.journal.DealOrigin;
import dev.parlor.app.journal.Event;
import dev.parlor.app.journal.Header;
import dev.parlor.app.journal.Journal;
import dev.parlor.app.store.CheckedLines;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;

/**
 * A recorded match, with every event checked against the rules, to step through. It shows the way
 * to where the match stood, without moves that were undone. Immutable.
 *
 * @param <S> the game's state
 */
public final class Replay<S> {
  private final MatchTimeline<S> timeline;
  private final History<S> history;
  private final Optional<String> damage;

  private Replay(CardGame<S> game, Journal journal) {
    timeline = new MatchTimeline<>(game, journal.header());
    damage = timeline.applyAll(journal);
    history = timeline.history();
  }

  /**
   * Plays a journal through, up to its last good line. It may be slow.
   *
   * @throws InputException if the journal needs another version of the game
   */
  public static <S> Replay<S> of(CardGame<S> game, Journal journal) {
    return new Replay<>(game, journal);
  }

  /** Returns the play that came with a given deal, if any did. It is a guest's. */
  public static <S> Optional<Replay<S>> recordedIn(MatchSetup<S> setup) {
    if (setup.recorded().isEmpty()) {
      return Optional.empty();
    }
    List<Event> events = new ArrayList<>();
    setup.given().steps().forEach(deal -> events.add(Event.of(0, deal)));
    for (Imported.Event event : setup.recorded()) {

      long millis = Math.max(0, event.time().toMillis());
      Event.Kind kind =
          event.asStep().map(step -> Event.of(millis, step).kind()).orElse(Event.Kind.NOTE);
      String text =
          kind == Event.Kind.DEAL
              ? CheckedLines.oneLine(event.text())
              : Turn.normalized(event.text());
      events.add(new Event(millis, kind, text));
    }
    Header header = fresh(setup.game(), setup.options(), setup.seed(), DealOrigin.GUEST);
    return Optional.of(of(setup.game(), new Journal(header, events)));
  }

  private static Header fresh(CardGame<?> game, Options options, long seed, DealOrigin origin) {
    return Header.fresh(game.info().id(), options, seed, origin, new SplittableRandom());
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

  /** Returns the states and the steps between them. */
  public History<S> history() {
    return history;
  }

  /** Returns the status of the last state. */
  public Status status() {
    return timeline.status();
  }

  /** Returns a sentence on the first bad line, if the replay stops short of the file's end. */
  public Optional<String> damage() {
    return damage;
  }

  /** Returns the clock after so many steps. */
  public Duration time(int steps) {
    return Duration.ofMillis(timeline.millisAt(steps));
  }

  /** Returns the clock and the notes as they stood after so many steps. */
  public Tally tally(int steps) {
    Map<String, Integer> notes = new HashMap<>();
    for (Event event : timeline.eventsFrom(0)) {
      if (event.kind() == Event.Kind.NOTE && event.millis() <= timeline.millisAt(steps)) {
        notes.merge(event.text(), 1, Integer::sum);
      }
    }
    return Tally.of(time(steps), notes);
  }

  /** Returns whether {@link MatchStore#playOn} is allowed from a step before the end. */
  public boolean canPlayOn() {
    return game().info().hasUndo();
  }

  /** Returns whether the deal may be copied or exported. */
  public boolean isDealVisible() {
    return timeline.isDealVisible();
  }

  /** Returns the journal, to save elsewhere. */
  public Journal journal() {
    requireDealVisible();
    return timeline.journal();
  }

  private void requireDealVisible() {
    if (!isDealVisible()) {
      throw new InputException(Match.TEXTS.get("deal.secret", game().info().name()));
    }
  }

  /** Returns a new match's timeline, up to a step. */
  MatchTimeline<S> branch(int steps) {
    if (!canPlayOn()) {
      throw new InputException(Match.TEXTS.get("undo.never", game().info().name()));
    }
    if (game().status(history.states().get(steps)).isEnded()) {
      throw new InputException(Match.TEXTS.get("move.ended"));
    }
    DealOrigin origin =
        header().origin() == DealOrigin.GUEST ? DealOrigin.GUEST : DealOrigin.BRANCH;
    MatchTimeline<S> branch =
        new MatchTimeline<>(
            game(), fresh(game(), options().withKnownDeal(true), header().seed(), origin));
    // From before the first deal, the deal itself is kept: today's shuffler may give another.
    int kept =
        steps == 0 && !history.steps().isEmpty() && history.steps().get(0).isDeal() ? 1 : steps;
    for (int i = 0; i < kept; i++) {
      branch.apply(Event.of(timeline.millisAt(i + 1), history.steps().get(i)));
    }
    return branch;
  }

  /** Returns this replay as someone else's, so that nothing played on from it counts. */
  public Replay<S> asGuest() {
    Header guest = header().withOrigin(DealOrigin.GUEST);
    return of(game(), new Journal(guest, timeline.eventsFrom(0), damage));
  }

  /** A copy of a secret match would be a way to look ahead in the original. */
  MatchTimeline<S> guestCopy() {
    requireDealVisible();
    return copy(DealOrigin.GUEST);
  }

  MatchTimeline<S> copy(DealOrigin origin) {
    MatchTimeline<S> copy =
        new MatchTimeline<>(game(), fresh(game(), options(), MatchSetup.freshSeed(), origin));
    copy.applyAll(timeline.journal());
    return copy;
  }

  /** Returns whether a file holds this same play, the clock aside. */
  boolean isSameAs(Path file) {
    try {
      return play(Journal.read(Source.read(file))).equals(play(timeline.journal()));
    } catch (InputException unreadable) {
      return false;
    }
  }

  private static List<Event> play(Journal journal) {
    return journal.events().stream().filter(event -> event.kind() != Event.Kind.CLOCK).toList();
  }
}
