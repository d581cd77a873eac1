package dev.parlor.racing.race;

import dev.parlor.api.cards.Cards;
import dev.parlor.api.cards.Suit;

/**
 * One drawn card and all that followed from it.
 *
 * @param reshuffled whether the discards became the draw pile just before the card was drawn
 * @param advanced the field before any setback
 * @param sideRow the row whose side card turned, or 0
 * @param sideCard that card, or {@link Cards#HIDDEN}
 */
public record Round(int card, boolean reshuffled, HorseRows advanced, int sideRow, int sideCard) {

  /** Returns the horse that moved forward. */
  public Suit runner() {
    return Cards.suit(card);
  }

  public boolean hasSetback() {
    return sideRow > 0;
  }

  /** Returns the horse that the side card named, or {@code NONE}. */
  public Suit setBackHorse() {
    return Cards.suit(sideCard);
  }

  /** Returns the field at the end of the round. */
  public HorseRows field() {
    return hasSetback() ? advanced.back(setBackHorse()) : advanced;
  }
}
