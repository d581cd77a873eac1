package dev.parlor.patience.kit.solver;

import dev.parlor.api.CardGame;
import dev.parlor.api.Imported;
import dev.parlor.api.Option;
import dev.parlor.api.Options;
import dev.parlor.api.Preset;
import dev.parlor.api.Rng;
import dev.parlor.api.Source;
import dev.parlor.api.Status;
import dev.parlor.api.cards.Decks;
import dev.parlor.api.table.Table;
import dev.parlor.patience.kit.Patience;
import dev.parlor.patience.kit.rules.Rules;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.function.UnaryOperator;

/** A game of the pack under one set of options, for the solver's tests and benchmarks. */
record SolvedGame(String name, Patience game, Options options) {
  private static final List<SolvedGame> PACK = load();

  private static List<SolvedGame> load() {
    List<SolvedGame> games = new ArrayList<>();
    for (CardGame<?> game : ServiceLoader.load(CardGame.class)) {
      if (game instanceof Patience patience) {
        games.add(new SolvedGame(game.info().id(), patience, game.info().defaults()));
      }
    }
    return List.copyOf(games);
  }

  /** Returns every game with its default options. */
  static List<SolvedGame> pack() {
    return PACK;
  }

  /** Finds a game by its id, which options may follow, as in {@code spider:suits=4}. */
  static SolvedGame named(String name) {
    String[] parts = name.split("[:=]", -1);
    SolvedGame found = PACK.stream().filter(g -> g.name.equals(parts[0])).findFirst().orElseThrow();
    for (int i = 1; i < parts.length; i += 2) {
      found = found.with(parts[i], parts[i + 1]);
    }
    return found;
  }

  /** Returns the games that {@code -Dbench.games} lists between commas, or else the given ones. */
  static List<String> chosen(List<String> usual) {
    String given = System.getProperty("bench.games");
    return given == null ? usual : List.of(given.split(",", -1));
  }

  SolvedGame with(String option, String value) {
    return new SolvedGame(
        name + ":" + option + "=" + value, game, options.with(Map.of(option, value)));
  }

  /** Returns the game under each other value of each option that changes its rules. */
  List<SolvedGame> variants() {
    List<SolvedGame> variants = new ArrayList<>();
    for (Option option : game.info().options()) {
      for (String value : valuesOf(option)) {
        SolvedGame variant = with(option.key(), value);
        if (!variant.rules().equals(rules())) {
          variants.add(variant);
        }
      }
    }
    return variants;
  }

  private static List<String> valuesOf(Option option) {
    if (option.isNumber()) {
      return List.of(String.valueOf(option.min()), String.valueOf(option.max()));
    }
    return option.isFlag() ? List.of("true", "false") : List.copyOf(option.choices().keySet());
  }

  /** Returns the game under the rules of PySolFC. */
  SolvedGame asInPysol() {
    for (Preset preset : game.info().presets()) {
      if (preset.id().equals("pysol")) {
        return new SolvedGame(name, game, options.with(preset.values()));
      }
    }
    return this;
  }

  /** Returns a game that is not in the pack, with some words changed. */
  SolvedGame changed(String newName, UnaryOperator<Rules> change) {
    Patience other = Patience.of(change.apply(rules()));
    return new SolvedGame(newName, other, other.info().defaults());
  }

  Rules rules() {
    return game.rules(options);
  }

  Solver solver() {
    return new Solver(game, rules());
  }

  Table shuffled(Rng rng) {
    return game.dealt(game.start(options), Decks.format(Decks.shuffled(rules().deck(), rng)));
  }

  Table numbered(String number) {
    Imported deal =
        game.formats().stream()
            .flatMap(format -> format.read(Source.of(number), options).stream())
            .findFirst()
            .orElseThrow();
    return game.dealt(game.start(options.with(deal.options())), deal.deal());
  }

  Table after(Table table, String move) {
    return game.play(table, move)
        .orElseThrow(() -> new AssertionError(name + " refuses " + move + "\n" + game.text(table)));
  }

  /** Plays a line by the rules, checks that it wins with no repeat, and returns every position. */
  List<Table> replay(Table start, List<String> line) {
    List<Table> tables = new ArrayList<>(List.of(start));
    Set<Object> seen = new HashSet<>(Set.of(game.key(start)));
    for (String move : line) {
      Table next = after(tables.get(tables.size() - 1), move);
      if (!seen.add(game.key(next))) {
        throw new AssertionError(name + " repeats a position at " + tables.size() + " of " + line);
      }
      tables.add(next);
    }
    if (game.status(tables.get(line.size())) != Status.WON) {
      throw new AssertionError(name + " is not won by " + line + "\n" + game.text(start));
    }
    return tables;
  }

  @Override
  public String toString() {
    return name;
  }
}
