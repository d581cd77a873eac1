package dev.parlor.api;

import java.time.Duration;
import java.util.Map;

/**
 * What the shell has measured of a match, outside its state and outside undo. Immutable.
 *
 * @since 1.0
 */
public final class Tally {
  /** No time and no notes. */
  public static final Tally NONE = new Tally(Duration.ZERO, Map.of());

  private final Duration elapsed;
  private final Map<String, Integer> notes;

  private Tally(Duration elapsed, Map<String, Integer> notes) {
    this.elapsed = elapsed;
    this.notes = notes;
  }

  /** Returns a tally of the time played and of how often each note was made. */
  public static Tally of(Duration elapsed, Map<String, Integer> notes) {
    return new Tally(elapsed, Map.copyOf(notes));
  }

  /** Returns the time played, to the millisecond and without pauses. */
  public Duration elapsed() {
    return elapsed;
  }

  /** Returns how often the view made a note, such as one for each wasted click. */
  public int count(String note) {
    return notes.getOrDefault(note, 0);
  }
}
