package dev.parlor.app.table;

import dev.parlor.api.table.ShowButton;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableGame;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A game's state as the player has it before them, with its moves, buttons and chosen cards. */
final class DisplayedTable {
  /** Smaller hands are not worth a Sort button. */
  private static final int SMALLEST_SORTED_HAND = 6;

  private final TableGame game;
  private final HandOrder order = new HandOrder();
  private final ChosenCards chosen;
  private Table state;
  private boolean leftHanded;
  private boolean live;
  private boolean offersSort;
  private LegalMoves legalMoves;
  private Table masked;
  private Selector selector;
  private List<ShowButton> showButtons = List.of();
  private List<TableButton> buttons = List.of();
  private Set<Spot> unplayable = Set.of();

  DisplayedTable(TableGame game) {
    this.game = game;
    state = game.start(game.info().defaults());
    legalMoves = new LegalMoves(game, state, order);
    masked = state.masked();
    selector = new Selector(masked, legalMoves, 0);
    chosen = new ChosenCards(legalMoves);
  }

  /** Whether a table has a hand that is worth sorting. */
  static boolean hasLargeHand(Table table) {
    return table.piles().stream()
        .anyMatch(pile -> HandOrder.canArrange(pile) && pile.size() >= SMALLEST_SORTED_HAND);
  }

  void set(Table next, boolean mirrored, boolean takesMoves) {
    if (!next.equals(state)) {
      chosen.clear();
    }
    if (next.isDealDue()) {
      order.newDeal();
    } else {
      showButtons = game.showButtons(next);
    }
    state = next;
    leftHanded = mirrored;
    live = takesMoves;
    offersSort |= hasLargeHand(next);
    rebuild();
  }

  private void rebuild() {
    legalMoves = new LegalMoves(game, state, order);
    masked = PileGeometry.forDisplay(legalMoves.table(), leftHanded);
    List<TableButton> row = new ArrayList<>();
    if (live) {
      legalMoves.buttons().forEach(button -> row.add(TableButton.of(button)));
    }
    showButtons.forEach(button -> row.add(TableButton.of(button)));
    if (offersSort) {
      row.add(TableButton.SORT);
    }
    buttons = List.copyOf(row);
    selector = new Selector(masked, legalMoves, buttons.size());
    unplayable = legalMoves.unplayable();
    chosen.setLegalMoves(legalMoves);
  }

  void moveInHand(Spot card, int place) {
    order.move(masked.pile(card.pile()), card.index(), place);
    rebuild();
  }

  HandOrder.SortOrder sort() {
    HandOrder.SortOrder sorted = order.sort(state);
    rebuild();
    return sorted;
  }

  /** Names a card, place or button for a screen reader. */
  String name(Spot spot) {
    if (spot.isButton()) {
      String label = spot.index() < buttons.size() ? buttons.get(spot.index()).label() : "";
      return AccessibleNames.TEXTS.get("button", label);
    }
    String name = AccessibleNames.spot(masked.pile(spot.pile()), spot.index());
    return chosen.spots().contains(spot) ? AccessibleNames.TEXTS.get("card.chosen", name) : name;
  }

  Optional<ShowButton> showButton(String word) {
    return showButtons.stream().filter(button -> button.word().equals(word)).findFirst();
  }

  Table masked() {
    return masked;
  }

  LegalMoves legalMoves() {
    return legalMoves;
  }

  Selector selector() {
    return selector;
  }

  ChosenCards chosen() {
    return chosen;
  }

  List<TableButton> buttons() {
    return buttons;
  }

  Set<Spot> unplayable() {
    return unplayable;
  }
}
