package dev.parlor.app.table;

import dev.parlor.api.table.Button;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Table;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Where the keyboard's selector can go on one table. */
final class Selector {
  private final Table table;
  private final LegalMoves legalMoves;
  private final int buttonCount;

  /** The piles that it stops on, in reading order. */
  private final List<Pile> stops;

  Selector(Table table, LegalMoves legalMoves, int buttonCount) {
    this.buttonCount = buttonCount;
    this.table = table;
    this.legalMoves = legalMoves;
    stops =
        table.piles().stream()
            .filter(
                pile ->
                    legalMoves.involves(pile)
                        || (PileGeometry.isDrawn(pile) && !table.isCovered(pile)))
            .sorted(Comparator.comparingDouble(Pile::y).thenComparingDouble(Pile::x))
            .toList();
  }

  /** Where the selector starts: the stock, or else the first button or the first card to play. */
  Spot home() {
    Pile stock = table.piles(Role.STOCK).get(0);
    if (legalMoves.tap(Spot.top(stock)).isPresent()) {
      return Spot.top(stock);
    }
    List<Button> buttons = legalMoves.buttons();
    if (!buttons.isEmpty() && buttons.get(0).cardPile().isEmpty()) {
      return Spot.button(0);
    }
    Optional<Spot> toChoose =
        buttons.stream()
            .limit(1)
            .flatMap(button -> button.cardPile().stream())
            .map(this::firstFaceUp)
            .findFirst();
    if (toChoose.isPresent() && legalMoves.firstStart().isEmpty()) {
      return toChoose.get();
    }
    if (stock.hasOutline() && table.piles(Role.HAND).isEmpty()) {
      return Spot.top(stock);
    }
    return legalMoves
        .firstStart()
        .or(() -> stops.stream().filter(Selector::isOpenHand).findFirst().map(Spot::top))
        .orElseGet(() -> Spot.top(stops.isEmpty() ? stock : stops.get(0)));
  }

  Spot firstFaceUp(String name) {
    Pile pile = table.pile(name);
    return new Spot(name, Math.min(pile.faceDown(), pile.size() - 1));
  }

  /** Where the selector goes after the table has changed. Empty means {@link #home}. */
  Optional<Spot> follow(Spot old) {
    if (old.isButton()) {
      return Optional.of(old)
          .filter(
              spot ->
                  spot.index() < legalMoves.buttons().size()
                      && legalMoves.buttons().get(spot.index()).cardPile().isEmpty());
    }
    Optional<Pile> same = table.piles().stream().filter(old::isOn).findFirst();
    if (same.isEmpty() || legalMoves.firstStart().filter(Spot::isButton).isPresent()) {
      return Optional.empty();
    }
    Pile pile = same.get();
    if (isOpenHand(pile)) {
      int index = Math.max(pile.faceDown(), Math.min(old.index(), pile.size() - 1));
      return Optional.of(new Spot(pile.name(), index));
    }
    return stops.contains(pile) ? Optional.of(Spot.top(pile)) : nearest(pile, other -> true);
  }

  /** One step to the right (1) or left (-1). The rows join up, so every stop can be reached. */
  Spot horizontal(Spot from, int step, boolean holding) {
    List<Spot> path = new ArrayList<>();
    for (Pile pile : stops) {
      int first = isOpenHand(pile) && !holding ? pile.faceDown() : pile.size() - 1;
      for (int i = first; i < pile.size(); i++) {
        path.add(new Spot(pile.name(), i));
      }
    }
    for (int i = 0; i < buttonCount && !holding; i++) {
      path.add(Spot.button(i));
    }
    int at =
        path.indexOf(
            path.contains(from) || from.isButton() ? from : Spot.top(table.pile(from.pile())));
    return path.isEmpty() ? from : path.get(Math.floorMod(at + step, path.size()));
  }

  /** One step down (1) or up (-1): along the face-up cards of a column, then to the next row. */
  Spot vertical(Spot from, int step, boolean holding) {
    if (from.isButton()) {
      double lastRow = stops.stream().mapToDouble(Pile::y).max().orElse(0);
      return stops.stream()
          .filter(pile -> step < 0 && pile.y() == lastRow)
          .findFirst()
          .map(Spot::top)
          .orElse(from);
    }
    Pile pile = table.pile(from.pile());
    int index = from.index() + step;
    boolean inRun =
        index >= Math.max(pile.faceDown(), PileGeometry.firstShown(pile)) && index < pile.size();
    if (pile.role() == Role.TABLEAU && inRun && !holding) {
      return new Spot(pile.name(), index);
    }
    boolean toButtons = step > 0 && !holding && buttonCount > 0;
    return nearest(pile, other -> (other.y() - pile.y()) * step > 0)
        .orElse(toButtons ? Spot.button(0) : from);
  }

  /**
   * The column with a number, from 1. A table without columns counts the cards of the player's hand
   * or its other piles, and a button with that number for a label comes before all.
   */
  Optional<Spot> numbered(int number) {
    List<String> labels = legalMoves.buttons().stream().map(Button::label).toList();
    if (labels.contains(String.valueOf(number))) {
      return Optional.of(Spot.button(labels.indexOf(String.valueOf(number))));
    }
    List<Spot> counted = counted();
    int index = number == 0 ? 9 : number - 1;
    if (index < counted.size()) {
      return Optional.of(counted.get(index));
    }
    return table.piles(Role.WASTE).stream().filter(waste -> number == 0).findFirst().map(Spot::top);
  }

  private List<Spot> counted() {
    List<Pile> piles = stops.stream().filter(pile -> pile.role() == Role.TABLEAU).toList();
    List<Pile> hands = stops.stream().filter(Selector::isOpenHand).toList();
    // Several hands of one card each are counted as piles.
    Optional<Pile> hand =
        hands.stream().filter(pile -> pile.size() > 1 || hands.size() == 1).findFirst();
    if (piles.isEmpty() && hand.isPresent()) {
      return IntStream.range(hand.get().faceDown(), hand.get().size())
          .mapToObj(i -> new Spot(hand.get().name(), i))
          .toList();
    }
    if (piles.isEmpty()) {
      Set<Role> apart = Set.of(Role.STOCK, Role.WASTE, Role.FOUNDATION);
      piles = stops.stream().filter(pile -> !apart.contains(pile.role())).toList();
    }
    return piles.stream().sorted(Comparator.comparingDouble(Pile::x)).map(Spot::top).toList();
  }

  /** The next of some piles after a spot, going round. */
  Optional<Spot> nextOf(List<Pile> piles, Spot from) {
    int at =
        IntStream.range(0, piles.size())
            .filter(i -> from.isOn(piles.get(i)))
            .findFirst()
            .orElse(-1);
    return piles.isEmpty()
        ? Optional.empty()
        : Optional.of(Spot.top(piles.get((at + 1) % piles.size())));
  }

  private Optional<Spot> nearest(Pile from, Predicate<Pile> eligible) {
    return stops.stream()
        .filter(eligible)
        .min(
            Comparator.comparingDouble(
                pile -> Math.hypot(pile.x() - from.x(), pile.y() - from.y())))
        .map(Spot::top);
  }

  private static boolean isOpenHand(Pile pile) {
    return pile.role() == Role.HAND && pile.faceDown() < pile.size();
  }
}
