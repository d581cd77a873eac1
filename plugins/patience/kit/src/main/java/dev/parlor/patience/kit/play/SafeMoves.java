package dev.parlor.patience.kit.play;

import dev.parlor.api.cards.Cards;
import dev.parlor.api.table.Move;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Run;
import dev.parlor.api.table.Table;
import dev.parlor.patience.kit.rules.Extra;
import dev.parlor.patience.kit.rules.Foundations;
import dev.parlor.patience.kit.rules.Group;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.rules.Stock;
import java.util.List;
import java.util.Optional;

/** Finds a move to a foundation that takes a card which no other card needs. */
public final class SafeMoves {
  private SafeMoves() {}

  /** Returns the first of some legal moves that is safe. */
  public static Optional<Move> first(Rules rules, Table table, List<Move> legal) {
    return legal.stream()
        .filter(move -> move.target().filter(pile -> pile.role() == Role.FOUNDATION).isPresent())
        .filter(move -> move.run().filter(run -> isSafe(rules, table, run)).isPresent())
        .findFirst();
  }

  private static boolean isSafe(Rules rules, Table table, Run run) {
    // Taking a card from a waste that is drawn several at a time shifts all the later draws.
    boolean shiftsDraws = run.source().role() == Role.WASTE && rules.draw() > 1;
    // A card that leaves may open a space, which then holds up the next row.
    boolean blocksRow = rules.has(Extra.NO_DEAL_WITH_SPACE) && table.cardsOn(Role.STOCK) > 0;
    // What is left in the columns decides how an unshuffled redeal falls.
    boolean altersRedeal =
        (rules.stock() == Stock.REDEAL_IN_ORDER || rules.stock() == Stock.REDEAL_BY_PATTERN)
            && rules.redealsLeft(table) > 0;
    return rules.foundations() == Foundations.UP_IN_SUIT
        && !shiftsDraws
        && !blocksRow
        && !altersRedeal
        && isUnneeded(rules, table, run.bottom());
  }

  /**
   * Whether every lower card that fits on this one is home. With several packs the lower cards of
   * its suit must be home too, or its twin might have been the better one to go first. This reads
   * only the foundations, so it tells nothing of the hidden cards.
   */
  private static boolean isUnneeded(Rules rules, Table table, int card) {
    int[] home = new int[Cards.JOKER];
    table.piles(Role.FOUNDATION).stream().flatMapToInt(Pile::cards).forEach(held -> home[held]++);
    int base = rules.baseRank(table);
    for (int other : rules.deck()) {
      if (--home[other] < 0 && height(base, other) < height(base, card)) {
        // A base card goes home by itself, unless it has to carry a heap of others away first.
        boolean needsPlace = height(base, other) > 0 || rules.group() == Group.ANY_CARDS;
        if (Cards.suit(other) == Cards.suit(card) || (needsPlace && rules.builds(card, other))) {
          return false;
        }
      }
    }
    return true;
  }

  private static int height(int base, int card) {
    return Math.floorMod(Cards.rank(card) - base, Cards.KING);
  }
}
