package dev.parlor.app.window.table;

import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableGame;
import dev.parlor.api.view.Look;
import dev.parlor.app.table.PileGeometry;
import dev.parlor.app.table.TableController;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.util.List;

/** Measures a game's table once, and lays out each of its states in that same room. */
final class TableMeasure {
  private final boolean keepsButtonStrip;
  private TableBounds bounds;

  /** Measures the game under the options of a state. */
  TableMeasure(TableGame game, Table state, boolean leftHanded) {
    List<Table> samples = SampleTables.of(game, state);
    keepsButtonStrip = samples.stream().anyMatch(sample -> PileGeometry.hasButtons(game, sample));
    bounds =
        TableBounds.of(
            samples.stream().map(sample -> PileGeometry.forDisplay(sample, leftHanded)).toList());
  }

  /**
   * Lays out the controller's table.
   *
   * @param stripTop where the strip for buttons begins
   */
  TableLayout layOut(TableController controller, Dimension size, int stripTop, Look look) {
    Rectangle area = new Rectangle(size.width, keepsButtonStrip ? stripTop : size.height);
    int floor = controller.buttons().isEmpty() ? area.height : stripTop;
    return look.isTerminal()
        ? new TextLayout(controller.table(), bounds, area, look)
        : new PileLayout(controller.table(), bounds, area, controller.overlay().chosen(), floor);
  }

  /** Makes room for a pile that lies beyond the edge, which only a smaller table can show. */
  void include(Table shown) {
    bounds = bounds.union(TableBounds.of(List.of(shown)));
  }
}
