package dev.parlor.patience.kit.solver.columns;

/** The table's names for a kernel's piles, and the text of its moves. */
final class ColumnNames {

  private static final int KEPT_COUNTS = 14;

  private final String[] names;
  private final String[][] texts;
  private final int waste;
  private final int anyFoundation;

  ColumnNames(ColumnRules rules) {

    waste = rules.piles;
    anyFoundation = waste + 1;
    names = new String[anyFoundation + 1];
    for (int pile = 0; pile < rules.piles; pile++) {
      if (pile < rules.columns) {
        names[pile] = "t" + (pile + 1);
      } else if (pile < rules.firstCell) {
        names[pile] = "r" + (pile - rules.columns + 1);
      } else if (pile < rules.firstSlot) {
        names[pile] = "c" + (pile - rules.firstCell + 1);
      } else {
        names[pile] = "f" + (pile - rules.firstSlot + 1);
      }
    }
    names[waste] = "w";
    names[anyFoundation] = "f";
    texts = new String[KEPT_COUNTS][names.length * names.length];
  }

  String name(int pile) {
    return names[pile];
  }

  /**
   * Returns the text of a move, in which a foundation has its place on the table. A count of 0 is
   * left out.
   */
  String text(int from, int count, int to) {
    int source = from == ColumnMoveFinder.FROM_TALON ? waste : from;
    int target = to == ColumnMoveFinder.HOME ? anyFoundation : to;
    int at = source * names.length + target;
    if (count >= KEPT_COUNTS) {
      return joined(source, count, target);
    }
    if (texts[count][at] == null) {
      texts[count][at] = joined(source, count, target);
    }
    return texts[count][at];
  }

  private String joined(int source, int count, int target) {
    return names[source] + (count > 0 ? ":" + count : "") + ">" + names[target];
  }
}
