package dev.parlor.app.window.table;

import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Sign;
import dev.parlor.api.table.Table;
import dev.parlor.app.table.PileGeometry;
import dev.parlor.app.table.Spot;
import dev.parlor.app.table.TableOverlay;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** One table fitted into one area, in pixels. */
interface TableLayout {

  /** The table, masked. */
  Table table();

  /** Where a card or an empty place lies at rest. */
  Rectangle bounds(Spot spot);

  Rectangle bounds(Sign sign);

  /** A card together with all that would be lifted with it. */
  default Rectangle runBounds(Spot spot) {
    return bounds(spot).union(bounds(spot.endOfRun(table())));
  }

  default Rectangle pileBounds(Pile pile) {
    return bounds(new Spot(pile.name(), -1)).union(bounds(Spot.top(pile)));
  }

  /** Whether every pile is inside the area. */
  boolean showsEveryPile();

  /** The room that a pile keeps as its cards come and go. */
  default Rectangle reservedBounds(Pile pile) {
    return pileBounds(pile);
  }

  /** The piles from the bottom up. An open hand lies over any pile that it runs into. */
  default List<Pile> paintOrder() {
    return table().piles().stream()
        .sorted(
            Comparator.comparing(
                pile -> pile.role() == Role.HAND && pile.faceDown() == 0 && pile.size() > 1))
        .toList();
  }

  /** The uppermost card or empty place at a point. */
  default Optional<Spot> spotAt(Point point) {
    List<Pile> piles = paintOrder();
    for (int p = piles.size() - 1; p >= 0; p--) {
      Pile pile = piles.get(p);
      for (int i = pile.size() - 1; i >= 0; i--) {
        if (bounds(new Spot(pile.name(), i)).contains(point)) {
          return Optional.of(
              i < PileGeometry.firstShown(pile) ? Spot.top(pile) : new Spot(pile.name(), i));
        }
      }
    }
    return piles.stream()
        .filter(pile -> pile.hasOutline() && pileBounds(pile).contains(point))
        .map(Spot::top)
        .findFirst();
  }

  /** Of some piles, the one that a card overlaps most, if it touches any. */
  default Optional<Pile> mostOverlapped(Rectangle card, List<Pile> piles) {
    Pile best = null;
    long most = 0;
    for (Pile pile : piles) {
      Rectangle shared = pileBounds(pile).intersection(card);
      long area = shared.isEmpty() ? 0 : (long) shared.width * shared.height;
      if (area > 0 && area >= most) {
        best = pile;
        most = area;
      }
    }
    return Optional.ofNullable(best);
  }

  /** What to paint, from the bottom up. */
  List<Drawable> drawables(TableOverlay overlay, CardAnimations animations);

  /** A card on its own, away from any pile. */
  List<Drawable> looseCard(int card, Point corner);
}
