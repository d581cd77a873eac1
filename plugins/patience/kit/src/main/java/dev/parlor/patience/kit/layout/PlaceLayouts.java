package dev.parlor.patience.kit.layout;

import dev.parlor.api.table.Fan;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.patience.kit.play.GapMoves;
import dev.parlor.patience.kit.play.PairMoves;
import dev.parlor.patience.kit.play.ThreesMoves;
import dev.parlor.patience.kit.rules.Rules;

/** The layouts in which each place shows one card. */
final class PlaceLayouts {
  private static final int LINE_WIDTH = 11;

  private PlaceLayouts() {}

  static void pyramid(PilePlacer piles) {
    piles.stock(0, 0);
    piles.waste(1, 0);
    piles.foundationsInColumn(6, 0);
    int number = 1;
    for (int row = 0; row < 7; row++) {
      for (int place = 0; place <= row; place++) {
        overlapping(piles, number++, row, place, 3 - row / 2.0 + place);
      }
    }
  }

  static void peaks(PilePlacer piles) {
    int number = 1;
    int[] lengths = {3, 6, 9, 10};
    for (int row = 0; row < lengths.length; row++) {
      for (int place = 0; place < lengths[row]; place++) {
        int valleys = row == 0 ? 2 * place : row == 1 ? place / 2 : 0;
        overlapping(piles, number++, row, place, 1.5 - row / 2.0 + place + valleys);
      }
    }
    piles.stock(3.9, 2.5);
    piles.waste(5.1, 2.5);
    piles.foundationsInRow(6.5, 2.5);
  }

  private static void overlapping(PilePlacer piles, int number, int row, int place, double x) {
    Pile pile = Pile.of("p" + number, Role.OTHER, x, row * 0.4).withoutOutline();
    piles.add(PilePlacer.inRow(pile, row, place));
  }

  static void square(Rules rules, PilePlacer piles) {
    int width = PairMoves.PLACES_IN_A_ROW;
    grid(rules, piles, width, 1.6);
    int middleRow = (rules.columns() - 1) / width / 2;
    piles.stock(0, middleRow);
    piles.foundation(0, width + 2.2, middleRow);
  }

  static void gaps(Rules rules, PilePlacer piles) {
    int width = GapMoves.PLACES_IN_A_ROW;
    grid(rules, piles, width, 0);
    int rows = rules.columns() / width;
    piles.stock(5.4, rows + 0.15);
    piles.foundation(0, piles.hasStock() ? 6.6 : 6, rows + 0.15);
  }

  static void line(Rules rules, PilePlacer piles) {
    for (int i = 0; i < rules.columns(); i++) {
      int row = i / LINE_WIDTH;
      Pile place = piles.column(i, i % LINE_WIDTH, row).withFan(Fan.NONE).withoutOutline();
      piles.add(place.withLabel(PilePlacer.TEXTS.get("place.number", i + 1)));
    }
    int lastRow = rules.columns() / LINE_WIDTH;
    piles.foundation(0, LINE_WIDTH - 1, lastRow);
  }

  private static void grid(Rules rules, PilePlacer piles, int width, double left) {
    for (int i = 0; i < rules.columns(); i++) {
      int row = i / width;
      Pile place = piles.column(i, left + i % width, row).withFan(Fan.NONE);
      piles.add(PilePlacer.inRow(place, row, i % width));
    }
  }

  static void threes(Rules rules, PilePlacer piles) {
    int width = ThreesMoves.PLACES_IN_A_ROW;
    // Each row leaves room for the captions under it, on a small screen too.
    double pitch = 1.12;
    for (int i = 0; i < 3 * width; i++) {
      int row = i / width;
      Pile place = Pile.of("p" + (i + 1), Role.OTHER, 1.5 + i % width, row * pitch);
      piles.add(PilePlacer.inRow(place, row, i % width));
    }
    for (int i = 0; i < rules.columns(); i++) {
      piles.add(piles.column(i, 1.5 + i, 3 * pitch));
    }
    piles.stock(0, pitch);
    piles.foundation(0, width + 2, pitch);
  }
}
