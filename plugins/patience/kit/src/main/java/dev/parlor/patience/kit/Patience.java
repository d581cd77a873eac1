package dev.parlor.patience.kit;

import dev.parlor.api.Coach;
import dev.parlor.api.Fact;
import dev.parlor.api.Format;
import dev.parlor.api.GameInfo;
import dev.parlor.api.Imported;
import dev.parlor.api.Options;
import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.api.Tally;
import dev.parlor.api.Texts;
import dev.parlor.api.cards.Decks;
import dev.parlor.api.table.Move;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Run;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableGame;
import dev.parlor.patience.kit.coach.PatienceCoach;
import dev.parlor.patience.kit.deals.DealOptions;
import dev.parlor.patience.kit.deals.WinnableDeals;
import dev.parlor.patience.kit.format.BoardFormat;
import dev.parlor.patience.kit.format.PositionText;
import dev.parlor.patience.kit.format.PysolNumbers;
import dev.parlor.patience.kit.layout.PatienceLayout;
import dev.parlor.patience.kit.layout.PileMarks;
import dev.parlor.patience.kit.play.ClickMoves;
import dev.parlor.patience.kit.play.Dealing;
import dev.parlor.patience.kit.play.FinishingLine;
import dev.parlor.patience.kit.play.OwnRules;
import dev.parlor.patience.kit.play.Piles;
import dev.parlor.patience.kit.play.Play;
import dev.parlor.patience.kit.play.Refusal;
import dev.parlor.patience.kit.play.SafeMoves;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.text.PlayText;
import dev.parlor.patience.kit.text.RefusalText;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A patience that is played from its {@link Rules}. The layout, the rules page, the reasons for a
 * refusal, safe automatic moves, deal numbers and board files all follow from that value.
 *
 * <pre>{@code
 * public final class Somerset extends Patience {
 *   public Somerset() {
 *     super(
 *         GameInfo.of("somerset", "Somerset").withSummary("Every card in view, and no stock."),
 *         Rules.packs(1)
 *             .columns(10)
 *             .build(Build.ALTERNATE_COLOURS)
 *             .deal("t1..10 t2..10 t3..10 t4..10 t5..10 t6..10 t7..10 t8..10"),
 *         Variation.TAKE_BACK);
 *   }
 * }
 * }</pre>
 *
 * <p>A game that needs more than the words overrides a method of {@link TableGame}, such as {@link
 * #canMove}, and calls the inherited one for the rest. It says so to players in {@link #ownRules}.
 * Hints, dead ends and winnable deals then follow the game's real moves, in a slower search that
 * {@link #promise} guides.
 *
 * @since 1.1
 */
public class Patience extends TableGame {
  static final Texts TEXTS = Texts.of(Patience.class);

  private final GameInfo about;
  private final Rules usualRules;
  private final List<Variation> variations;
  private final Map<Options, Setup> setups = new ConcurrentHashMap<>();
  private volatile @Nullable Setup latest;
  private volatile @Nullable GameInfo info;
  private volatile @Nullable List<Format<Table>> formats;

  /** What is worked out once for each set of options. */
  private record Setup(Options options, Play play, Table layout, WinnableDeals deals) {}

  /**
   * Makes a patience.
   *
   * @param about its id and name, and whatever else it says of itself. Its rules text is taken as a
   *     tip, which ends the page that the kit writes.
   * @param variations the words that the player may change
   */
  public Patience(GameInfo about, Rules rules, Variation... variations) {
    this.about = about;
    this.usualRules = rules;
    this.variations = List.of(variations);
  }

  /** Returns a patience with no name or variations of its own, as for a test. */
  public static Patience of(Rules rules) {
    return new Patience(GameInfo.of("patience", TEXTS.get("name")), rules);
  }

  @Override
  public final GameInfo info() {
    GameInfo known = info;
    if (known == null) {
      known = completed(PatienceInfo.of(this, about, usualRules, variations));
      info = known;
    }
    return known;
  }

  /** Returns the info with anything that needs the variations' options first, such as presets. */
  protected GameInfo completed(GameInfo info) {
    return info;
  }

  /**
   * Returns whether a command deals only winnable games unless it is told otherwise. The lobby
   * starts with them either way.
   */
  protected boolean isWinnableByDefault() {
    return true;
  }

  /**
   * Applies options that the game declares itself.
   *
   * @param rules with the variations applied already
   */
  protected Rules varied(Rules rules, Options options) {
    return rules;
  }

  /** Returns sentences on the game's rules in code, which the rules page gives as exceptions. */
  protected String ownRules() {
    return "";
  }

  /** Returns the rules of a match with the given options. */
  public final Rules rules(Options options) {
    return setup(options).play().rules();
  }

  /** A move list asks thousands of times with one table's options, so those skip the look-up. */
  @SuppressWarnings("ReferenceEquality")
  private Setup setup(Options options) {
    Setup last = latest;
    if (last == null || last.options() != options) {
      last = setups.computeIfAbsent(options, this::newSetup);
      latest = last;
    }
    return last;
  }

  private Setup newSetup(Options options) {
    Rules rules = usualRules;
    for (Variation variation : variations) {
      rules = variation.applied(rules, options);
    }
    rules = varied(rules, options);
    Play play = new Play(rules);
    return new Setup(
        options, play, PatienceLayout.of(rules, Table.of(options)), new WinnableDeals(this, play));
  }

  private Play playOf(Table table) {
    return setup(table.options()).play();
  }

  @Override
  protected Table layout(Table table) {
    return setup(table.options()).layout();
  }

  @Override
  protected int[] deck(Table table) {
    return playOf(table).deck();
  }

  @Override
  public String deal(Table table, Rng rng, Progress progress) {
    boolean isRedeal = table.counter(Rules.REDEALS) > 0 || Piles.tableauCards(table) > 0;
    return isRedeal || !table.options().flag(DealOptions.WINNABLE)
        ? super.deal(table, rng, progress)
        : setup(table.options()).deals().deal(table, keepsFirstShuffle(), rng, progress);
  }

  /**
   * Returns whether a winnable deal is the seed's first shuffle whenever that can be won, however
   * long the proof takes. Otherwise a slow shuffle is passed over.
   */
  protected boolean keepsFirstShuffle() {
    return false;
  }

  /**
   * Takes a deck, or a position from a board file. A shuffled redeal is given a whole deck too, and
   * deals its own cards in that order.
   */
  @Override
  public final Table dealt(Table table, String deal) {
    Play play = playOf(table);
    Rules rules = play.rules();
    if (table.counter(Rules.REDEALS) > 0 || Piles.tableauCards(table) > 0) {
      if (table.isDealDue()) {
        return PileMarks.updated(rules, play.redeal(table, Decks.parse(deal, play.deck())));
      }
      return dealt(start(table.options()), deal);
    }
    if (PositionText.isPosition(deal)) {
      return PileMarks.atStart(rules, play.started(PositionText.read(play, table, deal)));
    }
    return super.dealt(table, deal);
  }

  @Override
  protected Table dealOut(Table table) {
    Play play = playOf(table);
    Pile stock = table.piles(Role.STOCK).get(0);
    int[] order = new int[stock.size()];
    Arrays.setAll(order, i -> stock.card(order.length - 1 - i));
    return PileMarks.atStart(play.rules(), play.firstDeal(table.with(stock.withCards(0)), order));
  }

  /** Returns whether the words let a run go on a pile. */
  @Override
  protected boolean canMove(Table table, Run run, Pile target) {
    return playOf(table).refusal(table, run, target) == null;
  }

  /** Turns up cards, fills spaces and keeps the score, as the words say. */
  @Override
  protected Table afterMove(Table table, Run run, Pile target) {
    Play play = playOf(table);
    return PileMarks.updated(play.rules(), play.afterMove(table, run, target));
  }

  /** Draws, deals or redeals if the pile is the stock and the words allow it. */
  @Override
  protected Optional<Table> tap(Table table, Pile pile) {
    Play play = playOf(table);
    return pile.name().equals(Piles.STOCK) && play.stockRefusal(table) == null
        ? Optional.of(PileMarks.updated(play.rules(), play.tapped(table)))
        : Optional.empty();
  }

  /** Returns whether the words' goal is reached. */
  @Override
  protected boolean isWon(Table table) {
    return playOf(table).isWon(table);
  }

  @Override
  public int promise(Table table) {
    int hidden = 0;
    for (Pile pile : table.piles()) {
      hidden += pile.role() == Role.STOCK ? 0 : pile.faceDown();
    }
    return -playOf(table).cardsToGo(table) - hidden - 4 * table.counter(Rules.REDEALS);
  }

  @Override
  public Object key(Table table) {
    return super.key(playOf(table).position(table));
  }

  @Override
  public Optional<Move> obviousMove(Table table, Pile pile, int index) {
    return ClickMoves.better(rules(table.options()), legalMoves(table), pile, index)
        .or(() -> super.obviousMove(table, pile, index));
  }

  @Override
  protected String whyNotTap(Table table, Pile pile) {
    Play play = playOf(table);
    Refusal refusal = pile.name().equals(Piles.STOCK) ? play.stockRefusal(table) : null;
    return refusal == null
        ? super.whyNotTap(table, pile)
        : RefusalText.ofTap(play.rules(), refusal);
  }

  @Override
  protected String whyNotOnto(Table table, Run run, Pile target) {
    Play play = playOf(table);
    Run meant = play.likelyRun(table, run, target);
    Refusal refusal = play.refusal(table, meant, target);
    return refusal == null
        ? super.whyNotOnto(table, run, target)
        : RefusalText.ofMove(play.rules(), refusal, table, meant, target);
  }

  @Override
  public String describe(Table before, String move) {
    return parse(before, move)
        .flatMap(legal -> PlayText.describe(rules(before.options()), legal))
        .orElseGet(() -> super.describe(before, move));
  }

  @Override
  public List<Fact> facts(Table table, Tally tally) {
    return PlayText.facts(playOf(table), table);
  }

  /** Enter draws or deals, but never spends a redeal that gathers up the tableau. */
  @Override
  public Optional<String> defaultMove(Table table) {
    return Dealing.hasStockCards(rules(table.options()))
        ? super.defaultMove(table)
        : Optional.empty();
  }

  /** Gives no move in a game with rules in code, as any card might still be needed there. */
  @Override
  public Optional<Move> safeMove(Table table) {
    return OwnRules.areIn(this)
        ? Optional.empty()
        : SafeMoves.first(rules(table.options()), table, legalMoves(table));
  }

  @Override
  public List<String> finish(Table table) {
    return FinishingLine.of(this, rules(table.options()), table);
  }

  @Override
  public Optional<Coach<Table>> coach() {
    return Optional.of(new PatienceCoach(this, options -> setup(options).play()));
  }

  /**
   * Returns the deal of a PySolFC number. Override it if that program rearranges its shuffle for
   * the game, or needs an option to be set.
   *
   * @param shuffled PySolFC's shuffle of whole packs, in the order of dealing
   */
  protected Imported pysolDeal(int[] shuffled, Options options) {
    return Imported.of(Decks.format(PysolNumbers.inSuits(shuffled, rules(options).suits())));
  }

  @Override
  public List<Format<Table>> formats() {
    List<Format<Table>> known = formats;
    if (known == null) {
      Format<Table> numbers = new PysolNumbers(info(), usualRules.packs(), this::pysolDeal);
      known =
          setup(info().defaults()).play().isOpen()
              ? List.of(numbers, new BoardFormat(this, options -> setup(options).play()))
              : List.of(numbers);
      formats = known;
    }
    return known;
  }
}
