package dev.parlor.patience.kit.solver;

import dev.parlor.api.table.TableGame;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.solver.columns.ColumnKernel;
import dev.parlor.patience.kit.solver.columns.FreeCellScan;
import dev.parlor.patience.kit.solver.columns.RelaxedColumns;
import dev.parlor.patience.kit.solver.families.AccordionKernel;
import dev.parlor.patience.kit.solver.families.AcesUpKernel;
import dev.parlor.patience.kit.solver.families.CalculationKernel;
import dev.parlor.patience.kit.solver.families.GapsKernel;
import dev.parlor.patience.kit.solver.families.GolfKernel;
import dev.parlor.patience.kit.solver.families.MonteCarloKernel;
import dev.parlor.patience.kit.solver.families.OsmosisKernel;
import dev.parlor.patience.kit.solver.families.PyramidKernel;
import dev.parlor.patience.kit.solver.families.ThreesKernel;
import dev.parlor.patience.kit.solver.kernel.Kernel;
import dev.parlor.patience.kit.solver.kernel.Pruning;
import org.jspecify.annotations.Nullable;

/** Chooses the kernel for some rules. Words that no packed kernel knows are tried on tables. */
public final class Kernels {
  enum KernelKind {
    COLUMNS,
    FREECELL,
    GOLF,
    PYRAMID,
    ACES_UP,
    OSMOSIS,
    CALCULATION,
    THREES,
    MONTE_CARLO,
    GAPS,
    ACCORDION,
    TABLES
  }

  private Kernels() {}

  /** Returns a new kernel, with the weights that suit the rules. */
  public static Kernel of(TableGame game, Rules rules, Pruning pruning) {
    Kernel kernel = untuned(game, rules, pruning);
    kernel.weigh(new Tuning(TuningTable.numbers(rules)).weights());
    return kernel;
  }

  /** Returns whether some rules have a packed kernel, and not the slow one that suits any game. */
  public static boolean isPacked(Rules rules) {
    return kind(rules) != KernelKind.TABLES;
  }

  static Kernel untuned(TableGame game, Rules rules, Pruning pruning) {
    return switch (kind(rules)) {
      case COLUMNS -> new ColumnKernel(rules, pruning);
      case FREECELL ->
          pruning == Pruning.SCAN ? new FreeCellScan(rules) : new ColumnKernel(rules, pruning);
      case GOLF -> new GolfKernel(rules, pruning);
      case PYRAMID -> new PyramidKernel(rules, pruning);
      case ACES_UP -> new AcesUpKernel(rules, pruning);
      case OSMOSIS -> new OsmosisKernel(rules, pruning);
      case CALCULATION -> new CalculationKernel(rules, pruning);
      case THREES -> new ThreesKernel(rules, pruning);
      case MONTE_CARLO -> new MonteCarloKernel(rules, pruning);
      case GAPS -> new GapsKernel(rules, pruning);
      case ACCORDION -> new AccordionKernel(rules, pruning);
      case TABLES -> new TableKernel(game, pruning);
    };
  }

  /**
   * Returns a kernel of an easier game, whose losses are losses of the real one, if there is one.
   */
  static @Nullable Kernel relaxed(Rules rules) {
    return RelaxedColumns.suits(rules) ? new RelaxedColumns(rules) : null;
  }

  static KernelKind kind(Rules rules) {
    return switch (rules.foundations()) {
      case UP_IN_SUIT, FINISHED_SUITS, CLOCK ->
          FreeCellScan.suits(rules)
              ? KernelKind.FREECELL
              : pick(ColumnKernel.suits(rules), KernelKind.COLUMNS);
      case UP_OR_DOWN, UP_OR_DOWN_ON_WASTE -> pick(GolfKernel.suits(rules), KernelKind.GOLF);
      case PAIRS_OF_THIRTEEN -> pick(PyramidKernel.suits(rules), KernelKind.PYRAMID);
      case OUTRANKED_IN_SUIT -> pick(AcesUpKernel.suits(rules), KernelKind.ACES_UP);
      case OSMOSIS -> pick(OsmosisKernel.suits(rules), KernelKind.OSMOSIS);
      case UP_IN_ANY_SUIT, BY_STEPS -> pick(CalculationKernel.suits(rules), KernelKind.CALCULATION);
      case ROWS_BY_THREES -> pick(ThreesKernel.suits(rules), KernelKind.THREES);
      case TOUCHING_PAIRS -> pick(MonteCarloKernel.suits(rules), KernelKind.MONTE_CARLO);
      case GAPS -> pick(GapsKernel.suits(rules), KernelKind.GAPS);
      case ACCORDION -> pick(AccordionKernel.suits(rules), KernelKind.ACCORDION);
    };
  }

  private static KernelKind pick(boolean suits, KernelKind kind) {
    return suits ? kind : KernelKind.TABLES;
  }
}
