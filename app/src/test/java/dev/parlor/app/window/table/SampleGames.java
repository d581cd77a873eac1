package dev.parlor.app.window.table;

import dev.parlor.api.GameInfo;
import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.api.cards.Cards;
import dev.parlor.api.cards.Decks;
import dev.parlor.api.table.Button;
import dev.parlor.api.table.Fan;
import dev.parlor.api.table.Move;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Run;
import dev.parlor.api.table.ShowButton;
import dev.parlor.api.table.Sign;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableGame;
import dev.parlor.api.table.TableListing;
import dev.parlor.app.window.theme.Appearance;
import dev.parlor.app.window.theme.Theme;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Small games that between them use everything a table can show. */
final class SampleGames {
  static final TableGame PATIENCE = new Patience(7, 1);

  /** As wide as Spider, with its ten columns and two decks. */
  static final TableGame TWO_DECKS = new Patience(10, 2);

  static final TableGame PAIRS = new Pairs();
  static final TableGame TRICKS = new Tricks();

  static final TableGame PASSING = new Passing();

  private SampleGames() {}

  static Table table(TableGame game, String piles) {
    return TableListing.read(game, piles);
  }

  static Table dealt(TableGame game, long seed) {
    Table start = game.start(game.info().defaults());
    return game.dealt(start, game.deal(start, Rng.of(seed), Progress.NONE));
  }

  static TableFixture open(TableGame game, Theme theme, String piles) {
    return new TableFixture(
        game, table(game, piles), Appearance.DEFAULT.withTheme(theme), 800, 500);
  }

  private static final class Patience extends TableGame {
    private final int columns;
    private final int decks;

    Patience(int columns, int decks) {
      this.columns = columns;
      this.decks = decks;
    }

    @Override
    protected int[] deck(Table table) {
      return Decks.standard(decks);
    }

    @Override
    public GameInfo info() {
      return GameInfo.of("patience", "Patience");
    }

    @Override
    protected Table layout(Table table) {
      return table
          .with(Pile.of("s", Role.STOCK, 0, 0).withMark(Pile.REFILL))
          .with(Pile.of("w", Role.WASTE, 1, 0).withFan(Fan.RIGHT).withSpread(3))
          .withRow(4 * decks, Pile.of("f", Role.FOUNDATION, columns - 4 * decks, 0).withMark("A"))
          .withRow(columns, Pile.of("t", Role.TABLEAU, 0, 1).withMark("K"));
    }

    @Override
    protected Table dealOut(Table table) {
      Table dealt = table;
      for (int column = 1; column <= 7; column++) {
        dealt = dealt.dealFaceDown("s", column, "t" + column).turnUp("t" + column);
      }
      return dealt;
    }

    @Override
    protected boolean canMove(Table table, Run run, Pile target) {
      int card = run.bottom();
      return switch (target.role()) {
        case TABLEAU ->
            target.isEmpty() ? Cards.isKing(card) : Cards.buildsDownAlternating(target.top(), card);
        case FOUNDATION ->
            run.size() == 1
                && (target.isEmpty()
                    ? Cards.isAce(card)
                    : Cards.buildsUpInSuit(target.top(), card));
        default -> false;
      };
    }

    @Override
    protected Table afterMove(Table table, Run run, Pile target) {
      return table.turnUp(run.source().name());
    }

    @Override
    protected Optional<Table> tap(Table table, Pile pile) {
      if (pile.role() != Role.STOCK) {
        return Optional.empty();
      }
      return Optional.of(
          pile.isEmpty() ? table.dealFaceDown("w", 52, "s") : table.deal("s", 3, "w"));
    }

    @Override
    protected boolean isWon(Table table) {
      return table.cardsOn(Role.FOUNDATION) == 52;
    }
  }

  /** A peak of three cards, where free cards of one rank pair off. No move is obvious. */
  private static final class Pairs extends TableGame {
    @Override
    public GameInfo info() {
      return GameInfo.of("pairs", "Pairs");
    }

