package dev.parlor.minesweeper.format;

import dev.parlor.api.Imported;
import dev.parlor.api.Imported.Event;
import dev.parlor.api.Progress;
import dev.parlor.minesweeper.rules.CellMove;
import dev.parlor.minesweeper.rules.ClickDecoder;
import dev.parlor.minesweeper.rules.ClickDecoder.Button;
import dev.parlor.minesweeper.rules.Deal;
import dev.parlor.minesweeper.rules.Field;
import dev.parlor.minesweeper.rules.MineMap;
import dev.parlor.minesweeper.rules.OptionKeys;
import dev.parlor.minesweeper.rules.Size;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A recorded game, rebuilt by feeding its button events to the game's own mouse and rules. */
public final class Replay {
  private final ClickDecoder mouse = new ClickDecoder();
  private final List<Event> events = new ArrayList<>();
  private Field field;
  private boolean questionMarks;
  private boolean leftUsed;
  private int first = Size.NOWHERE;
  private long started;
  private long millis;
  private int clicks;

  Replay(MineMap layout, boolean questionMarks, boolean leftChords) {
    field = Field.of(Deal.of(layout, Size.NOWHERE));
    this.questionMarks = questionMarks;
    mouse.setQuestionMarks(questionMarks);
    mouse.setLeftChords(leftChords);
  }

  /** Takes an event by its RAWVF type, in which {@code c} is a press and {@code r} a release. */
  void take(long time, String type, int cell) {
    if (type.equals("mt")) {
      questionMarks = !questionMarks;
      mouse.setQuestionMarks(questionMarks);
      return;
    }
    Button button =
        switch (type.charAt(0)) {
          case 'r' -> Button.RIGHT;
          case 'm' -> Button.MIDDLE;
          default -> Button.LEFT;
        };
    // Some programs begin to record at the release that starts the clock.
    if (type.equals("lr") && !leftUsed) {
      mouse.press(button, false, field, cell);
    }
    leftUsed |= button == Button.LEFT;
    Optional<ClickDecoder.Click> click =
        type.charAt(1) == 'c'
            ? mouse.press(button, type.equals("sc"), field, cell)
            : mouse.release(button, field, cell);
    click.ifPresent(made -> play(time, made));
  }

  private void play(long time, ClickDecoder.Click click) {
    if (!field.hasBegun()) {
      started = time;
      first = click.cell();
    }
    millis = Math.max(millis, time - started);
    clicks++;
    Duration when = Duration.ofMillis(millis);
    Optional<Field> next = field.play(click.action(), click.cell());
    if (next.isEmpty()) {
      events.add(Event.note(when, OptionKeys.WASTED_CLICK));
      return;
    }
    if (click.leftChord()) {
      events.add(Event.note(when, OptionKeys.LEFT_CHORD_USED));
    }
    events.add(
        Event.move(when, CellMove.of(click.action(), field.size(), click.cell()).toString()));
    field = next.get();
  }

  boolean hasEnded() {
    return field.status().isEnded();
  }

  /** Returns the board and its play. The first cell opened was safe by rule, so it is the start. */
  Imported imported(Progress progress) {
    int start = layout().isMine(first) ? Size.NOWHERE : first;
    return Formats.imported(Deal.of(layout(), start), progress).withEvents(events);
  }

  public MineMap layout() {
    return field.layout();
  }

  /** Returns the time from the first open cell to the last click. */
  public long millis() {
    return millis;
  }

  /** Returns the left clicks, right clicks and chords, wasted ones included. */
  public int clicks() {
    return clicks;
  }
}
