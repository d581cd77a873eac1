package dev.parlor.app.window.table;

import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableGame;
import dev.parlor.api.view.Look;
import dev.parlor.api.view.Picture;
import dev.parlor.app.table.PileGeometry;
import dev.parlor.app.table.TableOverlay;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A lobby picture for any game of piles: one of its deals, always the same. */
public final class TablePicture implements Picture {
  private static final int MOVES = 8;
  private static final int CHOICES = 8;

  private final Table table;

  /** Deals a plain shuffle, as a game's own deal may search for a long time. */
  public TablePicture(TableGame game) {
    Table dealt = game.sampleDeal(game.info().suggested());
    table = pilesWithFaces(dealt) > 1 && !hasEmptyWaste(dealt) ? dealt : inPlay(game, dealt);
  }

  /** Plays a few moves that turn cards up, as some games show no face at the start. */
  private static Table inPlay(TableGame game, Table dealt) {
    Comparator<Table> fuller = Comparator.comparingLong(TablePicture::pilesWithFaces);
    Table fullest = dealt;
    Table table = dealt;
    try {
      for (int i = 0; i < MOVES; i++) {
        Table before = table;
        table =
            game.legalMoves(before).stream()
                .limit(CHOICES)
                .map(move -> game.after(before, move))
                .max(fuller)
                .orElse(before);
        fullest = fuller.compare(table, fullest) > 0 ? table : fullest;
      }
    } catch (RuntimeException faultyRules) {
      // The deal will do for a picture. The fault is reported if it comes up in play.
      return dealt;
    }
    return fullest;
  }

  private static boolean hasEmptyWaste(Table table) {
    return table.piles(Role.WASTE).stream().anyMatch(Pile::isEmpty);
  }

  private static long pilesWithFaces(Table table) {
    return table.piles().stream().filter(pile -> pile.faceDown() < pile.size()).count();
  }

  @Override
  public void paint(Graphics2D g, int width, int height, Look look) {
    Table shown = PileGeometry.forDisplay(table, look.isLeftHanded());
    TableBounds tableBounds = TableBounds.withoutGrowth(shown);
    Rectangle area = new Rectangle(width, height);
    area.grow(-width / 60, -height / 40);
    TableLayout layout = new PileLayout(shown, tableBounds, area);
    List<Drawable> drawables =
        new ArrayList<>(layout.drawables(TableOverlay.NONE, new CardAnimations()));
    drawables.removeIf(Drawable.Caption.class::isInstance);
    Drawable.paintAll(drawables, g, look);
  }
}
