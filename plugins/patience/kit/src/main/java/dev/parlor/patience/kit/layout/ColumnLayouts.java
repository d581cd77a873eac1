package dev.parlor.patience.kit.layout;

import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.patience.kit.rules.Build;
import dev.parlor.patience.kit.rules.Group;
import dev.parlor.patience.kit.rules.Rules;

/** The layouts whose columns spread downwards. Places are in columns and rows of cards. */
final class ColumnLayouts {
  /** The rows from the upper columns beside a clock to the lower ones. */
  static final double SECOND_TIER = 2.6;

  /** Sets one kind of pile apart from the next. */
  private static final double GAP = 0.5;

  /** More reserves than this lie in a block of their own, and not in the top row. */
  private static final int RESERVES_IN_A_ROW = 8;

  private ColumnLayouts() {}

  /**
   * The stock, cells and foundations lie in a row above the columns. The foundations move to the
   * side if that row would be much wider than the columns, or if the columns grow very long.
   */
  static void usual(Rules rules, PilePlacer piles) {
    boolean longColumns =
        (rules.group() == Group.ANY_CARDS || rules.build() == Build.FROM_WASTE)
            && rules.draw() == 1
            && rules.cells() + rules.reserves() == 0;
    if (longColumns && piles.foundationCount() == 4) {
      betweenStockAndFoundations(rules, piles);
    } else if (rules.reserves() > RESERVES_IN_A_ROW) {
      int across = (rules.reserves() + 3) / 4;
      for (int i = 0; i < rules.reserves(); i++) {
        int row = i / across;
        piles.reserve(i, i % across, row);
      }
      underTopRow(rules, piles, across + GAP, 0);
    } else if (rules.reserves() == 1) {
      piles.reserve(0, 0, 1);
      underTopRow(rules, piles, 0, 0);
    } else {
      underTopRow(rules, piles, 0, rules.reserves());
    }
  }

  private static void underTopRow(Rules rules, PilePlacer piles, double left, int reserves) {
    int stock = (piles.hasStock() ? 1 : 0) + (piles.hasWaste() ? 1 : 0);
    int holders = rules.cells() + reserves;
    double gap = rules.draw() > 1 ? 1 : GAP;
    double stockWidth = stock + (stock > 0 && holders > 0 ? gap : 0);
    double before = stockWidth + holders;
    int foundations = piles.foundationCount();
    double tableau = rules.columns() + (rules.reserves() == 1 ? 1 + GAP : 0);
    double wanted = before == 0 ? foundations : before + (holders > 0 ? GAP : gap) + foundations;
    boolean atSide = holders > 0 && foundations == 4 && wanted > tableau + 2;

    double width = Math.max(tableau, atSide ? before : wanted);
    boolean underFoundations = rules.columns() == foundations && foundations == 4 && stock > 0;
    if (underFoundations) {
      width = Math.ceil(width);
    }
    piles.stock(left, 0);
    piles.waste(left + 1, 0);
    double holdersAt = left + stockWidth + (atSide ? (width - before) / 2 : 0);
    for (int i = 0; i < holders; i++) {
      if (i < reserves) {
        piles.reserve(i, holdersAt + i, 0);
      } else {
        piles.cell(i - reserves, holdersAt + i, 0);
      }
    }
    if (atSide) {
      piles.foundationsInColumn(left + width + GAP, 0);
    } else {
      piles.foundationsInRow(left + (width - foundations) / (before == 0 ? 2 : 1), 0);
    }
    boolean toTheRight = underFoundations || rules.reserves() == 1;
    columns(rules, piles, left + (width - rules.columns()) / (toTheRight ? 1 : 2), 1);
  }

  private static void columns(Rules rules, PilePlacer piles, double x, double y) {
    for (int i = 0; i < rules.columns(); i++) {
      piles.add(piles.column(i, x + i, y));
    }
  }

  static void betweenStockAndFoundations(Rules rules, PilePlacer piles) {
    double left = piles.hasStock() ? 1 + GAP : 0;
    piles.stock(0, 0);
    piles.waste(0, 1);
    columns(rules, piles, left, 0);
    piles.foundationsInColumn(left + rules.columns() + GAP, 0);
  }

  static void abovePlayPile(Rules rules, PilePlacer piles) {
    columns(rules, piles, 0, 0);
    double middle = (rules.columns() - 1) / 2.0;
    // In characters a covered card takes two of the five lines of a row.
    double below = 1 + 0.4 * (rules.deal().cardsFor("t1") - 1);
    piles.foundationsInRow(piles.hasStock() ? middle + 1.8 : middle, below);
    piles.stock(middle - 0.6, below);
    piles.waste(middle + 0.6, below);
  }

  static void besideClock(Rules rules, PilePlacer piles) {
    int across = (rules.columns() + 1) / 2;
    for (int i = 0; i < rules.columns(); i++) {
      piles.add(piles.column(i, i % across, i < across ? 0 : SECOND_TIER));
    }
    // A quarter of the dial, from twelve to three, pushed outwards so that no two cards overlap.
    double[] out = {0, 1, 1.95, 2.3};
    double[] up = {1.85, 1.65, 1, 0};
    for (int hour = 1; hour <= 12; hour++) {
      int step = Math.min(hour % 6, 6 - hour % 6);
      double x = across + GAP + out[3] + (hour < 6 ? out[step] : -out[step]);
      double y = up[0] + (hour > 3 && hour < 9 ? up[step] : -up[step]);
      String label = PilePlacer.TEXTS.get("hour", hour);
      piles.add(Pile.of("f" + hour, Role.FOUNDATION, x, y).withLabel(label));
    }
  }
}
