package dev.parlor.api.table;

import dev.parlor.api.InputException;
import dev.parlor.api.cards.Cards;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;

/**
 * The cards that a button takes: lists the possible choices, and reads a typed one.
 *
 * @param objection gives the game's reason against a choice of the right size, if it has one
 */
record CardChoice(String pile, int fewest, int most, Function<int[], Optional<String>> objection) {
  /** More choices than this can still be played, but are not listed. */
  private static final int MOST_LISTED = 5000;

  /** Keeps the listing quick when a large hand has few legal choices. */
  private static final int MOST_TRIED = 100_000;

  CardChoice {
    if (fewest < 0 || most < Math.max(1, fewest)) {
      throw new IllegalArgumentException(
          "A button cannot take " + fewest + " to " + most + " cards");
    }
  }

  /** The cards that may be chosen, sorted. The computer may also choose face-down cards. */
  private int[] available(TableGame game, Table table) {
    Pile source = table.pile(pile);
    return source
        .cards()
        .skip(game.isComputersTurn(table) ? 0 : source.faceDown())
        .sorted()
        .toArray();
  }

  /** Returns the legal choices, smallest first. */
  List<int[]> all(TableGame game, Table table) {
    int[] cards = available(game, table);
    List<int[]> tried = new ArrayList<>();
    for (int size = fewest; size <= Math.min(most, cards.length); size++) {
      collect(cards, 0, new int[size], 0, tried);
    }
    return tried.stream()
        .filter(choice -> objection.apply(choice).isEmpty())
        .limit(MOST_LISTED)
        .toList();
  }

  private static void collect(int[] cards, int from, int[] choice, int filled, List<int[]> found) {
    if (filled == choice.length) {
      found.add(choice.clone());
      return;
    }
    int last = cards.length - (choice.length - filled);
    for (int i = from; i <= last && found.size() < MOST_TRIED; i++) {
      // With two decks, either copy of a card gives the same choice.
      if (i == from || cards[i] != cards[i - 1]) {
        choice[filled] = cards[i];
        collect(cards, i + 1, choice, filled + 1, found);
      }
    }
  }

  /** Returns the cards that some words name, sorted. A word that names none is left out. */
  static int[] read(List<String> words) {
    return words.stream().flatMapToInt(word -> Notation.readCard(word).stream()).sorted().toArray();
  }

  /** Returns why some typed cards cannot be given to a button, or nothing if they can. */
  Optional<String> refusal(TableGame game, Table table, Button button, List<String> words) {
    int[] available = available(game, table);
    List<Integer> left = new ArrayList<>(Arrays.stream(available).boxed().toList());
    for (String word : words) {
      OptionalInt named = Notation.readCard(word);
      if (named.isEmpty()) {
        return Optional.of(Table.TEXTS.get("why.card", InputException.quote(word)));
      }
      Integer card = named.getAsInt();
      if (!left.remove(card)) {
        String key = Arrays.binarySearch(available, card) >= 0 ? "why.twice" : "why.absent";
        return Optional.of(Table.TEXTS.get(key, Cards.name(card), table.pile(pile).label()));
      }
    }
    if (words.size() < fewest || words.size() > most) {
      String key = fewest == most ? "why.count" : "why.range";
      String example =
          button.moveFor(Arrays.stream(available).limit(Math.max(1, fewest)).toArray());
      return Optional.of(Table.TEXTS.get(key, fewest, most, InputException.quote(example)));
    }
    return objection.apply(read(words));
  }
}
