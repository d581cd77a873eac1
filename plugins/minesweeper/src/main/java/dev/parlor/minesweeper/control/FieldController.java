package dev.parlor.minesweeper.control;

import dev.parlor.api.Hint;
import dev.parlor.api.Status;
import dev.parlor.api.Step;
import dev.parlor.api.Texts;
import dev.parlor.api.view.MatchHost;
import dev.parlor.api.view.Sound;
import dev.parlor.minesweeper.coach.Evidence;
import dev.parlor.minesweeper.rules.Action;
import dev.parlor.minesweeper.rules.CellMove;
import dev.parlor.minesweeper.rules.ClickDecoder;
import dev.parlor.minesweeper.rules.Deal;
import dev.parlor.minesweeper.rules.Field;
import dev.parlor.minesweeper.rules.FieldText;
import dev.parlor.minesweeper.rules.MoveText;
import dev.parlor.minesweeper.rules.OptionKeys;
import dev.parlor.minesweeper.rules.Size;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Holds the field that a view shows and the cursor on it, and turns actions on cells into moves.
 */
public final class FieldController {
  static final Texts TEXTS = Texts.of(FieldController.class);

  /** Shift and an arrow move the cursor by this many cells. */
  public static final int LONG_STEP = 5;

  private static final Pattern PLACE =
      Pattern.compile("[a-z ]*([0-9]{1,4})(?:[ ,]+([0-9]{1,4})?)?");

  private final MatchHost host;
  private final FieldMarks marks;
  private final IntConsumer reveal;
  private Field field = Field.of(Deal.parse("*../.../..."));
  private boolean placeholder = true;
  private int cursor;
  private boolean cursorShown = true;

  /**
   * Makes a controller, which holds a placeholder until it is shown a field.
   *
   * @param repaint called when marks that were worked out in the background arrive
   * @param reveal called with the cell that the cursor has moved to
   */
  public FieldController(MatchHost host, Runnable repaint, IntConsumer reveal) {
    this.host = host;
    this.reveal = reveal;
    marks = new FieldMarks(host, repaint);
  }

  public Field field() {
    return field;
  }

  public FieldMarks marks() {
    return marks;
  }

  public int cursor() {
    return cursor;
  }

  public boolean isCursorShown() {
    return cursorShown;
  }

  public boolean acceptsMoves() {
    return host.isLive() && field.status() == Status.PLAYING;
  }

  /** Shows a field at once, as at the start or after an undo. */
  public void show(Field shown) {
    replace(shown);
    marks.recompute(shown);
  }

  /** Shows the field that a step led to, with its sound, and returns the step's cell. */
  public int show(Field shown, Step step) {
    Field before = field;
    replace(shown);
    Optional<CellMove> move = step.isDeal() ? Optional.empty() : CellMove.parse(step.text());
    int cell = move.map(made -> made.cell(shown.size())).orElse(shown.start());
    if (!host.isLive() && !shown.status().isEnded() && cell != Size.NOWHERE) {
      moveCursor(cell);
    }
    if (move.filter(m -> m.action() == Action.FLAG || m.action() == Action.MARK).isPresent()) {
      // The odds do not depend on flags.
      marks.showEvidence(Map.of());
      host.play(Sound.FLAG);
      return cell;
    }
    marks.recompute(shown);
    if (step.isDeal() && shown.opened() > 0 && before.start() != Size.NOWHERE) {
      // The first click was described before there was a board for it to open.
      host.announce(TEXTS.get("firstClick", shown.opened()));
    }
    if (shown.status() == Status.LOST) {
      host.play(Sound.EXPLOSION);
    } else if (shown.opened() > before.opened()) {
      host.play(shown.opened() - before.opened() > Size.NEIGHBOURS ? Sound.FLIP : Sound.CLICK);
    }
    return cell;
  }

  private void replace(Field shown) {
    field = shown;
    if (placeholder) {
      placeholder = false;
      cursor = shown.start() == Size.NOWHERE ? shown.size().centre() : shown.start();
    } else if (shown.start() != Size.NOWHERE
        && shown.isDealt()
        && !shown.hasBegun()
        && shown.moves() == 0) {
      moveCursor(shown.start());
    }
    cursorShown &= !shown.status().isEnded();
  }

