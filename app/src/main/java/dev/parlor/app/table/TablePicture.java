package dev.parlor.app.table;

import dev.parlor.api.InputException;
import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.api.cards.Decks;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableGame;
import dev.parlor.api.view.Look;
import dev.parlor.api.view.Picture;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;

/** A lobby picture for any game of piles: one of its deals, always the same. */
public final class TablePicture implements Picture {
  private static final long SEED = 7;

  private final Table table;

  /** Deals a plain shuffle, as a game's own deal may search for a long time. */
  public TablePicture(TableGame game) {
    Table start = game.start(game.info().defaults());
    table = dealt(game, start);
  }

  private static Table dealt(TableGame game, Table start) {
    try {
      return game.dealt(start, Decks.format(Decks.shuffled(Decks.standard(), Rng.of(SEED))));
    } catch (InputException notTheUsualDeck) {
      return game.dealt(start, game.deal(start, Rng.of(SEED), Progress.NONE));
    }
  }

  @Override
  public void paint(Graphics2D g, int width, int height, Look look) {
    Table shown = Seating.shown(table, look.isLeftHanded());
    Extent extent = Extent.asItLies(shown);
    Rectangle area = new Rectangle(width, height);
    Layout layout = new PileLayout(shown, extent, area);
    List<Piece> pieces = new ArrayList<>(layout.pieces(Marks.NONE, new Flights()));
    pieces.removeIf(Piece.Caption.class::isInstance);
    Piece.paintAll(pieces, g, look);
  }
}
