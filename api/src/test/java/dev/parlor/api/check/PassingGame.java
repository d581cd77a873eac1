package dev.parlor.api.check;

import dev.parlor.api.GameInfo;
import dev.parlor.api.table.Button;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Run;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableGame;
import java.util.List;

/**
 * The player and West each pass two cards to the other's pile, face down, and then play out their
 * hands. Tests override one method to make it cheat.
 */
class PassingGame extends TableGame {
  record Turn(int number) {
    boolean isWests() {
      return number % 2 == 1;
    }
  }

  @Override
  public GameInfo info() {
    return GameInfo.of("passing", "Passing");
  }

  @Override
  protected Table layout(Table table) {
    return table
        .with(Pile.of("w", Role.HAND, 0, 0).withLabel("West's hand"))
        .with(Pile.of("p", Role.OTHER, 0, 1))
        .with(Pile.of("t", Role.OTHER, 1, 1))
        .with(Pile.of("h", Role.HAND, 0, 2))
        .withValue(new Turn(0));
  }

  @Override
  protected Table dealOut(Table table) {
    return table.deal("deck", 6, "h").dealFaceDown("deck", 6, "w");
  }

  static String hand(Table table) {
    return table.value(Turn.class).isWests() ? "w" : "h";
  }

  private static Table next(Table table) {
    return table.withValue(new Turn(table.value(Turn.class).number() + 1));
  }

  @Override
  public List<Button> buttons(Table table) {
    String hand = hand(table);
    return table.value(Turn.class).number() >= 2
        ? List.of()
        : List.of(
            Button.forCards(
                "pass", "Pass", hand, 2, cards -> next(table.moveCards(hand, cards, "p", false))));
  }

  @Override
  protected boolean canMove(Table table, Run run, Pile target) {
    return table.value(Turn.class).number() >= 2
        && run.source().name().equals(hand(table))
        && target.name().equals("t");
  }

  @Override
  protected Table afterMove(Table table, Run run, Pile target) {
    return next(table);
  }

  @Override
  protected boolean isComputersTurn(Table table) {
    return table.value(Turn.class).isWests();
  }

  @Override
  protected boolean isWon(Table table) {
    return table.cardsOn(Role.HAND) == 0;
  }

  /** Picks a legal move by the top card of a pile. */
  String moveBy(Table table, String pile) {
    List<String> moves = moves(table);
    return moves.get(Math.floorMod(table.pile(pile).top(), moves.size()));
  }
}
