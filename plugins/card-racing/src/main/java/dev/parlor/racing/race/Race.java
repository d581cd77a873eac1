package dev.parlor.racing.race;

import dev.parlor.api.cards.Cards;
import dev.parlor.api.cards.Decks;
import dev.parlor.api.cards.Suit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * One race, from the deal to the finish.
 *
 * @param sides the side cards from row 1 on, turned or not
 * @param pile the draw pile from the top
 * @param reshuffle a second order of the whole deck. If the pile runs out, the discards take their
 *     order from it, which is as good as shuffling them then.
 */
public record Race(
    Variant variant,
    List<Integer> sides,
    List<Integer> pile,
    List<Integer> reshuffle,
    List<Round> rounds) {
  /** The size of the deck, whose aces are out on the track. */
  public static final int CARDS = 48;

  public static int[] deck() {
    return Decks.without(Decks.standard(), Cards.ACE);
  }

  /**
   * Reads a deck as a person pasted it, skipping any text around it.
   *
   * @throws InputException if it is not some order of {@link #deck}
   */
  public static int[] findDeck(String pasted) {
    return Decks.parse(Decks.format(Decks.find(pasted)), deck());
  }

  /** Returns the empty track, before its cards are dealt. */
  public static Race undealt(Variant variant) {
    return new Race(variant, List.of(), List.of(), List.of(), List.of());
  }

  /** Lays out a deck: first the side cards, then the draw pile. */
  public static Race of(Variant variant, int[] deck) {
    List<Integer> cards = Arrays.stream(deck).boxed().toList();
    int cut = variant.sideCards();
    return new Race(
        variant, cards.subList(0, cut), cards.subList(cut, CARDS), List.of(), List.of());
  }

  public Race withReshuffle(int[] order) {
    return new Race(variant, sides, pile, Arrays.stream(order).boxed().toList(), rounds);
  }

  /** Plays a round: the drawn card's horse advances, and then a side card may set one back. */
  public Race draw() {
    boolean runOut = pile.isEmpty();
    List<Integer> cards = runOut ? reshuffle.stream().filter(discards()::contains).toList() : pile;
    int card = cards.get(0);
    HorseRows advanced = field().forward(Cards.suit(card));
    int turned = turned();
    List<Round> played = new ArrayList<>(rounds);
    played.add(
        variant.turnsNext(turned, advanced)
            ? new Round(card, runOut, advanced, turned + 1, sides.get(turned))
            : new Round(card, runOut, advanced, 0, Cards.HIDDEN));
    return new Race(variant, sides, cards.subList(1, cards.size()), reshuffle, List.copyOf(played));
  }

  /** Returns the race as it stands now and after each round that is left. */
  public List<Race> remainingStates() {
    List<Race> remainingStates = new ArrayList<>(List.of(this));
    for (Race race = this; !race.isOver(); ) {
      race = race.draw();
      remainingStates.add(race);
    }
    return remainingStates;
  }

  public boolean isDealt() {
    return !sides.isEmpty();
  }

  /** Returns the number of rounds played. */
  public int round() {
    return rounds.size();
  }

  public Round lastRound() {
    return rounds.get(rounds.size() - 1);
  }

  public HorseRows field() {
    return fieldAfter(round());
  }

  public HorseRows fieldAfter(int round) {
    return round == 0 ? HorseRows.START : rounds.get(round - 1).field();
  }

  /** Returns how many side cards have turned. They are those of the lowest rows. */
  public int turned() {
    return (int) rounds.stream().filter(Round::hasSetback).count();
  }

  /** Returns a row's side card as a spectator sees it, which may be {@link Cards#HIDDEN}. */
  public int sideCard(int row) {
    boolean seen = isDealt() && (variant.sidesShown() || row <= turned());
    return seen ? sides.get(row - 1) : Cards.HIDDEN;
  }

  public int cardsLeft() {
    return isDealt() ? pile.size() : CARDS - variant.sideCards();
  }

  public boolean isOver() {
    return field().firstRow() == variant.finishRow();
  }

  /** Returns the horse that has won, or {@code NONE}. */
  public Suit winner() {
    return isOver() ? field().leader() : Suit.NONE;
  }

  /** Returns the discard pile from the bottom: drawn cards and turned side cards. */
  public List<Integer> discards() {
    List<Integer> discards = new ArrayList<>();
    for (Round round : rounds) {
      if (round.reshuffled()) {
        discards.clear();
      }
      discards.add(round.card());
      if (round.hasSetback()) {
        discards.add(round.sideCard());
      }
    }
    return discards;
  }

  /** Returns what a spectator knows. It is counted from the cards that have been face up. */
  public SpectatorState spectatorState() {
    List<Integer> shown = variant.sidesShown() ? sides : List.of();
    int[] pool = {12, 12, 12, 12};
    int[] beside = new int[4];
    shown.forEach(card -> pool[suitOf(card)]--);
    int[] sideCardsComeFrom = pool;
    int[] discarded = new int[4];
    for (Round round : rounds) {
      if (round.reshuffled()) {
        System.arraycopy(pool, 0, beside, 0, 4);
        System.arraycopy(discarded, 0, pool, 0, 4);
        sideCardsComeFrom = beside;
      }
      pool[suitOf(round.card())]--;
      discarded[suitOf(round.card())]++;
      if (round.hasSetback()) {
        discarded[suitOf(round.sideCard())]++;
        if (shown.isEmpty()) {
          sideCardsComeFrom[suitOf(round.sideCard())]--;
        }
      }
    }
    return new SpectatorState(
        variant,
        field(),
        turned(),
        Arrays.stream(pool).boxed().toList(),
        Arrays.stream(beside).boxed().toList(),
        shown.stream().map(Cards::suit).toList());
  }

  private static int suitOf(int card) {
    return Cards.suit(card).ordinal();
  }
}
