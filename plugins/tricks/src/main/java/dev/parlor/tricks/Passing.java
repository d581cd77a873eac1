package dev.parlor.tricks;

import dev.parlor.api.seats.Ranking;
import dev.parlor.api.seats.Seat;
import dev.parlor.api.table.Table;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * A pass of cards between seats. Each seat lays its cards face down on its place, and all are
 * picked up together.
 *
 * @param size the number of cards that each seat passes
 * @param distance how many seats to the left they go
 * @param waiting the seats that have yet to pass, in order
 * @param passed the cards that each of the others has passed
 */
public record Passing(int size, int distance, List<Seat> waiting, Map<Seat, List<Integer>> passed) {
  static final Passing NONE = of(0, 0, List.of());

  /** Returns a pass that these seats are to make. */
  public static Passing of(int size, int distance, List<Seat> seats) {
    return new Passing(size, distance, List.copyOf(seats), Map.of());
  }

  /** Returns whether a seat has yet to pass. */
  public boolean isDue() {
    return !waiting.isEmpty();
  }

  /** Returns the seat that gets another's cards. */
  public Seat receiver(Seat seat) {
    return Seat.of(seat.number() + distance);
  }

  Seat giver(Seat seat) {
    return Seat.of(seat.number() - distance);
  }

  List<Integer> passedBy(Seat seat) {
    return passed.getOrDefault(seat, List.of());
  }

  /** Returns a copy in which the next seat has passed. */
  Passing with(int[] cards) {
    Map<Seat, List<Integer>> more = new TreeMap<>(passed);
    more.put(waiting.get(0), Arrays.stream(cards).boxed().toList());
    return new Passing(
        size,
        distance,
        List.copyOf(waiting.subList(1, waiting.size())),
        Collections.unmodifiableMap(more));
  }

  /** Moves all the passed cards to their new hands, and marks those that the player gets. */
  Table delivered(Table before, Ranking ranking) {
    Table table = before;
    for (Seat from : passed.keySet()) {
      int[] cards = table.pile(from.place()).cards().toArray();
      Seat to = receiver(from);
      table = table.moveCards(from.place(), cards, to.hand(), to == Seat.SOUTH);
      if (to == Seat.SOUTH) {
        table =
            table.with(to.hand(), hand -> hand.sorted(ranking.handOrder()).withMarkedCards(cards));
      }
    }
    return table;
  }
}
