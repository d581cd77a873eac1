package dev.parlor.app.journal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.api.Step;
import dev.parlor.app.store.CheckedLines;
import java.util.Locale;
import java.util.Optional;

/**
 * One line of a journal.
 *
 * @param millis the match's clock
 */
public record Event(long millis, Kind kind, String text) {

  /** What happened. */
  public enum Kind {
    /** Cards were shuffled, or another random outcome was drawn. */
    DEAL,
    /** The player moved. */
    MOVE,
    /** The game or a computer player moved. */
    AUTO,
    /** The player's last move was taken back, with all that followed from it. */
    UNDO,
    /** The move that was last taken back was made again. */
    REDO,
    /** The player had a hint. */
    HINT,
    /** The player had help that used hidden cards. */
    PEEK,
    /** The computer played for the player. */
    COMPUTER,
    /** The view added to a counter, such as the number of clicks. */
    NOTE,
    /** Only time passed. */
    CLOCK;

    private final String word = name().toLowerCase(Locale.ROOT);

    static Optional<Kind> of(String word) {
      for (Kind kind : values()) {
        if (kind.word.equals(word)) {
          return Optional.of(kind);
        }
      }
      return Optional.empty();
    }
  }

  /** Returns the event that records a step. */
  public static Event of(long millis, Step step) {
    Kind kind = step.isDeal() ? Kind.DEAL : step.isPlayersMove() ? Kind.MOVE : Kind.AUTO;
    return new Event(millis, kind, step.text());
  }

  /** Returns whether the event is a step, an undo or a redo. */
  public boolean changesState() {
    return switch (kind) {
      case DEAL, MOVE, AUTO, UNDO, REDO -> true;
      case HINT, PEEK, COMPUTER, NOTE, CLOCK -> false;
    };
  }

  /** Returns the size of the line in a file. */
  public int bytes() {
    int words = Long.toString(millis).length() + 1 + kind.word.length() + " #0000\n".length();
    return words + (text.isEmpty() ? 0 : 1 + text.getBytes(UTF_8).length);
  }

  /** Returns the line, with its check value and line end. */
  public String line() {
    return CheckedLines.withChecksum(millis + " " + kind.word + (text.isEmpty() ? "" : " " + text));
  }
}
