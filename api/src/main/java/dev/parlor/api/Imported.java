package dev.parlor.api;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a {@link Format} read: a deal, the options that it needs, and perhaps recorded play.
 * Immutable.
 *
 * @since 1.0
 */
public final class Imported {
  private final String deal;
  private final Map<String, String> options;
  private final List<Event> events;
  private final boolean study;

  private Imported(String deal, Map<String, String> options, List<Event> events, boolean study) {
    this.deal = deal;
    this.options = options;
    this.events = events;
    this.study = study;
  }

  /** Returns a deal, in the text that {@link CardGame#dealt} takes. */
  public static Imported of(String deal) {
    return new Imported(deal, Map.of(), List.of(), false);
  }

  /**
   * Returns an import that begins with no deal, for a game that has none or that deals after its
   * first move. Its {@link #deal} is empty.
   *
   * @since 1.1
   */
  public static Imported withoutDeal() {
    return of("");
  }

  /** Returns a copy that also sets an option to a number, a boolean or a text. */
  public Imported withOption(String key, Object value) {
    Map<String, String> more = new LinkedHashMap<>(options);
    more.put(key, String.valueOf(value));
    return new Imported(deal, Collections.unmodifiableMap(more), events, study);
  }

  /** Returns a copy with someone's recorded play, which the shell opens as a replay. */
  public Imported withEvents(List<Event> played) {
    List<Event> more = new ArrayList<>(events);
    more.addAll(played);
    return new Imported(deal, options, List.copyOf(more), study);
  }

  /** Returns a copy that is a position to study, and so stays out of the statistics. */
  public Imported asStudy() {
    return new Imported(deal, options, events, true);
  }

  /** Returns the deal. */
  public String deal() {
    return deal;
  }

  /** Returns the options that the source sets, by key. */
  public Map<String, String> options() {
    return options;
  }

  /** Returns the recorded play, in order. */
  public List<Event> events() {
    return events;
  }

  /** Returns whether this is a position to study. */
  public boolean isStudy() {
    return study;
  }

  /**
   * A recorded step or note, with its time since the clock started. Immutable.
   *
   * @since 1.0
   */
  public static final class Event {
    private final Duration time;
    private final String text;
    private final Optional<Step> step;

    private Event(Duration time, String text, Optional<Step> step) {
      this.time = time;
      this.text = text;
      this.step = step;
    }

    /**
     * Returns any step: the player's move, a computer's move, or a deal after the first. It must be
     * the kind of step that is due.
     *
     * @since 1.1
     */
    public static Event step(Duration time, Step step) {
      return new Event(time, step.text(), Optional.of(step));
    }

    /** Returns a move, which must be legal. */
    public static Event move(Duration time, String move) {
      return step(time, Step.move(move));
    }

    /** Returns a note for the {@link Tally}. */
    public static Event note(Duration time, String note) {
      return new Event(time, note, Optional.empty());
    }

    /** Returns the time since the clock started. */
    public Duration time() {
      return time;
    }

    /** Returns the move, the deal or the note. */
    public String text() {
      return text;
    }

    /** Returns whether this is a move of the player's. */
    public boolean isMove() {
      return step.filter(Step::isPlayersMove).isPresent();
    }

    /**
     * Returns the step, or nothing for a note.
     *
     * @since 1.1
     */
    public Optional<Step> asStep() {
      return step;
    }
  }
}
