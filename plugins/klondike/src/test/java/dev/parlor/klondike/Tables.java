package dev.parlor.klondike;

import dev.parlor.api.Coach;
import dev.parlor.api.History;
import dev.parlor.api.Options;
import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.api.Step;
import dev.parlor.api.cards.Cards;
import dev.parlor.api.cards.Decks;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Table;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Tables for tests: dealt from a seed, or written as text. */
final class Tables {
  static final Klondike GAME = new Klondike();

  /** Settings that between them take every path through the rules of the stock. */
  static final List<String> RULE_SETS =
      List.of(
          "draw=3", "draw=1", "draw=3 scoring=vegas", "draw=1 scoring=vegas", "draw=1 passes=3");

  private Tables() {}

  /** Reads settings such as {@code draw=1 scoring=vegas}. */
  static Options options(String settings) {
    Options options = GAME.info().defaults();
    for (String setting : settings.split(" ")) {
      if (!setting.isEmpty()) {
        options = options.with(setting.split("=")[0], setting.split("=")[1]);
      }
    }
    return options;
  }

  static Table dealt(String settings, int[] deck) {
    return GAME.dealt(GAME.start(options(settings)), Decks.format(deck));
  }

  static Table shuffled(String settings, long seed) {
    return dealt(settings, Decks.shuffled(Decks.standard(), Rng.of(seed)));
  }

  /**
   * Reads piles such as {@code t1 4C 9D | KS QH}: from the bottom up, with the face-down cards
   * before a bar. A foundation is given by its top card, and the stock in the order of drawing.
   */
  static Table of(String settings, String... piles) {
    Table table = GAME.start(options(settings)).withDealDue(false);
    for (String line : piles) {
      Pile pile = table.pile(line.split(" ")[0]);
      String listed = line.substring(pile.name().length());
      int[] cards = Decks.parse(listed.replace('|', ' '));
      int down = Decks.parse(listed.substring(0, Math.max(0, listed.indexOf('|')))).length;
      if (pile.role() == Role.FOUNDATION) {
        int ace = cards[0] - Cards.rank(cards[0]) + 1;
        pile = pile.withCards(0, IntStream.rangeClosed(ace, cards[0]).toArray());
      } else if (pile.role() == Role.STOCK) {
        int size = cards.length;
        pile =
            pile.withCards(
                size, IntStream.rangeClosed(1, size).map(i -> cards[size - i]).toArray());
      } else {
        pile = pile.withCards(down, cards);
      }
      table = table.with(pile);
    }
    return table;
  }

  /** Returns the table as it is once the player has been through the stock. */
  static Table inSecondPass(Table table) {
    return table.withCounter(StockRules.REDEALS, 1);
  }

  /** Plays moves that are separated by spaces, all of which must be legal. */
  static Table play(Table table, String moves) {
    for (String move : moves.split(" ")) {
      table = GAME.play(table, move).orElseThrow(() -> new AssertionError("Refused: " + move));
    }
    return table;
  }

  static Coach<Table> coach() {
    return GAME.coach().orElseThrow();
  }

  static History<Table> then(History<Table> history, String move) {
    return history.then(Step.move(move), play(history.current(), move));
  }

  /** Follows hints until there is none, which must be within 600. */
  static History<Table> followHints(History<Table> history) {
    Coach<Table> coach = coach();
    for (int hints = 0; hints < 600; hints++) {
      Optional<String> move = coach.hint(history, Progress.NONE).move();
      if (move.isEmpty()) {
        return history;
      }
      history = then(history, move.get());
    }
    throw new AssertionError("The hints never end:\n" + GAME.text(history.current()));
  }

  static History<Table> playAtRandom(Table start, int moves, Rng rng) {
    History<Table> history = History.of(start);
    for (int i = 0; i < moves && !GAME.moves(history.current()).isEmpty(); i++) {
      List<String> legal = GAME.moves(history.current());
      history = then(history, legal.get(rng.nextInt(legal.size())));
    }
    return history;
  }
}
