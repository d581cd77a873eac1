package dev.parlor.minesweeper.view;

import dev.parlor.minesweeper.coach.Evidence;
import dev.parlor.minesweeper.engine.Odds;
import dev.parlor.minesweeper.rules.ClickDecoder;
import dev.parlor.minesweeper.rules.Field;
import dev.parlor.minesweeper.rules.FieldText;
import dev.parlor.minesweeper.rules.Size;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the view shows: the field, and the cursor, hint and odds, which undo does not affect. */
final class FieldDisplay {
  final ClickDecoder mouse = new ClickDecoder();
  Field field;
  int cursor;
  boolean cursorShown = true;

  /** The cell under the pointer while a button is down. */
  int pointer = Size.NOWHERE;

  Map<Integer, Evidence> evidence = Map.of();
  Odds.@Nullable Exact odds;
  String typed = "";
  long seconds;

  FieldDisplay(Field field) {
    this.field = field;
  }

  boolean isPushed(int cell) {
    return mouse.pushes(field, pointer, cell);
  }

  boolean isCursor(int cell) {
    return cursorShown && cell == cursor;
  }

  Face face() {
    return switch (field.status()) {
      case WON -> Face.COOL;
      case LOST -> Face.DEAD;
      default -> mouse.isPushing() && pointer != Size.NOWHERE ? Face.TENSE : Face.HAPPY;
    };
  }

  /** Returns the mines left, in as many digits as the total needs and no fewer than three. */
  String minesCounter() {
    return counter(field.minesLeft(), Math.max(3, FieldText.digits(field.mines())));
  }

  String timeCounter() {
    return counter(seconds, 3);
  }

  private static String counter(long value, int digits) {
    return String.format(Locale.ROOT, "%0" + digits + "d", value);
  }
}
