package dev.parlor.app.search;

import dev.parlor.api.GameInfo;
import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.api.cards.Cards;
import dev.parlor.api.cards.Decks;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Run;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableGame;
import java.util.Arrays;

/** FreeCell in any size, a card at a time, with no guidance for the search. */
class SmallFreeCell extends TableGame {
  private final int ranks;
  private final int columns;
  private final int cells;

  SmallFreeCell(int ranks, int columns, int cells) {
    this.ranks = ranks;
    this.columns = columns;
    this.cells = cells;
  }

  Table dealt(long seed) {
    Table start = start(info().defaults());
    return dealt(start, deal(start, Rng.of(seed), Progress.NONE));
  }

  @Override
  public GameInfo info() {
    return GameInfo.of("cells", "Cells");
  }

  @Override
  protected int[] deck(Table table) {
    return Arrays.stream(Decks.standard()).filter(card -> Cards.rank(card) <= ranks).toArray();
  }

  @Override
  protected Table layout(Table table) {
    return table
        .withRow(cells, Pile.of("c", Role.CELL, 0, 0))
        .withRow(4, Pile.of("f", Role.FOUNDATION, 4, 0))
        .withRow(columns, Pile.of("t", Role.TABLEAU, 0, 1));
  }

  @Override
  protected Table dealOut(Table table) {
    return table.dealAround(4 * ranks, table.piles(Role.TABLEAU));
  }

  @Override
  protected boolean canMove(Table table, Run run, Pile target) {
    if (run.size() > 1 || run.source().role() == Role.FOUNDATION) {
      return false;
    }
    return switch (target.role()) {
      case CELL -> target.isEmpty();
      case TABLEAU -> target.isEmpty() || Cards.buildsDownAlternating(target.top(), run.bottom());
      case FOUNDATION ->
          target.isEmpty()
              ? Cards.isAce(run.bottom())
              : Cards.buildsUpInSuit(target.top(), run.bottom());
      default -> false;
    };
  }

  @Override
  protected boolean isWon(Table table) {
    return table.cardsOn(Role.FOUNDATION) == 4 * ranks;
  }
}
