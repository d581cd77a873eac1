package dev.parlor.gin;

import dev.parlor.api.cards.Cards;
import dev.parlor.api.table.Pile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * A hand divided into melds so that its deadwood, the cards left over, counts least. A set of cards
 * is a {@code long}, with the bit of each card's id.
 *
 * @param groups the melds, and any cards that are laid off on a rival's
 */
record Melds(List<Long> groups, long deadwood, int points) {
  /** Every set of three or four, and every run of three to five. A longer run is two runs. */
  private static final long[] ALL = allMelds();

  private static long[] allMelds() {
    LongStream.Builder melds = LongStream.builder();
    for (int card = 0; card < 52; card++) {
      melds.add(ofRank(card) & ~(1L << card));
      melds.add(ofRank(card));
      for (int length = 3; length <= 5 && card % 13 + length <= 13; length++) {
        melds.add(((1L << length) - 1) << card);
      }
    }
    return melds.build().distinct().toArray();
  }

  private static long ofRank(int card) {
    return (1L | 1L << 13 | 1L << 26 | 1L << 39) << (card % 13);
  }

  static long set(IntStream cards) {
    return cards.mapToLong(card -> 1L << card).sum();
  }

  static IntStream cards(long set) {
    return LongStream.iterate(set, rest -> rest != 0, rest -> rest & (rest - 1))
        .mapToInt(Long::numberOfTrailingZeros);
  }

  static int value(int card) {
    return Math.min(10, Cards.rank(card));
  }

  /** Counts the melds of three that a card would make with some others. */
  static long meldsWith(int card, long others) {
    return LongStream.of(ALL)
        .filter(meld -> Long.bitCount(meld) == 3 && (meld & ~others) == 1L << card)
        .count();
  }

  static Melds of(long hand) {
    return of(hand, List.of());
  }

  /** Finds the best melds of a hand that may also lay cards off on a rival's melds. */
  static Melds of(long hand, List<Long> rivals) {
    List<Long> candidates = new ArrayList<>();
    for (long meld : ALL) {
      if ((meld & ~hand) == 0) {
        candidates.add(meld);
      }
    }
    for (long meld : rivals) {
      int lowest = Long.numberOfTrailingZeros(meld);
      if ((meld & ~ofRank(lowest)) == 0) {
        cards(hand & ofRank(lowest)).forEach(fourth -> candidates.add(1L << fourth));
      } else {
        addExtensions(hand, lowest, -1, candidates);
        addExtensions(hand, lowest + Long.bitCount(meld) - 1, 1, candidates);
      }
    }
    return best(hand, candidates);
  }

  private static void addExtensions(long hand, int end, int step, List<Long> candidates) {
    long cards = 0;
    for (int card = end + step;
        Math.floorDiv(card, 13) == end / 13 && (hand >> card & 1) == 1;
        card += step) {
      cards |= 1L << card;
      candidates.add(cards);
    }
  }

  private static Melds best(long hand, List<Long> candidates) {
    int points = 0;
    for (long rest = hand; rest != 0; rest &= rest - 1) {
      points += value(Long.numberOfTrailingZeros(rest));
    }
    Melds best = new Melds(List.of(), hand, points);
    for (int i = 0; i < candidates.size(); i++) {
      long meld = candidates.get(i);
      Melds rest =
          (meld & ~hand) == 0
              ? best(hand & ~meld, candidates.subList(i + 1, candidates.size()))
              : best;
      if (rest.points < best.points) {
        best =
            new Melds(
                Stream.concat(Stream.of(meld), rest.groups.stream()).toList(),
                rest.deadwood,
                rest.points);
      }
    }
    return best;
  }

  /** Lays a hand out face up: each meld, marked and set apart, and then the deadwood by rank. */
  Pile arrange(Pile hand) {
    List<List<Integer>> parts =
        Stream.concat(groups.stream(), Stream.of(deadwood))
            .filter(part -> part != 0)
            .map(part -> cards(part).boxed().sorted(Comparator.comparing(Cards::rank)).toList())
            .toList();
    return hand.withCards(0, parts.stream().flatMap(List::stream).mapToInt(card -> card).toArray())
        .withMarkedCards(groups.stream().flatMapToInt(Melds::cards).toArray())
        .withGapsBefore(parts.stream().mapToInt(part -> part.get(0)).toArray());
  }
}
