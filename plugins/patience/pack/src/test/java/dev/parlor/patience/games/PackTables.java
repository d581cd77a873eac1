package dev.parlor.patience.games;

import dev.parlor.api.CardGame;
import dev.parlor.api.Imported;
import dev.parlor.api.Options;
import dev.parlor.api.Rng;
import dev.parlor.api.Source;
import dev.parlor.api.Status;
import dev.parlor.api.cards.Cards;
import dev.parlor.api.cards.Decks;
import dev.parlor.api.table.Move;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Table;
import dev.parlor.patience.kit.Patience;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The pack's games, and their tables as text that a player could read. */
final class PackTables {
  private static final Map<String, Patience> GAMES = new LinkedHashMap<>();

  static {
    for (CardGame<?> game : ServiceLoader.load(CardGame.class)) {
      GAMES.put(game.info().id(), (Patience) game);
    }
  }

  final Patience game;
  final Options options;

  /** Takes an id and perhaps options, as in "spider suits=4". Deals are pure shuffles. */
  PackTables(String setup) {
    String[] words = setup.split(" ", -1);
    game = GAMES.get(words[0]);
    Options set = game.info().defaults();
    for (int i = 1; i < words.length; i++) {
      set = set.with(words[i].split("=", -1)[0], words[i].split("=", -1)[1]);
    }
    options = set;
  }

  static List<String> ids() {
    return List.copyOf(GAMES.keySet());
  }

  /** Reads a text as the shell does: in a format, or else as a plain deal. */
  Imported read(String text) {
    return game.formats().stream()
        .flatMap(format -> format.read(Source.of(text), options).stream())
        .findFirst()
        .orElseGet(() -> Imported.of(game.plainDeal(text, options)));
  }

  Table open(String text) {
    Imported deal = read(text);
    return game.dealt(game.start(options.with(deal.options())), deal.deal());
  }

  /**
   * Sets some piles of a deal, and empties the rest: "t1=2C 3C|9H 8S; c1=KD". A bar ends the hidden
   * cards.
   */
  Table table(String piles) {
    Table table = game.sampleDeal(options);
    for (Pile pile : table.piles()) {
      table = table.with(pile.withCards(0));
    }
    for (String part : piles.split(";", -1)) {
      String[] sides = part.strip().split("=", -1);
      int down = Decks.parse(sides[1].substring(0, Math.max(0, sides[1].indexOf('|')))).length;
      table =
          table.with(table.pile(sides[0]).withCards(down, Decks.parse(sides[1].replace('|', ' '))));
    }
    return table;
  }

  Table after(Table from, String... moves) {
    Table table = from;
    for (String move : moves) {
      Table before = table;
      table =
          game.play(before, move).orElseThrow(() -> new AssertionError(game.whyNot(before, move)));
    }
    return table;
  }

  /** Makes up to so many random moves, and stops short of a shuffled redeal or the end. */
  Table wandered(Table from, int moves, Rng rng) {
    Table table = from;
    for (int i = 0; i < moves && !game.legalMoves(table).isEmpty(); i++) {
      List<Move> legal = game.legalMoves(table);
      Move move =
          legal.stream()
              .filter(any -> any.target().orElseThrow().role() == Role.FOUNDATION)
              .findFirst()
              .orElse(legal.get(rng.nextInt(legal.size())));
      Table next = game.after(table, move);
      table = game.status(next) == Status.PLAYING ? next : table;
    }
    return table;
  }

  static String names(Pile pile) {
    return names(pile.cards());
  }

  static String names(IntStream cards) {
    return cards
        .mapToObj(card -> card < 0 ? "-" : Cards.rankIndex(card) + Cards.suit(card).letter())
        .collect(Collectors.joining(" "));
  }
}
