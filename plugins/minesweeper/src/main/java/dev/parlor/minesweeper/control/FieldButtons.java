package dev.parlor.minesweeper.control;

import static dev.parlor.minesweeper.control.FieldController.TEXTS;

import dev.parlor.api.Options;
import dev.parlor.api.view.MatchHost;
import dev.parlor.minesweeper.rules.ClickDecoder;
import dev.parlor.minesweeper.rules.ClickDecoder.Button;
import dev.parlor.minesweeper.rules.Field;
import dev.parlor.minesweeper.rules.OptionKeys;
import dev.parlor.minesweeper.rules.Size;
import java.util.Arrays;

/** The mouse's buttons on the field, with the player's choice of swapped buttons and flag mode. */
public final class FieldButtons {
  private final MatchHost host;
  private final FieldController controller;
  private final ClickDecoder decoder = new ClickDecoder();
  private int pointer = Size.NOWHERE;
  private boolean flagMode;

  /** Decided at the first press, so that each release matches its press. */
  private boolean swapped;

  public FieldButtons(MatchHost host, FieldController controller) {
    this.host = host;
    this.controller = controller;
  }

  public boolean isFlagMode() {
    return flagMode;
  }

  /** In flag mode the main button flags a hidden cell and chords on a number. */
  public void toggleFlagMode() {
    flagMode = !flagMode;
    host.say(TEXTS.get(flagMode ? "flagMode.on" : "flagMode.off"));
  }

  /** Returns the cell under the pointer, or {@link Size#NOWHERE}. */
  public int pointer() {
    return pointer;
  }

  public void moveTo(int cell) {
    pointer = cell;
  }

  /** Takes a button going down over the cell that the pointer was last moved to. */
  public void press(Button button, boolean shift) {
    if (!controller.acceptsMoves()) {
      return;
    }
    Field field = controller.field();
    if (Arrays.stream(Button.values()).noneMatch(decoder::isDown)) {
      Options preferences = host.preferences();
      // There is nothing to flag until a cell is open, so the first click opens in any mode.
      boolean flags =
          flagMode && field.hasBegun() && pointer != Size.NOWHERE && !field.isOpen(pointer);
      swapped = preferences.flag(OptionKeys.SWAP_BUTTONS) != flags;
      decoder.setLeftChords(flagMode || preferences.flag(OptionKeys.LEFT_CHORD));
      decoder.setQuestionMarks(preferences.flag(OptionKeys.QUESTION_MARKS));
    }
    controller.parkCursor(Size.NOWHERE);
    decoder.press(meaning(button), shift, field, pointer).ifPresent(this::play);
  }

  public void release(Button button) {
    decoder.release(meaning(button), controller.field(), pointer).ifPresent(this::play);
  }

  private Button meaning(Button button) {
    if (!swapped || button == Button.MIDDLE) {
      return button;
    }
    return button == Button.LEFT ? Button.RIGHT : Button.LEFT;
  }

  private void play(ClickDecoder.Click click) {
    controller.parkCursor(click.cell());
    controller.play(click);
  }

  /** Forgets the buttons, when their release will not be seen. */
  public void reset() {
    decoder.reset();
  }

  /** Returns whether a release would open something. */
  public boolean isPushing() {
    return decoder.isPushing() && pointer != Size.NOWHERE;
  }

  public boolean isPushed(int cell) {
    return decoder.pushes(controller.field(), pointer, cell);
  }
}
