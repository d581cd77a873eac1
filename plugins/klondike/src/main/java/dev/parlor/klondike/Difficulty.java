package dev.parlor.klondike;

import dev.parlor.klondike.hints.CasualPlayer;

/** The grade of a deal that can be won: how many of twenty tries a {@link CasualPlayer} wins. */
enum Difficulty {
  EASY(6, 20),
  MEDIUM(1, 5),
  HARD(0, 0);

  private static final int TRIES = 20;

  private final int fewestWins;
  private final int mostWins;

  Difficulty(int fewestWins, int mostWins) {
    this.fewestWins = fewestWins;
    this.mostWins = mostWins;
  }

  boolean fits(int[] deck, StockRules rules) {
    int enough = mostWins == TRIES ? fewestWins : mostWins + 1;
    int wins = CasualPlayer.wins(deck, rules.draw(), rules.redeals(), TRIES, enough);
    return wins >= fewestWins && wins <= mostWins;
  }
}
