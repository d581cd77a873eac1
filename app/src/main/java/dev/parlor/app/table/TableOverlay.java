package dev.parlor.app.table;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What is shown on a table besides its state.
 *
 * @param held the lowest card of the run that is picked up
 * @param dragging whether the mouse is carrying that run
 * @param chosen the cards that are chosen for a button, and rise from their hand
 * @param unplayable the cards of the player's hand that the rules hold back
 */
public record TableOverlay(
    @Nullable Spot selector,
    @Nullable Spot held,
    boolean dragging,
    List<HighlightedSpot> highlights,
    Set<Spot> chosen,
    Set<Spot> unplayable) {

  public static final TableOverlay NONE =
      new TableOverlay(null, null, false, List.of(), Set.of(), Set.of());

  /** A ring around a card, a run or a button. */
  public record HighlightedSpot(Spot spot, Highlight highlight) {}

  public Optional<Spot> highlighted(Highlight highlight) {
    return highlights.stream()
        .filter(marked -> marked.highlight() == highlight)
        .map(HighlightedSpot::spot)
        .findFirst();
  }
}
