package dev.parlor.klondike;

import static dev.parlor.klondike.Tables.GAME;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.History;
import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.api.Status;
import dev.parlor.api.table.Move;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Table;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

class DeadEndTest {
  private static boolean isAnnounced(Table table) {
    return Tables.coach().deadEnd(History.of(table), Progress.NONE).isPresent();
  }

  @Test
  void aDeadEndIsAnnouncedOnlyOnceTheStockWasSeenAndTheGameGoesOn() {
    Table table = Tables.of("", "t1 4D | 7C", "t2 9C", "s 3C 8H JS 5S");
    assertThat(isAnnounced(table)).isFalse();
    assertThat(isAnnounced(Tables.play(table, "s"))).isFalse();
    assertThat(isAnnounced(Tables.play(table, "s s"))).isTrue();
    assertThat(GAME.status(Tables.play(table, "s s"))).isEqualTo(Status.PLAYING);
  }

  @Test
  void aRunThatCanOnlyHopToAndFroIsADeadEnd() {
    assertThat(isAnnounced(Tables.of("", "t1 4D | 9S 8H", "t2 9C"))).isTrue();
  }

  @Test
  void aWinIsNoDeadEnd() {
    assertThat(isAnnounced(Tables.of("", "f1 KC", "f2 KD", "f3 KH", "f4 KS"))).isFalse();
  }

  @Test
  void theAnnouncementAgreesWithAPlainSearchOfEveryLegalMove() {
    int dead = 0;
    int alive = 0;
    for (int seed = 0; seed < 60; seed++) {
      Table start = Tables.shuffled(Tables.RULE_SETS.get(seed % Tables.RULE_SETS.size()), seed);
      List<Table> states = Tables.playAtRandom(start, 200, Rng.of(seed)).states();
      for (Table table : List.of(states.get(states.size() / 2), states.get(states.size() - 1))) {
        Optional<Boolean> stuck = isStuck(table);
        if (stuck.isPresent()) {
          assertThat(isAnnounced(table)).as("%s", table).isEqualTo(stuck.get());
          dead += stuck.get() ? 1 : 0;
          alive += stuck.get() ? 0 : 1;
        }
      }
    }
    assertThat(dead).isGreaterThan(10);
    assertThat(alive).isGreaterThan(10);
  }

  /** Returns nothing if there are too many positions to try in a test. */
  private static Optional<Boolean> isStuck(Table start) {
    Set<Object> met = new HashSet<>();
    Deque<Table> open = new ArrayDeque<>(List.of(start));
    while (!open.isEmpty() && met.size() < 600) {
      Table table = open.remove();
      if (neverShown(table) < neverShown(start)
          || table.cardsOn(Role.FOUNDATION) > start.cardsOn(Role.FOUNDATION)) {
        return Optional.of(false);
      }
      for (Move move : GAME.legalMoves(table)) {
        Table next = GAME.after(table, move);
        if (met.add(GAME.key(next))) {
          open.add(next);
        }
      }
    }
    return open.isEmpty() ? Optional.of(true) : Optional.empty();
  }

  private static int neverShown(Table table) {
    int inStock = table.counter(StockRules.REDEALS) == 0 ? table.pile("s").size() : 0;
    return inStock + table.piles(Role.TABLEAU).stream().mapToInt(Pile::faceDown).sum();
  }
}
