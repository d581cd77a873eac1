package dev.parlor.klondike;

import static dev.parlor.klondike.KlondikeOptions.TEXTS;

import dev.parlor.api.Coach;
import dev.parlor.api.Fact;
import dev.parlor.api.Format;
import dev.parlor.api.GameInfo;
import dev.parlor.api.Options;
import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.api.Tally;
import dev.parlor.api.cards.Cards;
import dev.parlor.api.cards.Decks;
import dev.parlor.api.table.Fan;
import dev.parlor.api.table.Move;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Run;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableGame;
import dev.parlor.klondike.format.Formats;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** The rules of Klondike. */
public final class Klondike extends TableGame {
  static final String STOCK = "s";
  static final String WASTE = "w";
  private static final int COLUMNS = 7;
  private static final int DECK = 52;

  @Override
  public GameInfo info() {
    return KlondikeOptions.INFO;
  }

  @Override
  protected Table layout(Table table) {
    return table
        .with(Pile.of(STOCK, Role.STOCK, 0, 0))
        .with(Pile.of(WASTE, Role.WASTE, 1, 0).withFan(Fan.RIGHT).withSpread(1).withoutOutline())
        .withRow(4, Pile.of("f", Role.FOUNDATION, 3, 0).withMark("A"))
        .withRow(COLUMNS, Pile.of("t", Role.TABLEAU, 0, 1).withMark("K"));
  }

  @Override
  public String deal(Table table, Rng rng, Progress progress) {
    return Decks.format(WinnableDeals.deck(table.options(), rng, progress));
  }

  @Override
  protected Table dealOut(Table table) {
    List<Pile> columns = table.piles(Role.TABLEAU);
    for (int row = 0; row < COLUMNS; row++) {
      table = table.deal(STOCK, 1, columns.get(row).name());
      for (Pile column : columns.subList(row + 1, COLUMNS)) {
        table = table.dealFaceDown(STOCK, 1, column.name());
      }
    }
    return withStockMark(table);
  }

  @Override
  protected boolean canMove(Table table, Run run, Pile target) {
    int card = run.bottom();
    return switch (target.role()) {
      case TABLEAU ->
          target.isEmpty() ? Cards.isKing(card) : Cards.buildsDownAlternating(target.top(), card);
      case FOUNDATION ->
          run.size() == 1
              && (target.isEmpty() ? Cards.isAce(card) : Cards.buildsUpInSuit(target.top(), card));
      default -> false;
    };
  }

  @Override
  protected Table afterMove(Table table, Run run, Pile target) {
    Pile source = run.source();
    boolean uncovers = run.index() > 0 && run.index() == source.faceDown();
    table = Scoring.afterMove(table.turnUp(source.name()), source.role(), target.role(), uncovers);
    if (source.role() == Role.WASTE) {
      return withStockMark(table.with(table.pile(WASTE).withSpread(source.spread() - 1)));
    }
    return table;
  }

  @Override
  protected Optional<Table> tap(Table table, Pile pile) {
    if (pile.role() != Role.STOCK) {
      return Optional.empty();
    }
    StockRules rules = StockRules.of(table.options());
    if (!pile.isEmpty()) {
      int count = Math.min(rules.draw(), pile.size());
      Table drawn = table.deal(STOCK, count, WASTE);
      return Optional.of(withStockMark(drawn.with(drawn.pile(WASTE).withSpread(count))));
    }
    if (!canRedeal(table)) {
      return Optional.empty();
    }
    Table turned = table.dealFaceDown(WASTE, DECK, STOCK).plus(StockRules.REDEALS, 1);
    return Optional.of(Scoring.afterRedeal(turned, rules.draw()));
  }

  private static boolean canRedeal(Table table) {
    return !table.pile(WASTE).isEmpty() && StockRules.of(table.options()).redealsLeft(table) > 0;
  }

  private static Table withStockMark(Table table) {
    return table.with(table.pile(STOCK).withMark(canRedeal(table) ? Pile.REFILL : Pile.SPENT));
  }

  @Override
  protected boolean isWon(Table table) {
    return table.cardsOn(Role.FOUNDATION) == DECK;
  }

  /** With no limit, the passes made matter only to the score. */
  @Override
  public Object key(Table table) {
    boolean counted = StockRules.of(table.options()).limitsPasses();
    return super.key(counted ? table : table.withCounter(StockRules.REDEALS, 0));
  }

  @Override
  public String whyNot(Table table, String move) {
    return move.equals(STOCK) && !isWon(table) ? Refusals.ofDraw(table) : super.whyNot(table, move);
  }

  @Override
  protected String whyNotOnto(Table table, Run run, Pile target) {
    return Refusals.ofMove(run, target);
  }

  @Override
  public Optional<String> followUp(Table table, Options preferences) {
    return preferences.flag(KlondikeOptions.SAFE_UP)
        ? KlondikeCoach.fairHints(table).safeMove()
        : Optional.empty();
  }

  @Override
  public Optional<Move> safeMove(Table table) {
    return KlondikeCoach.fairHints(table).safeMove().flatMap(move -> parse(table, move));
  }

  @Override
  public List<String> finish(Table table) {
    return AutoFinish.of(this, table);
  }

  @Override
  public Optional<Coach<Table>> coach() {
    return Optional.of(new KlondikeCoach());
  }

  @Override
  public List<Format<Table>> formats() {
    return Formats.ALL;
  }

  @Override
  public OptionalLong score(Table table, Tally tally) {
    return Scoring.of(table.options()).score(table, tally.elapsed(), isWon(table));
  }

  @Override
  public boolean keepsBalance(Options options) {
    return Scoring.of(options) == Scoring.VEGAS;
  }

  @Override
  public List<Fact> facts(Table table, Tally tally) {
    StockRules rules = StockRules.of(table.options());
    int pass = table.counter(StockRules.REDEALS) + 1;
    String passText =
        rules.limitsPasses()
            ? TEXTS.get("fact.passOf", pass, rules.passes())
            : String.valueOf(pass);
    Fact passes = Fact.of(TEXTS.get("fact.pass"), passText).withKey("pass");
    Fact stock = Fact.of(TEXTS.get("fact.stock"), table.pile(STOCK).size()).withKey("stock");
    return isWon(table) ? List.of(passes) : List.of(stock, passes);
  }
}
