package dev.parlor.racing.race;

import dev.parlor.api.cards.Suit;
import java.util.List;

/**
 * All that a spectator knows that bears on the result. The odds are worked out from this alone, so
 * they cannot depend on a hidden card. Counts are by suit.
 *
 * @param turned how many side cards have turned
 * @param pool the cards that may be drawn next. These are the draw pile, together with the
 *     face-down side cards for as long as the two cannot be told apart.
 * @param beside the face-down side cards, once the first pile has run out and given them away;
 *     until then, and if they are shown, zeros
 * @param shown the suit of each row's side card if the variant shows them, and otherwise empty
 */
public record SpectatorState(
    Variant variant,
    HorseRows field,
    int turned,
    List<Integer> pool,
    List<Integer> beside,
    List<Suit> shown) {}
