package dev.parlor.patience.kit.coach;

import dev.parlor.api.Progress;
import dev.parlor.api.Status;
import dev.parlor.api.table.Move;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableGame;
import dev.parlor.patience.kit.play.OwnRules;
import dev.parlor.patience.kit.play.Play;
import dev.parlor.patience.kit.rules.Foundations;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.rules.Stock;
import dev.parlor.patience.kit.solver.kernel.Kernel;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Tries the moves that a player can foresee, cheapest table first. Between two new cards a patience
 * has no chance in it, so each line is followed only as far as the move that shows one.
 *
 * <p>It plays by the game's own rules, and so suits every game of the kit.
 */
final class TableSearch {
  /** Of two plans that do as well, the shorter is easier to follow. */
  private static final int MOVE_COST = 1;

  /**
   * A table that the search has reached.
   *
   * @param cost what the table and the way to it cost together
   */
  record Reached(Table table, @Nullable Reached before, String move, int length, int cost) {
    List<String> line() {
      List<String> line = new ArrayList<>();
      for (Reached at = this; at.before != null; at = at.before) {
        line.add(at.move);
      }
      Collections.reverse(line);
      return line;
    }
  }

  private static final Comparator<Reached> CHEAPEST = Comparator.comparingInt(Reached::cost);

  private final TableGame game;
  private final Play play;
  private final SeenTable seen;
  private final TableCosts costs;
  private final boolean hasOwnRules;
  private final boolean columnsAreAlike;
  private final int cardsToGo;
  private final Set<Object> visited = new HashSet<>();
  private final PriorityQueue<Reached> waiting;
  private final List<Reached> reveals = new ArrayList<>();
  private Reached cheapest;
  private @Nullable Reached won;
  private boolean gains;
  private int tried;

  TableSearch(TableGame game, Play play, SeenTable seen) {
    this.game = game;
    this.play = play;
    this.seen = seen;
    hasOwnRules = OwnRules.areIn(game);
    Rules rules = play.rules();
    columnsAreAlike =
        rules.stock() != Stock.REDEAL_IN_ORDER
            && switch (rules.foundations()) {
              case GAPS, ACCORDION, TOUCHING_PAIRS -> false;
              default -> true;
            };
    costs = new TableCosts(play, seen.table());
    // Short plans come first while a face-down card may be a few moves away.
    boolean faceDown =
        seen.table().piles().stream()
            .anyMatch(pile -> pile.role() != Role.STOCK && pile.faceDown() > 0);
    int perMove =
        faceDown && !(seen.stockSeen() && rules.stock() == Stock.DRAW)
            ? costs.ofMoveBeforeTurning() / 2
            : MOVE_COST;
    waiting = new PriorityQueue<>(Comparator.comparingInt(at -> at.cost + perMove * at.length));
    cardsToGo = play.cardsToGo(seen.table());
    cheapest = new Reached(seen.table(), null, "", 0, costs.of(seen.table()));
    visited.add(key(seen.table()));
    waiting.add(cheapest);
  }

  /** Goes on until it has tried the moves of so many tables in all, or a condition holds. */
  void run(int tables, BooleanSupplier isDone, Progress progress) {
    for (; tried < tables && won == null && !waiting.isEmpty() && !isDone.getAsBoolean(); tried++) {
      progress.checkCancelled();
      Reached from = waiting.remove();
      for (Move move : game.legalMoves(from.table)) {
        follow(from, move);
      }
    }
  }

  private void follow(Reached from, Move move) {
    Table after = game.after(from.table, move);
    boolean isTap = move.run().isEmpty();
    boolean isReveal = seen.revealsCard(play.rules(), from.table, move, after);
    if (!(isTap && isReveal) && !visited.add(key(after))) {
      return;
    }
    int length = from.length + 1;
    // What a tap shows is only a guess, so the table is judged as it was before.
    int cost =
        isTap && isReveal
            ? from.cost + costs.ofUsingStock()
            : costs.of(after) + (isReveal ? costs.ofMoveBeforeTurning() : MOVE_COST) * length;
    Reached reached = new Reached(after, from, move.text(), length, cost);
    if (isReveal) {
      reveals.add(reached);
    } else if (game.status(after) == Status.WON) {
      won = reached;
    } else {
      gains |= play.cardsToGo(after) < cardsToGo;
      cheapest = cost < cheapest.cost ? reached : cheapest;
      waiting.add(reached);
    }
  }

  /** A rule in code may tell any two piles apart. */
  private Object key(Table table) {
    return hasOwnRules ? game.key(table) : hash(table);
  }

  /** Returns a hash that ignores the order of piles which the words treat alike. */
  private long hash(Table table) {
    long key = table.counter(Rules.REDEALS);
    for (Pile pile : table.piles()) {
      boolean isFoundation = pile.role() == Role.FOUNDATION;
      boolean alike =
          pile.role() == Role.CELL
              || (pile.role() == Role.TABLEAU && columnsAreAlike)
              || (isFoundation && play.rules().foundations() == Foundations.UP_IN_SUIT);
      long hash = (alike ? pile.name().charAt(0) : pile.name().hashCode() + 128L) << 16;
      hash += pile.size() << 8 | pile.faceDown();
      for (int i = isFoundation ? Math.max(0, pile.size() - 1) : 0; i < pile.size(); i++) {
        hash = Kernel.scramble(hash) + pile.card(i);
      }
      key += Kernel.scramble(hash);
    }
    return key;
  }

  /** Returns the moves to a win, if one needs no new card. */
  Optional<List<String>> win() {
    return Optional.ofNullable(won).map(Reached::line);
  }

  boolean showsNewCard() {
    return !reveals.isEmpty();
  }

  /** Returns the ways to a new card, the cheapest first. */
  List<Reached> reveals() {
    reveals.sort(CHEAPEST);
    return reveals;
  }

  /** Returns the way to the cheapest table, which has no moves unless that beats the start. */
  List<String> improvement() {
    return cheapest.line();
  }

  /** Returns whether some line wins, shows a new card, or leaves fewer cards to go. */
  boolean getsFurther() {
    return won != null || gains || showsNewCard();
  }

  /** Returns whether every table that can be reached was tried, and none gets further. */
  boolean isDeadEnd() {
    return waiting.isEmpty() && !getsFurther();
  }
}
