package dev.parlor.minesweeper.grid;

import dev.parlor.api.KeyLayouts;
import dev.parlor.api.grid.KeyPress;
import dev.parlor.api.view.MatchHost;
import dev.parlor.minesweeper.control.FieldButtons;
import dev.parlor.minesweeper.control.FieldController;
import dev.parlor.minesweeper.rules.Action;
import dev.parlor.minesweeper.rules.Cover;
import dev.parlor.minesweeper.rules.Size;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The keys of the text board, and the line on which a cell or a whole move is typed.
 *
 * <p>F flags at once, but may also be the start of "flag 3 5" or "f 3 5". If what follows shows
 * that it was, the flag is taken back and the line goes on, so that no mine is opened by mistake.
 */
final class BoardKeys {
  private static final int LONGEST_LINE = 20;

  private final MatchHost host;
  private final FieldController controller;
  private final FieldButtons buttons;
  private String line = "";

  /** The cover that the cell under the cursor had, if the last key was an F that changed it. */
  private @Nullable Cover beforeFlag;

  BoardKeys(MatchHost host, FieldController controller, FieldButtons buttons) {
    this.host = host;
    this.controller = controller;
    this.buttons = buttons;
  }

  String line() {
    return line;
  }

  /** Handles a key, and returns whether it had a use. */
  boolean press(KeyPress key, int pageRows) {
    Cover flagged = beforeFlag;
    beforeFlag = null;
    int step = key.hasShift() ? FieldController.LONG_STEP : 1;
    return switch (key.code()) {
      case LEFT -> walk(-step, 0);
      case RIGHT -> walk(step, 0);
      case UP -> walk(0, -step);
      case DOWN -> walk(0, step);
      case HOME -> walk(-Size.LONGEST_SIDE, 0);
      case END -> walk(Size.LONGEST_SIDE, 0);
      case PAGE_UP -> walk(0, -pageRows);
      case PAGE_DOWN -> walk(0, pageRows);
      case ESCAPE -> !line.isEmpty() && type("");
      case BACKSPACE -> !line.isEmpty() && type(line.substring(0, line.length() - 1));
      case ENTER -> controller.acceptsMoves() && confirm(key);
      case CHARACTER -> character(key, flagged);
      default -> false;
    };
  }

  private boolean walk(int dx, int dy) {
    line = "";
    controller.walk(dx, dy);
    return true;
  }

  private boolean confirm(KeyPress key) {
    String move = line.strip().replaceAll(" +", " ");
    line = "";
    if (move.isEmpty() && key.hasShift()) {
      controller.flagAtCursor();
    } else if (move.isEmpty()) {
      controller.openAtCursor();
    } else {
      // A word alone, such as "c", is about the cell under the cursor.
      String cursor = controller.field().size().name(controller.cursor());
      host.submit(move.matches("[a-z]+") ? move + " " + cursor : move);
    }
    return true;
  }

  private boolean character(KeyPress key, @Nullable Cover flagged) {
    char typed = KeyLayouts.latin(key.character());
    if (typed == '%' && !controller.field().status().isEnded()) {
      controller.marks().toggleOdds(controller.field());
      return true;
    }
    if (!controller.acceptsMoves()) {
      return false;
    }
    if (flagged != null && (typed == 'l' || typed == ' ')) {
      restore(flagged);
      return type("f" + typed);
    }
    if (KeyLayouts.digit(typed) >= 0) {
      return type(line + KeyLayouts.digit(typed));
    }
    switch (typed) {
      case ' ' -> {
        return line.isEmpty() ? confirm(key) : type(line + " ");
      }
      case ',' -> type(line + typed);
      case 'f' -> flag();
      case '?' -> controller.playAtCursor(Action.MARK);
      case '!' -> buttons.toggleFlagMode();
      default -> {
        String word = line + typed;
        return Arrays.stream(Action.values()).anyMatch(action -> action.word().startsWith(word))
            ? type(word)
            : !line.isEmpty();
      }
    }
    return true;
  }

  private void flag() {
    String cell = line.strip().replaceAll(" +", " ");
    line = "";
    if (!cell.isEmpty()) {
      host.submit(Action.FLAG.word() + " " + cell);
      return;
    }
    beforeFlag = controller.field().cover(controller.cursor());
    controller.flagAtCursor();
  }

  private void restore(Cover cover) {
    Cover now = controller.field().cover(controller.cursor());
    if (now != cover) {
      Cover toggled = cover == Cover.HIDDEN ? now : cover;
      controller.playAtCursor(toggled == Cover.FLAG ? Action.FLAG : Action.MARK);
    }
  }

  private boolean type(String text) {
    line = text.substring(0, Math.min(text.length(), LONGEST_LINE));
    controller.jump(line);
    return true;
  }
}
