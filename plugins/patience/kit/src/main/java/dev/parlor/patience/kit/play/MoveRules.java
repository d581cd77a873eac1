package dev.parlor.patience.kit.play;

import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Run;
import dev.parlor.api.table.Table;
import dev.parlor.patience.kit.rules.Rules;
import org.jspecify.annotations.Nullable;

/** Which cards may be put where, in one kind of patience. */
public interface MoveRules {

  /** Returns the kind that goes with a patience's foundations. */
  static MoveRules of(Rules rules) {
    return switch (rules.foundations()) {
      case PAIRS_OF_THIRTEEN, TOUCHING_PAIRS -> new PairMoves(rules);
      case GAPS -> new GapMoves();
      case ACCORDION -> new AccordionMoves();
      case ROWS_BY_THREES -> new ThreesMoves();
      default -> new ColumnMoves(rules);
    };
  }

  /** Returns why a run may not be put on another pile, or null if it may. */
  @Nullable Refusal refusal(Table table, Run run, Pile target);

  /** Completes a move whose run lies on its target already, as by removing a pair. */
  default Table afterMove(Table table, Run run, Pile target) {
    return table;
  }
}
