package dev.parlor.tricks;

import dev.parlor.api.Options;
import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.api.cards.Decks;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableGame;
import dev.parlor.tricks.search.CardOrder;
import java.util.stream.IntStream;

/** Sets up and plays tables for the tests of both games. */
public final class Tables {
  private Tables() {}

  /** Returns the start of a match with options such as {@code jack=true}. */
  public static Table start(TableGame game, String... settings) {
    Options options = game.info().defaults();
    for (String setting : settings) {
      options = options.with(setting.split("=", -1)[0], setting.split("=", -1)[1]);
    }
    return game.start(options);
  }

  /** Deals from a seed. */
  public static Table dealt(TableGame game, Table table, long seed) {
    return game.dealt(table, game.deal(table, Rng.of(seed), Progress.NONE));
  }

  /** Plays moves, all of which must be legal. */
  public static Table after(TableGame game, Table from, String... moves) {
    Table table = from;
    for (String move : moves) {
      Table before = table;
      table =
          game.play(table, move)
              .orElseThrow(() -> new AssertionError(move + ": " + game.whyNot(before, move)));
    }
    return table;
  }

  /**
   * Lets the computer player of the match's level move for every seat, until the deal is scored.
   */
  public static Table scored(TableGame game, Table from) {
    Table table = from;
    while (!MatchState.of(table).isScored()) {
      table = after(game, table, game.automaticMove(table, Rng.of(0)));
    }
    return table;
  }

  /** Returns a set of cards by their names. */
  public static long cards(String names) {
    return names.isBlank() ? 0 : CardOrder.ACES.set(IntStream.of(Decks.parse(names)));
  }

  /** Returns what a show button shows. */
  public static Table shown(TableGame game, Table table, String word) {
    return game.showButtons(table).stream()
        .filter(button -> button.word().equals(word))
        .findFirst()
        .orElseThrow()
        .content(Progress.NONE);
  }
}
