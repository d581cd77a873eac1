package dev.parlor.app.window.table;

import dev.parlor.api.cards.Cards;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.app.table.PileGeometry;
import dev.parlor.app.table.Spot;
import dev.parlor.app.table.TableOverlay;
import java.awt.Rectangle;
import java.awt.geom.Point2D;
import java.util.LinkedHashMap;
import java.util.Map;

/** Finds the cards to animate after a step, and where each one starts. */
final class AnimationStarts {
  private AnimationStarts() {}

  /** Each card sets out from where it is seen now, which may be under the mouse or in mid-air. */
  static Map<Spot, CardAnimations.AnimationStart> ofMove(
      Map<Spot, Spot> origins,
      PileLayout before,
      TableOverlay overlay,
      CardAnimations animations,
      PileLayout after) {
    CardScene seen = new CardScene(before, overlay, animations);
    Spot held = overlay.held();
    Map<Spot, CardAnimations.AnimationStart> starts = new LinkedHashMap<>();
    origins.forEach(
        (to, from) -> {
          Point2D corner = before.toCards(seen.position(from));
          int card = animations.showing(from, before.table().pile(from.pile()).card(from.index()));
          boolean turns = card != after.table().pile(to.pile()).card(to.index());
          boolean travels =
              !from.pile().equals(to.pile())
                  || animations.isTravelling(from)
                  || (held != null && held.carries(from, before.table()));
          if (turns || !after.toPixels(corner).equals(after.bounds(to))) {
            starts.put(to, new CardAnimations.AnimationStart(corner, card, travels));
          }
        });
    return starts;
  }

  /** Every card that has left the stock sets out from there, face down. */
  static Map<Spot, CardAnimations.AnimationStart> ofDeal(PileLayout layout) {
    Pile stock = layout.table().piles(Role.STOCK).get(0);
    Rectangle from = layout.bounds(Spot.top(stock));
    if (!PileGeometry.isDrawn(stock)) {
      // With no visible stock, the cards come in from above the top edge.
      from.setLocation((int) layout.area().getCenterX() - from.width / 2, -from.height - 1);
    }
    CardAnimations.AnimationStart start =
        new CardAnimations.AnimationStart(layout.toCards(from), Cards.HIDDEN, true);
    Map<Spot, CardAnimations.AnimationStart> starts = new LinkedHashMap<>();
    for (Spot spot : PreviousPlaces.cards(layout.table())) {
      if (!spot.isOn(stock)) {
        starts.put(spot, start);
      }
    }
    return starts;
  }
}