    @Override
    protected Table layout(Table table) {
      return table
          .with(Pile.of("peak", Role.OTHER, 0.5, 0).withoutOutline())
          .withRow(2, Pile.of("p", Role.OTHER, 0, 0.5).withoutOutline())
          .with(Pile.of("f", Role.FOUNDATION, 3, 0));
    }

    @Override
    protected Table dealOut(Table table) {
      return table.dealAround(3, table.piles(Role.OTHER));
    }

    @Override
    protected boolean canMove(Table table, Run run, Pile target) {
      return run.source().y() > 0
          && target.y() > 0
          && Cards.rank(run.bottom()) == Cards.rank(target.top());
    }

    @Override
    protected Table afterMove(Table table, Run run, Pile target) {
      return table.move(target.name(), 2, "f");
    }

    @Override
    public Optional<Move> obviousMove(Table table, Pile pile, int index) {
      return Optional.empty();
    }

    @Override
    protected boolean isWon(Table table) {
      return table.cardsOn(Role.OTHER) == 0;
    }
  }

  /** A bid, and then only red cards may be played. The rival's hand is hidden. */
  private static final class Tricks extends TableGame {
    @Override
    public GameInfo info() {
      return GameInfo.of("tricks", "Tricks");
    }

    @Override
    protected Table layout(Table table) {
      return table
          .with(Pile.of("rival", Role.HAND, 0, 0).withCaption("Rival"))
          .with(Pile.of("trick", Role.OTHER, 2, 1).withLabel("the trick"))
          .with(Pile.of("h", Role.HAND, 0, 2))
          .with(Sign.of("Score", 4, 0, 2).withLine("We", 3).withLine("They", 1).withLit(0));
    }

    @Override
    protected Table dealOut(Table table) {
      return table.deal("deck", 13, "h").dealFaceDown("deck", 13, "rival");
    }

    @Override
    public List<Button> buttons(Table table) {
      return IntStream.rangeClosed(1, table.counter("bid") == 0 ? 3 : 0)
          .mapToObj(bid -> Button.of("bid " + bid, "" + bid, () -> table.withCounter("bid", bid)))
          .toList();
    }

    @Override
    protected boolean canMove(Table table, Run run, Pile target) {
      return table.counter("bid") > 0 && target.name().equals("trick") && Cards.isRed(run.bottom());
    }

    @Override
    protected boolean isWon(Table table) {
      return table.pile("h").isEmpty();
    }
  }

  /**
   * Two cards are passed. After that a card is played by a click, or given to the Knock button,
   * which takes only a red one.
   */
  private static final class Passing extends TableGame {
    @Override
    public GameInfo info() {
      return GameInfo.of("passing", "Passing");
    }

    @Override
    protected Table layout(Table table) {
      return table
          .with(Pile.of("p", Role.OTHER, 2, 0))
          .with(Pile.of("h", Role.HAND, 0, 1.5).withLabel("your hand"));
    }

    @Override
    protected Table dealOut(Table table) {
      return table.deal("deck", 8, "h");
    }

    @Override
    public List<Button> buttons(Table table) {
      Function<int[], Table> give = cards -> table.moveCards("h", cards, "p", true);
      return List.of(
          table.pile("p").isEmpty()
              ? Button.forCards("pass", "Pass", "h", 2, give)
              : Button.forCards("knock", "Knock", "h", 1, give)
                  .onlyIf(cards -> Cards.isRed(cards[0]), "Knock with a red card.")
                  .withKey('k'));
    }

    @Override
    public List<ShowButton> showButtons(Table table) {
      Sign sheet = Sign.of("Sheet", 0, 0, 3).withHeadings("Deal", "We", "They").withRow(1, 20, 6);
      return List.of(
          ShowButton.of("score", "Score", progress -> Table.of(table.options()).with(sheet))
              .withKey('c'));
    }

    @Override
    protected boolean canMove(Table table, Run run, Pile target) {
      return run.source().role() == Role.HAND && target.name().equals("p") && !target.isEmpty();
    }

    @Override
    protected boolean isWon(Table table) {
      return table.pile("h").isEmpty();
    }
  }
}
