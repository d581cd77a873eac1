package dev.parlor.api.check;

import dev.parlor.api.GameInfo;
import dev.parlor.api.Option;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Run;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableGame;
import java.util.Optional;

/** A sound game of piles, for faults to be planted in: draw cards, and put each on any heap. */
public class GatherGame extends TableGame {
  public GatherGame() {}

  @Override
  public GameInfo info() {
    return GameInfo.of("gather", "Gather").withOptions(Option.flag("rough", "Rough", false));
  }

  @Override
  protected Table layout(Table table) {
    return table
        .with(Pile.of("s", Role.STOCK, 0, 0))
        .with(Pile.of("w", Role.WASTE, 1, 0))
        .withRow(3, Pile.of("f", Role.FOUNDATION, 2, 0));
  }

  @Override
  protected Table dealOut(Table table) {
    return table;
  }

  @Override
  protected boolean canMove(Table table, Run run, Pile target) {
    return run.source().role() == Role.WASTE && target.role() == Role.FOUNDATION;
  }

  @Override
  protected Optional<Table> tap(Table table, Pile pile) {
    return pile.role() == Role.STOCK && !pile.isEmpty()
        ? Optional.of(table.deal("s", 1, "w"))
        : Optional.empty();
  }

  @Override
  protected boolean isWon(Table table) {
    return table.cardsOn(Role.FOUNDATION) == 52;
  }
}
