package dev.parlor.app.table;

import dev.parlor.api.table.Role;
import java.util.Optional;

/** What each key does on a table. The {@link TableController} keeps the state that it changes. */
final class TableKeyboard {
  private final TableController controller;
  private final TableFrontEnd frontEnd;
  private final DisplayedTable displayed;
  private final HandInput hand;

  TableKeyboard(
      TableController controller,
      TableFrontEnd frontEnd,
      DisplayedTable displayed,
      HandInput hand) {
    this.controller = controller;
    this.frontEnd = frontEnd;
    this.displayed = displayed;
    this.hand = hand;
  }

  boolean press(TableKey key) {
    Selector selector = displayed.selector();
    Spot held = controller.held();
    switch (key) {
      case LEFT ->
          controller.select(selector.horizontal(controller.cursor(), -1, controller.isHolding()));
      case RIGHT ->
          controller.select(selector.horizontal(controller.cursor(), 1, controller.isHolding()));
      case UP ->
          controller.select(selector.vertical(controller.cursor(), -1, controller.isHolding()));
      case DOWN ->
          controller.select(selector.vertical(controller.cursor(), 1, controller.isHolding()));
      case SPACE -> pickUpOrPutDown();
      case ENTER -> enter();
      case HOME -> controller.select(selector.home());
      case END ->
          selector
              .nextOf(
                  held != null
                      ? controller.targets(held)
                      : controller.table().piles(Role.FOUNDATION),
                  controller.cursor())
              .ifPresent(controller::select);
      case ESCAPE -> {
        return controller.escape();
      }
    }
    return true;
  }

  boolean type(char typed) {
    char letter = Character.toLowerCase(typed);
    int button =
        controller.buttons().stream().map(TableButton::key).toList().indexOf(Optional.of(letter));
    int shift = ",<".indexOf(letter) >= 0 ? -1 : ".>".indexOf(letter) >= 0 ? 1 : 0;
    Spot spot = controller.cursor();
    if (button >= 0) {
      controller.play(Spot.button(button));
    } else if (Character.isDigit(letter)) {
      displayed.selector().numbered(Character.digit(letter, 10)).ifPresent(controller::select);
    } else if (letter == 'a' && !controller.table().piles(Role.FOUNDATION).isEmpty()) {
      controller.sendUp();
    } else if (shift != 0 && controller.canArrange(spot) && !controller.isHolding()) {
      int place =
          Math.max(
              0, Math.min(controller.table().pile(spot.pile()).size() - 1, spot.index() + shift));
      hand.move(spot, place);
      controller.select(new Spot(spot.pile(), place));
    } else {
      return false;
    }
    return true;
  }

  /** Space: taps, chooses, picks up or puts down. */
  private void pickUpOrPutDown() {
    Spot spot = controller.cursor();
    if (controller.isDragging()) {
      return;
    }
    Spot held = controller.held();
    if (held != null) {
      putDown(held, spot);
    } else if (spot.isButton() || playsAtOnce(spot)) {
      controller.play(spot);
    } else if (controller.mayMove()) {
      controller.hold(spot);
    }
  }

  /**
   * Whether Space acts without picking a card up: a tap, a choice, or a hand's card with one
   * target.
   */
  private boolean playsAtOnce(Spot spot) {
    Role role = controller.table().pile(spot.pile()).role();
    return !displayed.legalMoves().canLift(spot)
        || (role == Role.STOCK && controller.isTap(spot))
        || displayed.chosen().isChoosable(spot)
        || (role == Role.HAND && controller.targets(spot).size() <= 1);
  }

  /** Enter: gives the chosen cards to their button, or else makes the obvious move. */
  private void enter() {
    if (controller.isHolding()) {
      pickUpOrPutDown();
    } else {
      controller.play(
          controller.cursor().isButton()
              ? controller.cursor()
              : hand.readyButton().orElse(controller.cursor()));
    }
  }

  /** A refused run stays in hand, so that another pile can be tried. */
  private void putDown(Spot run, Spot onto) {
    if (onto.isButton() || onto.pile().equals(run.pile())) {
      controller.escape();
      return;
    }
    displayed
        .legalMoves()
        .transfer(run, onto.pile())
        .ifPresentOrElse(
            move -> frontEnd.submit(move.text()),
            () -> frontEnd.refuse(displayed.legalMoves().whyNot(run, onto.pile())));
  }
}
