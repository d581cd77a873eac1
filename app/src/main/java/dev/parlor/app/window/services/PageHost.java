package dev.parlor.app.window.services;

import dev.parlor.api.CardGame;
import dev.parlor.app.match.Replay;
import dev.parlor.app.play.MatchController;
import dev.parlor.app.window.widgets.BusyStrip;
import dev.parlor.app.window.widgets.DialogOwner;
import dev.parlor.app.window.widgets.MenuCommand;
import dev.parlor.app.window.widgets.Page;

/** The window as its pages see it. Call it on the event thread. */
public interface PageHost extends DialogOwner {
  AppServices services();

  MatchLauncher launcher();

  /** Returns the strip on which the window shows slow work, one piece at a time. */
  BusyStrip busy();

  /** Returns whether a command can be used now. */
  boolean offers(MenuCommand command);

  /** Shows the lobby if the window opened for a match that never came. */
  void showLobbyIfEmpty();

  /** Does what a menu item does, if it can be used now. */
  void run(MenuCommand command);

  /** Brings the menus up to date with what the page offers. */
  void refreshCommands();

  /** Has every page take up a changed theme or changed preferences. */
  void restyle();

  /** Replaces every page with a table for a match. */
  void showMatch(MatchController<?> controller);

  /** Covers the page with a viewer for a recorded match. */
  <S> void showReplay(Replay<S> replay);

  /** Replaces every page with an error panel. */
  void showFailure(CardGame<?> game, Throwable failure);

  /** Shows a page over the present one, which waits. */
  void pushPage(Page page);

  /** Closes the top page, and shows the one that it covered. */
  void popPage();

  /** Explains a refusal in a dialog. Anything else is a fault, and also goes to the log. */
  void showError(Throwable failure);
}