  /** Marks a hint's evidence, and puts the cursor on its move. */
  public void showHint(Hint hint) {
    marks.showEvidence(Evidence.read(hint, field.size()));
    hint.move().flatMap(CellMove::parse).ifPresent(move -> moveCursor(move.cell(field.size())));
  }

  /** Shows the cursor on a cell, and brings it into view. */
  public void moveCursor(int cell) {
    cursor = cell;
    cursorShown = true;
    reveal.accept(cell);
  }

  /** Hides the cursor while the mouse is used. The keys go on from the given cell, if any. */
  void parkCursor(int cell) {
    cursor = cell == Size.NOWHERE ? cursor : cell;
    cursorShown = false;
  }

  /** Moves the cursor by columns and rows, as far as the edges allow. */
  public void walk(int dx, int dy) {
    Size size = field.size();
    visit(
        size.cell(
            Math.max(0, Math.min(size.width() - 1, size.x(cursor) + dx)),
            Math.max(0, Math.min(size.height() - 1, size.y(cursor) + dy))));
  }

  /** Moves the cursor to a typed column, and row if there is one. Returns whether it exists. */
  public boolean jump(String typed) {
    Matcher place = PLACE.matcher(typed);
    if (!place.matches()) {
      return false;
    }
    Size size = field.size();
    int y = place.group(2) == null ? size.y(cursor) : Integer.parseInt(place.group(2)) - 1;
    int cell = size.cell(Integer.parseInt(place.group(1)) - 1, y);
    if (cell != Size.NOWHERE) {
      visit(cell);
    }
    return cell != Size.NOWHERE;
  }

  private void visit(int cell) {
    moveCursor(cell);
    host.announce(describe(cell));
  }

  /** Returns a cell's place and what the player sees there, for a screen reader. */
  public String describe(int cell) {
    Size size = field.size();
    String name =
        TEXTS.get("cell", size.x(cell) + 1, size.y(cell) + 1, MoveText.content(field, cell));
    if (field.status() == Status.LOST && marks.evidence().containsKey(cell)) {
      return TEXTS.get("cell.named", name);
    }
    OptionalInt percent = field.isOpen(cell) ? OptionalInt.empty() : marks.percent(cell);
    return percent.isEmpty() ? name : TEXTS.get("cell.odds", name, percent.getAsInt());
  }

  /** Opens the cell under the cursor, or chords if it is a number. */
  public void openAtCursor() {
    playAtCursor(field.isOpen(cursor) ? Action.CHORD : Action.OPEN);
  }

  /** Does what a right click does to the cell under the cursor. */
  public void flagAtCursor() {
    boolean questionMarks = host.preferences().flag(OptionKeys.QUESTION_MARKS);
    playAtCursor(ClickDecoder.marking(field.cover(cursor), questionMarks));
  }

  public void playAtCursor(Action action) {
    moveCursor(cursor);
    playOrExplain(action, cursor);
  }

  /** Plays like {@link #play}, but says why nothing happened, as no pushed cells show it. */
  public boolean playOrExplain(Action action, int cell) {
    boolean played = play(new ClickDecoder.Click(action, cell, false));
    if (!played && acceptsMoves()) {
      host.say(MoveText.whyNot(field, CellMove.of(action, field.size(), cell).toString()));
    }
    return played;
  }

  /** Plays a click, and returns whether it made a move. One that does not is noted as wasted. */
  boolean play(ClickDecoder.Click click) {
    if (!acceptsMoves()) {
      return false;
    }
    if (!field.allows(click.action(), click.cell())) {
      if (field.hasBegun()) {
        host.note(OptionKeys.WASTED_CLICK);
      }
      return false;
    }
    if (click.leftChord()) {
      host.note(OptionKeys.LEFT_CHORD_USED);
    }
    host.submit(CellMove.of(click.action(), field.size(), click.cell()).toString());
    return true;
  }

  /** Returns the mines left, in as many digits as the total needs and no fewer than three. */
  public String minesCounter() {
    return counter(field.minesLeft(), Math.max(3, FieldText.digits(field.mines())));
  }

  /** Returns the seconds played, or dashes during play if the player has hidden the clock. */
  public String timeCounter() {
    if (host.hidesClock() && !field.status().isEnded()) {
      return "---";
    }
    return counter(host.tally().elapsed().toSeconds(), 3);
  }

  private static String counter(long value, int digits) {
    return String.format(Locale.ROOT, "%0" + digits + "d", value);
  }
}
