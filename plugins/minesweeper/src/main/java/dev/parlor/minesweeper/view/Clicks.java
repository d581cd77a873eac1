package dev.parlor.minesweeper.view;

import dev.parlor.api.Status;
import dev.parlor.api.view.Host;
import dev.parlor.minesweeper.rules.Action;
import dev.parlor.minesweeper.rules.CellMove;
import dev.parlor.minesweeper.rules.Field;
import dev.parlor.minesweeper.rules.Keys;
import dev.parlor.minesweeper.rules.Mouse;
import dev.parlor.minesweeper.rules.Wording;

/** Hands the player's clicks and key presses to the host: each is a move, or is noted as wasted. */
record Clicks(Host host, Scene scene) {
  boolean areTaken() {
    return host.isLive() && scene.field.status() == Status.PLAYING;
  }

  /** Plays a click, and returns whether it made a move. One that does not is silent. */
  boolean play(Mouse.Click click) {
    if (!areTaken()) {
      return false;
    }
    Field field = scene.field;
    if (!field.allows(click.action(), click.cell())) {
      if (field.hasBegun()) {
        host.note(Keys.WASTED_CLICK);
      }
      return false;
    }
    if (click.leftChord()) {
      host.note(Keys.LEFT_CHORD_USED);
    }
    host.submit(CellMove.of(click.action(), field.size(), click.cell()).toString());
    return true;
  }

  /** Plays like {@link #play}, but says why nothing happened, as no pushed cells show it. */
  boolean playOrExplain(Action action, int cell) {
    boolean played = play(new Mouse.Click(action, cell, false));
    if (!played && areTaken()) {
      String move = CellMove.of(action, scene.field.size(), cell).toString();
      host.say(Wording.whyNot(scene.field, move));
    }
    return played;
  }
}
