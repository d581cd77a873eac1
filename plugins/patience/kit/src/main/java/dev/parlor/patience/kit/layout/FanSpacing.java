package dev.parlor.patience.kit.layout;

import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Table;
import dev.parlor.patience.kit.rules.Build;
import dev.parlor.patience.kit.rules.Foundations;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.rules.Shape;
import java.util.List;

/**
 * Moves piles aside for a neighbour that has outgrown its place, so that every card can still be
 * read. They go back when it shrinks.
 */
final class FanSpacing {
  /** The columns that a covered card of a fan needs to show its corner. */
  private static final double CARD_ACROSS = 0.265;

  /** The rows that a covered card of a column needs. */
  private static final double CARD_DOWN = 0.2;

  private FanSpacing() {}

  static Table adjusted(Rules rules, Table table) {
    if (rules.foundations() == Foundations.CLOCK && rules.shape() == Shape.COLUMNS) {
      return withLowerTierClear(table);
    }
    if (rules.shape() != Shape.FANS || rules.build() == Build.NONE) {
      return table;
    }
    List<Pile> fans = table.piles(Role.TABLEAU);
    int across = FanLayouts.fansInARow(rules);
    Table spaced = table;
    for (int first = 0; first < fans.size(); first += across) {
      spaced = withRowSpaced(spaced, fans.subList(first, Math.min(fans.size(), first + across)));
    }
    return spaced;
  }

  private static double width(Pile fan) {
    return 1.05 + CARD_ACROSS * Math.max(0, fan.size() - 1);
  }

  /** A long fan pushes those after it to the right, and from the row's end they push back. */
  private static Table withRowSpaced(Table before, List<Pile> row) {
    double[] x = new double[row.size() + 1];
    for (int i = 1; i < row.size(); i++) {
      x[i] = Math.max(i * FanLayouts.FAN_PITCH, x[i - 1] + width(row.get(i - 1)));
    }
    double needed = row.stream().mapToDouble(FanSpacing::width).sum();
    x[row.size()] = Math.max(needed, row.size() * FanLayouts.FAN_PITCH);
    Table table = before;
    for (int i = row.size() - 1; i >= 0; i--) {
      x[i] = Math.max(0, Math.min(x[i], x[i + 1] - width(row.get(i))));
      table = placed(table, row.get(i), x[i], row.get(i).y());
    }
    return table;
  }

  private static Table withLowerTierClear(Table before) {
    List<Pile> columns = before.piles(Role.TABLEAU);
    int across = (columns.size() + 1) / 2;
    Table table = before;
    for (int i = across; i < columns.size(); i++) {
      double needed = 1 + CARD_DOWN * (columns.get(i - across).size() - 1);
      Pile lower = columns.get(i);
      table = placed(table, lower, lower.x(), Math.max(ColumnLayouts.SECOND_TIER, needed));
    }
    return table;
  }

  private static Table placed(Table table, Pile pile, double x, double y) {
    return x == pile.x() && y == pile.y() ? table : table.with(pile.withPlace(x, y));
  }
}
