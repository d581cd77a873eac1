package dev.parlor.app.ui.board;

import dev.parlor.api.CardGame;
import dev.parlor.api.Options;
import dev.parlor.app.ui.kit.Page;

/** A page with a game's board on it. */
public interface GamePage extends Page {
  Board<?> board();

  CardGame<?> game();

  /** Returns the options of the match on the board. */
  Options options();
}
