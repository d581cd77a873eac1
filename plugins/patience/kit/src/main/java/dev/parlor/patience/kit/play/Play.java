package dev.parlor.patience.kit.play;

import dev.parlor.api.cards.Cards;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Run;
import dev.parlor.api.table.Table;
import dev.parlor.patience.kit.rules.Foundations;
import dev.parlor.patience.kit.rules.Goal;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.rules.Scoring;
import org.jspecify.annotations.Nullable;

/** Everything that follows from one value of {@link Rules} on a table. Immutable. */
public final class Play {
  private final Rules rules;
  private final int[] deck;
  private final MoveRules moves;
  private final Dealing dealing;
  private final StockRules stock;
  private final AutomaticMoves automatic;

  /**
   * Prepares the play of some rules.
   *
   * @throws IllegalArgumentException if the deal does not fit the cards
   */
  public Play(Rules rules) {
    this.rules = rules;
    deck = rules.deck();
    moves = MoveRules.of(rules);
    dealing = new Dealing(rules);
    stock = new StockRules(rules, dealing);
    automatic = new AutomaticMoves(rules);
  }

  public Rules rules() {
    return rules;
  }

  public int[] deck() {
    return deck.clone();
  }

  public Dealing dealing() {
    return dealing;
  }

  /** Returns whether the player sees every card from the start. */
  public boolean isOpen() {
    return !dealing.pattern().hidesCards() && dealing.pattern().size() == deck.length;
  }

  /** Deals shuffled cards onto empty piles. */
  public Table firstDeal(Table empty, int[] shuffled) {
    return started(dealing.firstDeal(empty, shuffled));
  }

  /** Begins play from the cards as they lie. */
  public Table started(Table table) {
    return Scores.atStart(rules.scoring(), automatic.made(table.withDealDue(false)));
  }

  /** Makes the redeal that a tap has asked for, in the order of a shuffled deck. */
  public Table redeal(Table table, int[] shuffled) {
    return automatic.made(dealing.redealShuffled(table.withDealDue(false), shuffled));
  }

  /** Returns why a run may not be put on a pile, or null if it may. */
  public @Nullable Refusal refusal(Table table, Run run, Pile target) {
    return moves.refusal(table, run, target);
  }

  /**
   * Returns the run that a player most likely meant. A typed move with no count is refused for its
   * top card, though a deeper one may fit and only be too much to move.
   */
  public Run likelyRun(Table table, Run asked, Pile target) {
    Pile source = asked.source();
    if (asked.size() == 1
        && source.role() == Role.TABLEAU
        && refusal(table, asked, target) == Refusal.MISFIT) {
      for (int i = asked.index() - 1; i >= source.faceDown(); i--) {
        Run deeper = Run.at(source, i);
        if (deeper.follows(rules::builds) && rules.builds(target.top(), deeper.bottom())) {
          return refusal(table, deeper, target) == null ? asked : deeper;
        }
      }
    }
    return asked;
  }

  /** Returns why the stock may not be tapped, or null if it may. */
  public @Nullable Refusal stockRefusal(Table table) {
    return stock.refusal(table);
  }

  /** Completes a move whose run lies on its target already. */
  public Table afterMove(Table moved, Run run, Pile target) {
    int home = moved.cardsOn(Role.FOUNDATION) - (target.role() == Role.FOUNDATION ? run.size() : 0);
    Table table = automatic.made(moves.afterMove(moved, run, target));
    if (run.source().role() == Role.WASTE) {
      table = table.with(Piles.WASTE, waste -> waste.withSpread(waste.spread() - 1));
    }
    return Scores.after(rules.scoring(), home, run.source(), table);
  }

  /** Returns the table after a tap on the stock that is not refused. */
  public Table tapped(Table before) {
    Table table = automatic.made(stock.tapped(before));
    int home = before.cardsOn(Role.FOUNDATION);
    return Scores.after(rules.scoring(), home, before.pile(Piles.STOCK), table);
  }

  /** Returns whether the goal is reached. */
  public boolean isWon(Table table) {
    return cardsToGo(table) == 0
        && (rules.goal() != Goal.ACE_IN_EACH_COLUMN || Piles.empty(table, Role.TABLEAU) == 0);
  }

  /** Returns how many cards have yet to go home, be discarded or be put in order. */
  public int cardsToGo(Table table) {
    int aces = deck.length / Cards.KING;
    return switch (rules.goal()) {
      case ALL_CARDS_HOME -> deck.length - cardsHome(table);
      case TABLEAU_CLEARED -> Piles.tableauCards(table);
      case ONLY_ACES_LEFT, ACE_IN_EACH_COLUMN -> deck.length - aces - cardsHome(table);
      case ROWS_IN_ORDER -> deck.length - aces - GapMoves.inOrder(table);
      case ONE_CARD_LEFT -> Piles.tableauCards(table) - 1;
    };
  }

  private int cardsHome(Table table) {
    int home = table.cardsOn(Role.FOUNDATION);
    if (rules.foundations() == Foundations.UP_OR_DOWN_ON_WASTE) {
      home += table.cardsOn(Role.WASTE);
    } else if (rules.foundations() == Foundations.ROWS_BY_THREES) {
      home +=
          table.piles(Role.OTHER).stream()
              .filter(ThreesMoves::isStarted)
              .mapToInt(Pile::size)
              .sum();
    }
    return home;
  }

  /** Returns the table without what cannot alter the play: the streak and the discards' order. */
  public Table position(Table table) {
    Table plain = rules.scoring() == Scoring.STREAKS ? table.withCounter(Scores.STREAK, 0) : table;
    return switch (rules.foundations()) {
      case PAIRS_OF_THIRTEEN, TOUCHING_PAIRS, OUTRANKED_IN_SUIT, ACCORDION, GAPS, ROWS_BY_THREES ->
          plain.with(Piles.DISCARDS, discards -> discards.withCards(0));
      default -> plain;
    };
  }
}
