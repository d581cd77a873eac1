package dev.parlor.app.window.view;

import dev.parlor.api.CardGame;
import dev.parlor.api.Options;
import dev.parlor.app.window.widgets.Page;

/** A page with a game's board on it. */
public interface GamePage extends Page {
  GuardedView<?> board();

  CardGame<?> game();

  /** Returns the options of the match on the board. */
  Options options();
}
