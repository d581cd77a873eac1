package dev.parlor.minesweeper.view;

import dev.parlor.api.Status;
import dev.parlor.api.view.Host;
import dev.parlor.minesweeper.rules.Action;
import dev.parlor.minesweeper.rules.CellMove;
import dev.parlor.minesweeper.rules.ClickDecoder;
import dev.parlor.minesweeper.rules.Field;
import dev.parlor.minesweeper.rules.MoveText;
import dev.parlor.minesweeper.rules.OptionKeys;

/** Hands the player's clicks and key presses to the host: each is a move, or is noted as wasted. */
record ClickSubmitter(Host host, FieldDisplay display) {
  boolean acceptsMoves() {
    return host.isLive() && display.field.status() == Status.PLAYING;
  }

  /** Plays a click, and returns whether it made a move. One that does not is silent. */
  boolean play(ClickDecoder.Click click) {
    if (!acceptsMoves()) {
      return false;
    }
    Field field = display.field;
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

  /** Plays like {@link #play}, but says why nothing happened, as no pushed cells show it. */
  boolean playOrExplain(Action action, int cell) {
    boolean played = play(new ClickDecoder.Click(action, cell, false));
    if (!played && acceptsMoves()) {
      String move = CellMove.of(action, display.field.size(), cell).toString();
      host.say(MoveText.whyNot(display.field, move));
    }
    return played;
  }
}
