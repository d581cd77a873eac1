package dev.parlor.tricks.search;

import static dev.parlor.tricks.search.CardSets.bit;
import static dev.parlor.tricks.search.CardSets.suit;

/**
 * One deal in the mutable form that rollouts need. Its hands are sampled or empty, and never the
 * real hidden ones. A choice is a card to play or pass, or a bid, so a set of choices fits a {@code
 * long}. {@link #apply} needs no hands, so a deal with none can replay what every seat has seen.
 */
public abstract class Deal {
  public static final int SEATS = 4;
  public static final int TRICKS = 13;
  public static final int NO_TRUMPS = -1;

  public final long deck;
  public final long[] hands;

  /** The cards of the tricks that each seat has won. */
  public final long[] taken;

  /** The cards of all finished tricks. */
  public long gone;

  /** The cards of the open trick. */
  public long trick;

  public int turn;
  public int ledSuit;
  public int winningCard;
  public int winningSeat;

  private final int trumps;

  /** Bit {@code 4 * suit + seat} is set once that seat has failed to follow that suit. */
  private int voids;

  protected Deal(long deck, int trumps, int first) {
    this.deck = deck;
    this.trumps = trumps;
    hands = new long[SEATS];
    taken = new long[SEATS];
    turn = first;
  }

  protected Deal(Deal other) {
    deck = other.deck;
    trumps = other.trumps;
    hands = other.hands.clone();
    taken = other.taken.clone();
    gone = other.gone;
    trick = other.trick;
    turn = other.turn;
    ledSuit = other.ledSuit;
    winningCard = other.winningCard;
    winningSeat = other.winningSeat;
    voids = other.voids;
  }

  /** Returns a copy that can be played on without changing this deal. */
  public abstract Deal copy();

  /** Returns whether the bids and passes are over, so that a choice is a card to play. */
  public abstract boolean isPlaying();

  /** Returns what the seat to move may choose. */
  public abstract long legal();

  /** Returns the legal choices, less those that do the same as a lower one. */
  public abstract long distinct();

  /**
   * Lists the features of each choice, lowest first, from the mover's hand and public facts only.
   */
  public abstract void describe(long choices, Features features);

  /** Returns how good a finished deal is for a seat, in the game's points. Higher is better. */
  public abstract double value(int seat);

  /** Returns the number of points that one unit of the policy's weights stands for. */
  public abstract double unit();

  /** Makes a seat play for every point, in a game that rewards that, or no seat if it is -1. */
  public void shoot(int seat) {}

  /** Returns whether a seat has taken so many points, and all so far, that it may be shooting. */
  public boolean threatensMoon(int seat) {
    return false;
  }

  /** Returns whether the score is settled. */
  public boolean isOver() {
    return gone == deck;
  }

  /** Returns whether the mover can tell that it no longer matters which cards it plays. */
  public boolean isDecided() {
    return isOver() || takesEveryTrick() || takesNoTrick();
  }

  /** Returns whether the mover takes all the tricks that are left, in any order of play. */
  protected final boolean takesEveryTrick() {
    long trumpCards = trumps == NO_TRUMPS ? 0 : CardSets.ofSuit(trumps);
    boolean onlyTrumps = (hands[turn] & ~trumpCards) == 0;
    return (onlyTrumps || (trick == 0 && (unseen() & trumpCards) == 0))
        && CardSets.stream(hands[turn])
            .allMatch(card -> higherUnseen(card) == 0 && (trick == 0 || beatsTrick(card)));
  }

  /** Returns whether the mover cannot take another trick. */
  protected final boolean takesNoTrick() {
    return trick != 0
        && CardSets.stream(hands[turn])
            .noneMatch(card -> suit(card) == trumps || beatsTrick(card) || lowerUnseen(card) > 0);
  }

  /** Counts the higher cards of a card's suit that are in the other hands. */
  public final int higherUnseen(int card) {
    return CardSets.above(CardSets.ranks(unseen(), suit(card)), CardSets.rank(card));
  }

  /** Counts the lower cards of a card's suit that are in the other hands. */
  public final int lowerUnseen(int card) {
    return CardSets.below(CardSets.ranks(unseen(), suit(card)), CardSets.rank(card));
  }

  /** Makes a choice for the seat to move. */
  public void apply(int card) {
    if (trick == 0) {
      ledSuit = suit(card);
    } else if (suit(card) != ledSuit) {
      voids |= 1 << (SEATS * ledSuit + turn);
    }
    if (trick == 0 || beatsTrick(card)) {
      winningCard = card;
      winningSeat = turn;
    }
    hands[turn] &= ~bit(card);
    trick |= bit(card);
    turn = (turn + 1) & 3;
    if (Long.bitCount(trick) == SEATS) {
      taken[winningSeat] |= trick;
      gone |= trick;
      trick = 0;
      turn = winningSeat;
    }
  }

  /** Returns whether a card beats every card of a trick that has been led to. */
  public final boolean beatsTrick(int card) {
    return suit(card) == suit(winningCard) ? card > winningCard : suit(card) == trumps;
  }

  /** Returns the mover's cards of the suit led, or the whole hand if it has none. */
  protected final long following() {
    return CardSets.orElse(hands[turn] & CardSets.ofSuit(ledSuit), hands[turn]);
  }

  /** Returns the cards that are in the other three hands. */
  public final long unseen() {
    return deck & ~(gone | trick | hands[turn]);
  }

  /** Returns the number of tricks that a seat has won. */
  public final int tricks(int seat) {
    return Long.bitCount(taken[seat]) >> 2;
  }

  /** Returns the number of tricks that are not finished. */
  public final int tricksLeft() {
    return TRICKS - (Long.bitCount(gone) >> 2);
  }

  /** Returns the seats, as four bits, that have shown that they hold none of a suit. */
  public final int voidSeats(int suit) {
    return voids >> (SEATS * suit) & 15;
  }

  /** Returns the seats, as four bits, that play to this trick after the mover. */
  public final int seatsAfter() {
    int seats = (7 >> Long.bitCount(trick)) << (turn + 1);
    return (seats | seats >> SEATS) & 15;
  }
}
