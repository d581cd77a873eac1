package dev.parlor.freecell;

import static dev.parlor.api.table.Role.CELL;
import static dev.parlor.api.table.Role.FOUNDATION;
import static dev.parlor.api.table.Role.TABLEAU;

import dev.parlor.api.GameInfo;
import dev.parlor.api.Texts;
import dev.parlor.api.cards.Cards;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Run;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableGame;

/** FreeCell. */
public final class FreeCell extends TableGame {
  static final Texts TEXTS = Texts.of(FreeCell.class);

  @Override
  public GameInfo info() {
    return GameInfo.of("freecell", "FreeCell")
        .withSummary(TEXTS.get("summary"))
        .withRules(TEXTS.get("rules"));
  }

  @Override
  protected Table layout(Table table) {
    return table
        .withRow(8, Pile.of("t", TABLEAU, 0, 1).withMark("*"))
        .withRow(4, Pile.of("c", CELL, 0, 0).withMark("*"))
        .withRow(4, Pile.of("f", FOUNDATION, 4, 0).withMark("A"));
  }

  @Override
  protected Table dealOut(Table table) {
    return table.dealAround(52, table.piles(TABLEAU));
  }

  @Override
  public String plainDeal(String typed) {
    return MicrosoftDeals.read(typed).orElseGet(() -> super.plainDeal(typed));
  }

  @Override
  protected boolean canMove(Table table, Run run, Pile target) {
    int card = run.bottom();
    return run.source().role() != FOUNDATION
        && switch (target.role()) {
          case CELL -> run.size() == 1 && target.isEmpty();
          case FOUNDATION ->
              run.size() == 1
                  && (target.isEmpty()
                      ? Cards.isAce(card)
                      : Cards.buildsUpInSuit(target.top(), card));
          case TABLEAU ->
              (target.isEmpty() || Cards.buildsDownAlternating(target.top(), card))
                  && run.follows(Cards::buildsDownAlternating)
                  && run.size()
                      <= (1 + free(table, CELL))
                          << (free(table, TABLEAU) - (target.isEmpty() ? 1 : 0));
          default -> false;
        };
  }

  private static int free(Table table, Role role) {
    return (int) table.piles(role).stream().filter(Pile::isEmpty).count();
  }

  @Override
  protected boolean isWon(Table table) {
    return table.cardsOn(FOUNDATION) == 52;
  }
}
