package dev.parlor.racing.view;

import dev.parlor.api.cards.Suit;

/** What a player can ask of the view, by key, button or click. */
interface RaceActions {
  /** Draws a card, or goes on to the next race. */
  void step();

  void toggleRun();

  void setSpeed(RaceSpeed speed);

  void shiftSpeed(int steps);

  void toggleDiscards();

  void toggleLarge();

  /** Backs a horse, or at a race night bets on it. */
  void pick(Suit horse);

  void moveSelector(int steps);

  /** Picks the horse that the selector is on, or steps if it is on none. */
  void pickSelected();

  void cancel();
}
