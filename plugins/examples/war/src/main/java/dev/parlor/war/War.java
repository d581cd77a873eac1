package dev.parlor.war;

import dev.parlor.api.GameInfo;
import dev.parlor.api.cards.Cards;
import dev.parlor.api.table.Fan;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableGame;
import java.util.Optional;

/** War, once through the deck, so that it always ends. */
public final class War extends TableGame {
  @Override
  public GameInfo info() {
    return GameInfo.of("war", "War")
        .withSummary("Turn a card each. The higher takes both.")
        .withRules(
            "Click your stock, and each side turns a card. The higher takes both, and aces are high."
                + " A tie is war: the next battle takes those cards too. Take more cards than your"
                + " rival to win.")
        .withSecretDeal();
  }

  @Override
  protected Table layout(Table table) {
    return table
        .with(Pile.of("s", Role.STOCK, 0, 1.2).withLabel("your stock").withCaption("You"))
        .with(Pile.of("r", Role.STOCK, 0, 0).withLabel("the rival's stock").withCaption("Rival"))
        .with(Pile.of("a", Role.OTHER, 1.5, 1.2).withLabel("your side").withFan(Fan.RIGHT))
        .with(Pile.of("b", Role.OTHER, 1.5, 0).withLabel("the rival's side").withFan(Fan.RIGHT))
        .with(Pile.of("won", Role.OTHER, 4, 1.2).withLabel("your winnings").withCaption("Won"))
        .with(
            Pile.of("lost", Role.OTHER, 4, 0)
                .withLabel("the rival's winnings")
                .withCaption("Lost"));
  }

  @Override
  protected Table dealOut(Table table) {
    return table.dealFaceDown("s", 26, "r").withScore(0).withMessage("Click your stock.");
  }

  @Override
  protected Optional<Table> tap(Table table, Pile pile) {
    if (!pile.name().equals("s")) {
      return Optional.empty();
    }
    String taker = compareTopCards(table) > 0 ? "won" : "lost";
    Table taken =
        compareTopCards(table) == 0
            ? table
            : table.dealFaceDown("a", 26, taker).dealFaceDown("b", 26, taker);
    Table next = taken.deal("s", 1, "a").deal("r", 1, "b");
    String result =
        compareTopCards(next) > 0 ? "Yours." : compareTopCards(next) < 0 ? "The rival's." : "War!";
    int own = cardsTaken(next, "won", 1);
    String tally =
        " You have " + own + " cards, and the rival " + cardsTaken(next, "lost", -1) + ".";
    return Optional.of(next.withScore(own).withMessage(result + tally));
  }

  /** Returns 1 if the player's card is the higher, -1 if the rival's is, and 0 for a tie. */
  private static int compareTopCards(Table table) {
    return Integer.compare(
        Cards.highRank(table.pile("a").top()), Cards.highRank(table.pile("b").top()));
  }

  /** Counts a side's winnings, with the cards in the middle if that side has just won them. */
  private static int cardsTaken(Table table, String pile, int side) {
    return table.pile(pile).size()
        + (compareTopCards(table) == side ? 2 * table.pile("a").size() : 0);
  }

  @Override
  protected boolean isWon(Table table) {
    return table.pile("s").isEmpty() && cardsTaken(table, "won", 1) > cardsTaken(table, "lost", -1);
  }

  @Override
  protected boolean isLost(Table table) {
    return table.pile("s").isEmpty();
  }
}
