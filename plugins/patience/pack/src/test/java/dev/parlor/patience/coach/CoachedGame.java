package dev.parlor.patience.coach;

import dev.parlor.api.CardGame;
import dev.parlor.api.Coach;
import dev.parlor.api.Hint;
import dev.parlor.api.History;
import dev.parlor.api.Options;
import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.api.Status;
import dev.parlor.api.Step;
import dev.parlor.api.cards.Cards;
import dev.parlor.api.table.Table;
import dev.parlor.patience.kit.Patience;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.function.Function;

/** A game of the pack with some options, and ways to deal and play it for tests and benchmarks. */
record CoachedGame(Patience game, Options options, String name) {
  private static final int MOST_MOVES = 2000;

  /** Returns every game of the pack with its default options, by id. */
  static List<CoachedGame> all() {
    return ServiceLoader.load(CardGame.class).stream()
        .map(provider -> (Patience) provider.get())
        .sorted(Comparator.comparing(game -> game.info().id()))
        .map(game -> new CoachedGame(game, game.info().defaults(), game.info().name()))
        .toList();
  }

  /** Reads an id and then options, such as {@code spider suits=2}. */
  static CoachedGame of(String setup) {
    String[] words = setup.split(" ", -1);
    CoachedGame found =
        all().stream().filter(game -> game.id().equals(words[0])).findFirst().orElseThrow();
    for (int i = 1; i < words.length; i++) {
      String[] pair = words[i].split("=", 2);
      found = found.with(pair[0], pair[1]);
    }
    return found;
  }

  String id() {
    return game.info().id();
  }

  CoachedGame with(String key, String value) {
    return new CoachedGame(game, options.with(key, value), name);
  }

  CoachedGame named(String other) {
    return new CoachedGame(game, options, other);
  }

  Coach<Table> coach() {
    return game.coach().orElseThrow();
  }

  String deal(long seed) {
    return game.deal(game.start(options), Rng.of(seed), Progress.NONE);
  }

  History<Table> dealt(long seed) {
    return dealt(deal(seed));
  }

  History<Table> dealt(String deal) {
    Table start = game.start(options);
    return History.of(start).then(Step.deal(deal), game.dealt(start, deal));
  }

  /** Reads piles such as {@code t1 4C | KS QH}: bottom first, with face-down cards before a bar. */
  Table position(String... piles) {
    Table table = game.start(options).withDealDue(false);
    for (String pile : piles) {
      List<String> words = List.of(pile.split(" ", -1));
      int[] cards =
          words.stream().skip(1).filter(word -> !word.equals("|")).mapToInt(Cards::parse).toArray();
      table =
          table.with(
              words.get(0), empty -> empty.withCards(Math.max(0, words.indexOf("|") - 1), cards));
    }
    return table;
  }

  /** Plays a legal move, and any shuffled redeal that it asks for. */
  History<Table> then(History<Table> history, String move) {
    Table table =
        game.play(history.current(), move)
            .orElseThrow(() -> new AssertionError(id() + " refuses " + move));
    History<Table> longer = history.then(Step.move(move), table);
    if (!table.isDealDue()) {
      return longer;
    }
    String deal = game.deal(table, Rng.of(longer.steps().size()), Progress.NONE);
    return longer.then(Step.deal(deal), game.dealt(table, deal));
  }

  /** Makes up to so many random moves. */
  History<Table> atRandom(History<Table> start, int moves, Rng rng) {
    History<Table> history = start;
    for (int i = 0; i < moves && !game.moves(history.current()).isEmpty(); i++) {
      List<String> legal = game.moves(history.current());
      history = then(history, legal.get(rng.nextInt(legal.size())));
    }
    return history;
  }

  /** Follows hints until the game ends or they give no move. */
  History<Table> follow(History<Table> start, Function<History<Table>, Hint> hints) {
    History<Table> history = start;
    while (game.status(history.current()) == Status.PLAYING) {
      Optional<String> move = hints.apply(history).move();
      if (move.isEmpty()) {
        break;
      }
      if (history.steps().size() > MOST_MOVES) {
        throw new AssertionError("The hints never end in " + id() + ": " + history.steps().get(0));
      }
      history = then(history, move.get());
    }
    return history;
  }

  boolean isWon(History<Table> history) {
    return game.status(history.current()) == Status.WON;
  }

  @Override
  public String toString() {
    return id() + " " + options;
  }
}
