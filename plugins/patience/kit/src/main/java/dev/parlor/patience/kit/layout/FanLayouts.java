package dev.parlor.patience.kit.layout;

import dev.parlor.api.table.Fan;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.patience.kit.rules.Build;
import dev.parlor.patience.kit.rules.Foundations;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.rules.Stock;

/** The layouts whose piles spread sideways. */
final class FanLayouts {
  /** The columns from one fan that can be built on to the next. */
  static final double FAN_PITCH = 2.1;

  /** Leaves room for a caption under the stock. */
  private static final double UNDER_TOP_ROW = 1.2;

  private FanLayouts() {}

  /** Returns how many fans lie in a row. */
  static int fansInARow(Rules rules) {
    return rules.columns() > 12 ? (rules.columns() + 3) / 4 : 4;
  }

  private static void fan(Rules rules, PilePlacer piles, int index, double x, double y) {
    String label = PilePlacer.TEXTS.get("fan", index + 1);
    Pile fan = piles.column(index, x, y).withFan(Fan.RIGHT).withLabel(label);
    // A fan that nothing is put on needs no room to grow.
    boolean grows = rules.build() != Build.NONE || rules.stock() != Stock.NONE;
    piles.add(grows ? fan : fan.withSpread(rules.deal().cardsFor(fan.name())));
  }

  static void fans(Rules rules, PilePlacer piles) {
    if (rules.foundations() == Foundations.UP_OR_DOWN
        && (rules.columns() == 13 || rules.columns() == 17)) {
      aroundFoundation(rules, piles);
      return;
    }
    int across = fansInARow(rules);
    int rows = (rules.columns() + across - 1) / across;
    boolean topRow = rows < 4 || piles.hasWaste() || rules.cells() + rules.reserves() > 0;
    for (int i = 0; i < rules.columns(); i++) {
      int row = i / across;
      fan(rules, piles, i, i % across * FAN_PITCH, row + (topRow ? UNDER_TOP_ROW : 0));
    }
    double width = across * FAN_PITCH;
    if (topRow) {
      double holders = topRow(rules, piles);
      piles.foundationsInRow(Math.max(holders + 0.5, width - 0.3 - piles.foundationCount()), 0);
    } else {
      piles.foundationsInColumn(width + 0.1, 0);
      boolean lastIsFree = rules.columns() % across != 0;
      piles.stock(lastIsFree ? width - FAN_PITCH : -1.5, rows - 1);
    }
  }

  /** Places the stock, waste, reserves and cells from the left, and returns their width. */
  private static double topRow(Rules rules, PilePlacer piles) {
    piles.stock(0, 0);
    piles.waste(1, 0);
    int x = piles.hasWaste() ? 3 : piles.hasStock() ? 1 : 0;
    for (int i = 0; i < rules.reserves(); i++) {
      piles.reserve(i, x++, 0);
    }
    for (int i = 0; i < rules.cells(); i++) {
      piles.cell(i, x++, 0);
    }
    return x;
  }

  /** A row of five fans, one or two of four with the foundation in their midst, and a last four. */
  private static void aroundFoundation(Rules rules, PilePlacer piles) {
    int rows = rules.columns() / 4;
    double fanned = 0.28 * (rules.deal().cardsFor("t1") - 1);
    double pitch = 1.14 + fanned;
    int index = 0;
    for (int row = 0; row < rows; row++) {
      for (int slot = 0; slot < (row == 0 ? 5 : 4); slot++) {
        double shift = row == rows - 1 ? 0.5 : row > 0 && slot >= 2 ? 1 : 0;
        fan(rules, piles, index++, (slot + shift) * pitch, row);
      }
    }
    piles.foundation(0, 2 * pitch + fanned / 2, (rows - 1) / 2.0);
  }

  static void wings(Rules rules, PilePlacer piles) {
    int rows = (rules.columns() + 1) / 2;
    boolean topRow = piles.hasStock() || rules.cells() + rules.reserves() > 0;
    int top = topRow ? 1 : 0;
    topRow(rules, piles);
    // Text has no columns left of 0, and the longest row must fit there.
    double middle = 5;
    int across = (piles.foundationCount() + 3) / 4;
    for (int i = 0; i < rules.columns(); i++) {
      boolean left = i < rows;
      String label = PilePlacer.TEXTS.get("row", i + 1);
      double x = left ? middle - 1.25 : middle + across + 0.25;
      Pile row = piles.column(i, x, top + i % rows).withLabel(label);
      piles.add(left ? row.withFanToLeft() : row.withFan(Fan.RIGHT));
    }
    piles.foundationsInColumn(middle, top + Math.max(0, rows - 4) / 2.0);
  }

  static void osmosis(Rules rules, PilePlacer piles) {
    for (int i = 0; i < rules.reserves(); i++) {
      int column = i / 4;
      piles.reserve(i, -column, i % 4);
    }
    for (int i = 0; i < piles.foundationCount(); i++) {
      piles.add(Pile.of("f" + (i + 1), Role.FOUNDATION, 1.5, i).withFan(Fan.RIGHT));
    }
    piles.stock(6.2, 1);
    piles.waste(6.2, 2);
  }
}
