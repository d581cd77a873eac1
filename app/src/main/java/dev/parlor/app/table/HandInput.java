package dev.parlor.app.table;

import dev.parlor.api.Texts;
import dev.parlor.api.cards.Cards;
import dev.parlor.api.table.Button;
import dev.parlor.api.view.Sound;
import java.util.Locale;
import java.util.Optional;

/** Handles the buttons under a table, and choosing and arranging the cards of a hand. */
final class HandInput {
  private static final Texts TEXTS = AccessibleNames.TEXTS;

  private final TableFrontEnd frontEnd;
  private final DisplayedTable displayed;
  private final ChosenCards chosen;

  HandInput(TableFrontEnd frontEnd, DisplayedTable displayed) {
    this.frontEnd = frontEnd;
    this.displayed = displayed;
    chosen = displayed.chosen();
  }

  /** Presses a button. If it still needs cards, returns the first that could be chosen. */
  Optional<Spot> press(int index) {
    if (index >= displayed.buttons().size()) {
      return Optional.empty();
    }
    TableButton pressed = displayed.buttons().get(index);
    if (!pressed.isMove()) {
      displayed.showButton(pressed.name()).ifPresentOrElse(frontEnd::show, this::sort);
      return Optional.empty();
    }
    Button button = displayed.legalMoves().buttons().get(index);
    if (chosen.areEnoughFor(button)) {
      give(button);
      return Optional.empty();
    }
    String pile = button.cardPile().orElseThrow();
    Spot first = displayed.selector().firstFaceUp(pile);
    boolean clickPlays = !displayed.legalMoves().isFreeOfMoves(pile);
    if (clickPlays) {
      chosen.waitFor(button);
    }
    String count =
        button.fewestCards() == button.mostCards()
            ? TEXTS.get("count", button.mostCards())
            : TEXTS.get("count.range", button.fewestCards(), button.mostCards());
    frontEnd.say(TEXTS.get(clickPlays ? "choose.waiting" : "choose.first", count, button.label()));
    frontEnd.handChanged();
    return Optional.of(first);
  }

  private void give(Button button) {
    String move = chosen.moveFor(button);
    if (displayed.legalMoves().parse(move).isPresent()) {
      frontEnd.submit(move);
    } else {
      frontEnd.refuse(displayed.legalMoves().whyNot(move));
    }
  }

  /** Chooses a card or takes it back. A button that is waiting takes its last card at once. */
  void choose(Spot card) {
    int most = chosen.most(card.pile());
    if (!chosen.toggle(card)) {
      frontEnd.refuse(TEXTS.get("choose.full", TEXTS.get("count", most)));
      return;
    }
    int count = chosen.spots().size();
    String name = Cards.name(displayed.masked().pile(card.pile()).card(card.index()));
    String done =
        TEXTS.get(
            chosen.spots().contains(card) ? "choose.added" : "choose.removed", name, count, most);
    frontEnd.play(Sound.CLICK);
    frontEnd.handChanged();
    Optional<Button> ready = chosen.ready();
    if (ready.isPresent() && chosen.waiting().isPresent() && count == most) {
      give(ready.get());
    } else {
      frontEnd.say(
          ready.map(button -> TEXTS.get("choose.ready", done, button.label())).orElse(done));
    }
  }

  /** Returns whether any card was chosen, or a button was waiting. */
  boolean clearChoice() {
    boolean any = chosen.clear();
    if (any) {
      frontEnd.handChanged();
    }
    return any;
  }

  /** The button that takes the cards chosen so far. */
  Optional<Spot> readyButton() {
    return chosen.ready().map(this::spotOf);
  }

  /** The button to highlight: one that is waiting for cards, or has enough. */
  Optional<Spot> buttonToPress() {
    return chosen.waiting().or(chosen::ready).map(this::spotOf);
  }

  private Spot spotOf(Button button) {
    return Spot.button(
        displayed.buttons().stream().map(TableButton::name).toList().indexOf(button.move()));
  }

  void move(Spot card, int place) {
    if (place != card.index()) {
      displayed.moveInHand(card, place);
    }
    frontEnd.handChanged();
  }

  private void sort() {
    HandOrder.SortOrder order = displayed.sort();
    frontEnd.play(Sound.FLIP);
    frontEnd.handChanged();
    frontEnd.say(TEXTS.get("sorted." + order.name().toLowerCase(Locale.ROOT)));
  }
}
