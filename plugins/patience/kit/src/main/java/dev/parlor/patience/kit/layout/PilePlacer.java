package dev.parlor.patience.kit.layout;

import dev.parlor.api.Texts;
import dev.parlor.api.table.Fan;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Table;
import dev.parlor.patience.kit.play.Dealing;
import dev.parlor.patience.kit.play.Piles;
import dev.parlor.patience.kit.rules.Foundations;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.rules.Stock;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Collects the empty piles of a patience as they are given places. */
final class PilePlacer {
  static final Texts TEXTS = Texts.of(PilePlacer.class);

  /** The order of the piles on every table, which is also the order in which moves are listed. */
  private static final String FAMILIES = "swtrcfp";

  private final Rules rules;
  private final List<Pile> piles = new ArrayList<>();

  PilePlacer(Rules rules) {
    this.rules = rules;
  }

  /** Returns the number of foundations in a row or a column of them. */
  int foundationCount() {
    return switch (rules.foundations()) {
      case UP_IN_SUIT, UP_IN_ANY_SUIT, FINISHED_SUITS -> 4 * rules.packs();
      case BY_STEPS, OSMOSIS -> 4;
      case UP_OR_DOWN_ON_WASTE -> 0;
      default -> 1;
    };
  }

  boolean hasWaste() {
    return rules.stock() == Stock.DRAW
        || rules.stock() == Stock.DRAW_WHEN_PLAYED
        || rules.foundations() == Foundations.UP_OR_DOWN_ON_WASTE;
  }

  boolean hasStock() {
    return rules.stock() != Stock.NONE;
  }

  void add(Pile pile) {
    piles.add(pile);
  }

  /** Places the stock, if there is one. */
  void stock(double x, double y) {
    if (hasStock()) {
      Pile stock = Pile.of(Piles.STOCK, Role.STOCK, x, y);
      add(Dealing.hasStockCards(rules) ? stock.withCount() : stock);
    }
  }

  /** Places the waste, if there is one. */
  void waste(double x, double y) {
    if (hasWaste()) {
      Pile waste = Pile.of(Piles.WASTE, Role.WASTE, x, y);
      add(rules.draw() > 1 ? waste.withFan(Fan.RIGHT).withSpread(1) : waste);
    }
  }

  /** Returns a column, counted from 0, to be changed and added. */
  Pile column(int index, double x, double y) {
    return Pile.of("t" + (index + 1), Role.TABLEAU, x, y);
  }

  void cell(int index, double x, double y) {
    add(Pile.of("c" + (index + 1), Role.CELL, x, y).withMark(PileMarks.ANY_CARD));
  }

  void reserve(int index, double x, double y) {
    String label = TEXTS.get(rules.reserves() == 1 ? "reserve" : "reserve.number", index + 1);
    Pile reserve = Pile.of("r" + (index + 1), Role.OTHER, x, y).withLabel(label);
    add(rules.deal().cardsFor(reserve.name()) > 1 ? reserve.withCount() : reserve);
  }

  /** Places a foundation, counted from 0. A lone one has no number. */
  void foundation(int index, double x, double y) {
    if (foundationCount() > 1) {
      add(Pile.of("f" + (index + 1), Role.FOUNDATION, x, y));
      return;
    }
    String label =
        switch (rules.foundations()) {
          case UP_OR_DOWN -> "foundation";
          case GAPS, ROWS_BY_THREES -> "aces";
          default -> "discards";
        };
    add(Pile.of(Piles.DISCARDS, Role.FOUNDATION, x, y).withLabel(TEXTS.get(label)));
  }

  void foundationsInRow(double x, double y) {
    for (int i = 0; i < foundationCount(); i++) {
      foundation(i, x + i, y);
    }
  }

  /** Places the foundations under each other, four to a column. */
  void foundationsInColumn(double x, double y) {
    for (int i = 0; i < foundationCount(); i++) {
      int column = i / 4;
      foundation(i, x + column, y + i % 4);
    }
  }

  /** Returns a pile with the label of a place in a row, both counted from 0. */
  static Pile inRow(Pile pile, int row, int place) {
    return pile.withLabel(TEXTS.get("place", row + 1, place + 1));
  }

  Table onto(Table bare) {
    Table table = bare;
    piles.sort(Comparator.comparingInt(pile -> FAMILIES.indexOf(pile.name().charAt(0))));
    for (Pile pile : piles) {
      table = table.with(pile);
    }
    return table;
  }
}
