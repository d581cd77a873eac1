package dev.parlor.app.table;

import dev.parlor.api.table.Button;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The cards that the player has chosen to give to a button.
 *
 * <p>A click chooses a card of a pile from which none can be played. Where a click would play the
 * card, the player presses the button first, which then waits for its cards.
 */
final class ChosenCards {
  /** The game's own places, which arranging the hand does not change. */
  private final Set<Spot> chosen = new LinkedHashSet<>();

  private LegalMoves legalMoves;
  private @Nullable Button waiting;

  ChosenCards(LegalMoves legalMoves) {
    this.legalMoves = legalMoves;
  }

  /** Takes the moves of the same table after it was arranged, or of a new one. */
  void setLegalMoves(LegalMoves now) {
    legalMoves = now;
  }

  /** The chosen cards, where they are shown. */
  Set<Spot> spots() {
    return chosen.stream().map(legalMoves::toShown).collect(Collectors.toUnmodifiableSet());
  }

  Optional<Button> waiting() {
    return Optional.ofNullable(waiting);
  }

  /** Returns whether there was anything to clear. */
  boolean clear() {
    boolean any = !chosen.isEmpty() || waiting != null;
    chosen.clear();
    waiting = null;
    return any;
  }

  private Stream<Button> buttonsFor(String pile) {
    Stream<Button> buttons = waiting == null ? legalMoves.buttons().stream() : Stream.of(waiting);
    return buttons.filter(button -> button.cardPile().equals(Optional.of(pile)));
  }

  /** Whether a click on a card chooses it, or takes it back. */
  boolean isChoosable(Spot spot) {
    return !spot.isButton()
        && buttonsFor(spot.pile()).findAny().isPresent()
        && spot.index() >= legalMoves.table().pile(spot.pile()).faceDown()
        && (waiting != null || legalMoves.isFreeOfMoves(spot.pile()));
  }

  /** The most cards of a pile that any button takes. */
  int most(String pile) {
    return buttonsFor(pile).mapToInt(Button::mostCards).max().orElse(0);
  }

  /** Chooses a card or takes it back. Returns false if there is no room for another. */
  boolean toggle(Spot spot) {
    Spot card = legalMoves.toGame(spot);
    if (chosen.remove(card)) {
      return true;
    }
    int most = most(spot.pile());
    chosen.removeIf(other -> most == 1 || !other.pile().equals(card.pile()));
    return chosen.size() < most && chosen.add(card);
  }

  void waitFor(Button button) {
    waiting = button;
    chosen.removeIf(card -> !button.cardPile().equals(Optional.of(card.pile())));
  }

  private int[] cardsFor(Button button) {
    return spots().stream()
        .filter(spot -> button.cardPile().equals(Optional.of(spot.pile())))
        .mapToInt(spot -> legalMoves.table().pile(spot.pile()).card(spot.index()))
        .toArray();
  }

  boolean areEnoughFor(Button button) {
    int count = cardsFor(button).length;
    return count >= button.fewestCards() && count <= button.mostCards();
  }

  /** The move that gives the chosen cards to a button. The rules may yet refuse it. */
  String moveFor(Button button) {
    return button.moveFor(cardsFor(button));
  }

  /** The first button for which enough cards have been chosen. */
  Optional<Button> ready() {
    return chosen.stream()
        .limit(1)
        .flatMap(card -> buttonsFor(card.pile()))
        .filter(this::areEnoughFor)
        .findFirst();
  }
}
