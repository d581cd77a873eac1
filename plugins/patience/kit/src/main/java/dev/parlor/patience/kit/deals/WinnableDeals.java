package dev.parlor.patience.kit.deals;

import dev.parlor.api.NoDealException;
import dev.parlor.api.Preset;
import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.api.cards.Decks;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableGame;
import dev.parlor.patience.kit.coach.CombinedSolver;
import dev.parlor.patience.kit.coach.PatienceCoach;
import dev.parlor.patience.kit.play.OwnRules;
import dev.parlor.patience.kit.play.Play;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.solver.Solution;
import dev.parlor.patience.kit.solver.Solver;
import dev.parlor.patience.kit.solver.Verdict;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Shuffles until a deck is proven winnable under some rules, and has the grade that was asked for.
 * Budgets count nodes, so the same random numbers give the same deck on every machine.
 *
 * @since 1.1
 */
public final class WinnableDeals {
  /** A deck that takes longer is passed over, as another shuffle is cheaper than a proof. */
  private static final long NODES_FOR_ONE_PACK = 20_000;

  private static final long NODES_FOR_MORE_PACKS = 200_000;

  /** The budget grows by its first size after every so many proofs that failed for want of it. */
  private static final int FAILURES_PER_STEP = 20;

  /** Fresh shuffles get so many first budgets in all, before {@link QuickShuffles} are tried. */
  private static final int STEPS_BEFORE_LIST = 6;

  /** Shuffling and dealing take about as long as so many nodes. */
  private static final int NODES_PER_SHUFFLE = 500;

  /**
   * After so many nodes for each pack, a few seconds, the rules are taken to allow next to no wins.
   */
  private static final long MOST_NODES = 8_000_000;

  private static final int SHUFFLES_TO_COMPARE = 32;

  private final TableGame game;
  private final Play play;
  private volatile int @Nullable [] usualShortfalls;

  /** Prepares to deal by some rules. It may be used by several threads at once. */
  public WinnableDeals(TableGame game, Play play) {
    this.game = game;
    this.play = play;
  }

  /**
   * Returns the text of a deal that can be won.
   *
   * @param start the table before the deal, whose options may ask for a grade
   * @param keepsFirst whether the first shuffle is worth a long search
   * @throws NoDealException if the rules allow next to no wins
   */
  public String deal(Table start, boolean keepsFirst, Rng rng, Progress progress) {
    Predicate<Table> hasGrade = gradeTest(start, progress);
    Rules rules = play.rules();
    CombinedSolver solver = new CombinedSolver(game, rules);
    long step = rules.packs() == 1 ? NODES_FOR_ONE_PACK : NODES_FOR_MORE_PACKS;
    // Rules in code are searched slowly, and so need a large budget soon.
    int failuresPerStep = OwnRules.areIn(game) ? 1 : FAILURES_PER_STEP;
    int[] listed = QuickShuffles.of(game);
    long spent = 0;
    int failures = 0;
    for (int shuffles = 0; spent < MOST_NODES * rules.packs(); shuffles++) {
      progress.checkCancelled();
      // Fresh shuffles keep taking turns, as the list may not suit the options or the grade.
      boolean fromList =
          listed.length > 0 && spent >= STEPS_BEFORE_LIST * step && shuffles % 4 != 0;
      String deal =
          fromList
              ? QuickShuffles.deal(rules, listed[rng.nextInt(listed.length)])
              : Decks.format(Decks.shuffled(play.deck(), rng));
      Table table = game.dealt(start, deal);
      spent += NODES_PER_SHUFFLE;
      if (hasGrade.test(table)) {
        long budget = Math.min(step * (1 + failures / failuresPerStep), PatienceCoach.HINT_NODES);
        if (shuffles == 0 && keepsFirst && !isGraded(start)) {
          budget = Solver.THOROUGH;
        } else if (fromList) {
          budget = Math.max(budget, QuickShuffles.budget(rules));
        }
        Solution solution = solver.decide(table, budget, progress);
        if (solution.verdict() == Verdict.WIN) {
          return deal;
        }
        failures += solution.verdict() == Verdict.UNKNOWN ? 1 : 0;
        spent += Math.min(solution.nodes(), QuickShuffles.budget(rules));
      }
    }
    Preset shuffle =
        Preset.of("random", DealOptions.TEXTS.get("deal.random")).with(DealOptions.WINNABLE, false);
    throw new NoDealException(DealOptions.TEXTS.get("deal.none"), shuffle);
  }

  private static boolean isGraded(Table start) {
    return !start
        .options()
        .values()
        .getOrDefault(DealOptions.DIFFICULTY, DealOptions.ANY)
        .equals(DealOptions.ANY);
  }

  private Predicate<Table> gradeTest(Table start, Progress progress) {
    if (!isGraded(start)) {
      return table -> true;
    }
    Difficulty wanted =
        Difficulty.valueOf(start.options().text(DealOptions.DIFFICULTY).toUpperCase(Locale.ROOT));
    CasualPlayer player = new CasualPlayer(game, play.rules());
    int[] usual = usualShortfalls(player, start, progress);
    return table -> wanted.fits(player.shortfall(table), usual);
  }

  /** Plays a fixed sample of shuffles once, so that the grades suit any choice of options. */
  private int[] usualShortfalls(CasualPlayer player, Table start, Progress progress) {
    int[] usual = usualShortfalls;
    if (usual == null) {
      usual = new int[SHUFFLES_TO_COMPARE];
      Rng rng = Rng.of(0);
      for (int i = 0; i < usual.length; i++) {
        progress.checkCancelled();
        usual[i] =
            player.shortfall(game.dealt(start, Decks.format(Decks.shuffled(play.deck(), rng))));
      }
      Arrays.sort(usual);
      usualShortfalls = usual;
    }
    return usual;
  }
}
