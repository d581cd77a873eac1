package dev.parlor.pyramid;

import dev.parlor.api.GameInfo;
import dev.parlor.api.Option;
import dev.parlor.api.cards.Cards;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Run;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableGame;
import java.util.Optional;

/** Pyramid, which is won when the pyramid is gone, whatever is left in the stock. */
public final class Pyramid extends TableGame {
  @Override
  public GameInfo info() {
    return GameInfo.of("pyramid", "Pyramid")
        .withSummary("Take the pyramid apart in pairs that make thirteen.")
        .withRules(
            """
            Clear the pyramid. Drop an uncovered card on another to remove the two, if they add up \
            to 13. An ace counts 1, a jack 11 and a queen 12. A king goes by itself.

            Click the stock to turn a card onto the waste, whose top card can be paired too.""")
        .withOptions(Option.number("passes", "Passes through the stock", 3, 1, 9));
  }

  @Override
  protected Table layout(Table bare) {
    Table table =
        bare.with(Pile.of("s", Role.STOCK, 0, 0))
            .with(Pile.of("w", Role.WASTE, 1, 0))
            .with(Pile.of("f", Role.FOUNDATION, 6, 0).withLabel("the discards").withMark("13"));
    for (int row = 0, number = 1; row < 7; row++) {
      for (int place = 0; place <= row; place++) {
        Pile pile = Pile.of("p" + number++, Role.OTHER, 3 - row / 2.0 + place, row * 0.4);
        table =
            table.with(
                pile.withLabel("row " + (row + 1) + ", place " + (place + 1)).withoutOutline());
      }
    }
    return table;
  }

  @Override
  protected Table dealOut(Table table) {
    return withPass(table.dealAround(28, table.piles(Role.OTHER)), 1);
  }

  private static Table withPass(Table table, int pass) {
    int passes = table.options().number("passes");
    return table
        .withCounter("pass", pass)
        .with("s", stock -> stock.withMark(pass < passes ? Pile.REFILL : Pile.SPENT))
        .with("s", stock -> stock.withCaption("Pass " + pass + "/" + passes));
  }

  @Override
  protected Optional<Table> tap(Table table, Pile pile) {
    if (pile.role() != Role.STOCK) {
      return Optional.empty();
    }
    if (!pile.isEmpty()) {
      return Optional.of(table.deal("s", 1, "w"));
    }
    int pass = table.counter("pass");
    return pass < table.options().number("passes") && !table.pile("w").isEmpty()
        ? Optional.of(withPass(table.dealFaceDown("w", 24, "s"), pass + 1))
        : Optional.empty();
  }

  @Override
  protected boolean canMove(Table table, Run run, Pile target) {
    boolean fits =
        target.role() == Role.FOUNDATION
            ? Cards.isKing(run.bottom())
            : Cards.rank(run.bottom()) + Cards.rank(target.top()) == 13 && isFree(table, target);
    return fits && isFree(table, run.source());
  }

  private static boolean isFree(Table table, Pile pile) {
    return (pile.role() == Role.WASTE || pile.role() == Role.OTHER)
        && !pile.isEmpty()
        && !table.isCovered(pile);
  }

  @Override
  protected Table afterMove(Table table, Run run, Pile target) {
    return target.role() == Role.FOUNDATION ? table : table.move(target.name(), 2, "f");
  }

  @Override
  protected String whyNotOnto(Table table, Run run, Pile target) {
    return table.isCovered(run.source()) || table.isCovered(target)
        ? "A card that is covered cannot be paired."
        : "A pair must add up to 13, and only a king goes alone.";
  }

  @Override
  protected boolean isWon(Table table) {
    return table.cardsOn(Role.OTHER) == 0;
  }

  /** The order of the discards does not matter, and a search should not tell them apart. */
  @Override
  public Object key(Table table) {
    return super.key(table.with("f", discards -> discards.withCards(0)));
  }

  @Override
  public int promise(Table table) {
    return -table.cardsOn(Role.OTHER) - 4 * table.counter("pass");
  }
}
