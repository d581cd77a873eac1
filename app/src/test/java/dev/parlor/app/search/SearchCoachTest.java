package dev.parlor.app.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.api.Coach;
import dev.parlor.api.Effort;
import dev.parlor.api.GameInfo;
import dev.parlor.api.Hint;
import dev.parlor.api.History;
import dev.parlor.api.Outlook;
import dev.parlor.api.Progress;
import dev.parlor.api.Status;
import dev.parlor.api.Step;
import dev.parlor.api.cards.Decks;
import dev.parlor.api.table.Button;
import dev.parlor.api.table.Move;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Run;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableGame;
import dev.parlor.app.match.Coaches;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class SearchCoachTest {
  private static Coach<Table> coach(TableGame game) {
    return Coaches.of(game).orElseThrow();
  }

  private static Outlook outlook(TableGame game, Table table) {
    return coach(game).outlook(table, Effort.QUICK, Progress.NONE);
  }

  private static void assertWins(TableGame game, Table start, List<String> line) {
    Set<Object> visited = new HashSet<>(Set.of(game.key(start)));
    Table table = start;
    for (String move : line) {
      table = game.play(table, move).orElseThrow();
      assertThat(visited.add(game.key(table))).as("a new position").isTrue();
    }
    assertThat(game.status(table)).isEqualTo(Status.WON);
  }

  private static boolean winsByPlainSearch(TableGame game, Table start) {
    Set<Object> visited = new HashSet<>();
    Deque<Table> open = new ArrayDeque<>(List.of(start));
    while (!open.isEmpty() && game.status(open.peek()) != Status.WON) {
      Table table = open.pop();
      for (Move move : game.legalMoves(table)) {
        Table next = game.after(table, move);
        if (visited.add(game.key(next))) {
          open.push(next);
        }
      }
    }
    return !open.isEmpty();
  }

  private static History<Table> followHints(
      TableGame game, Table start, Supplier<Coach<Table>> coaches) {
    History<Table> history = History.of(start);
    Optional<String> move = coaches.get().hint(history, Progress.NONE).move();
    while (move.isPresent()) {
      assertThat(history.steps()).hasSizeLessThan(200);
      history = history.then(Step.move(move.get()), game.play(history.current(), move.get()).get());
      move = coaches.get().hint(history, Progress.NONE).move();
    }
    return history;
  }

  private static Table with(Table table, String pile, int down, String cards) {
    return table.with(pile, empty -> empty.withCards(down, Decks.parse(cards)));
  }

  private static Table bare(TableGame game) {
    return game.start(game.info().defaults()).withDealDue(false);
  }

  @Test
  void winsFreeCellDealsInLinesOfASensibleLength() {
    SmallFreeCell game = new SmallFreeCell(13, 8, 4);
    for (int seed = 1; seed <= 4; seed++) {
      Table deal = game.dealt(seed);
      List<String> line = coach(game).outlook(deal, Effort.THOROUGH, Progress.NONE).line();
      assertWins(game, deal, line);
      assertThat(line).hasSizeLessThan(160);
    }
  }

  @Test
  void agreesWithAPlainSearchOnSmallGames() {
    SmallFreeCell game = new SmallFreeCell(4, 3, 1);
    Set<Boolean> outcomes = new HashSet<>();
    for (int seed = 0; seed < 100; seed++) {
      Table deal = game.dealt(seed);
      Outlook outlook = outlook(game, deal);
      boolean winnable = winsByPlainSearch(game, deal);
      assertThat(outlook.isLost()).as("seed %d", seed).isEqualTo(!winnable);
      if (winnable) {
        assertWins(game, deal, outlook.line());
      }
      outcomes.add(winnable);
    }
    assertThat(outcomes).hasSize(2);
  }

  @Test
  void findsAWinThatDependsOnWhichOfTwoLikeCellsIsUsed() {
    SmallFreeCell game =
        new SmallFreeCell(1, 1, 2) {
          @Override
          protected boolean isWon(Table table) {
            return !table.pile("c2").isEmpty();
          }
        };
    assertThat(outlook(game, with(bare(game), "t1", 0, "5s")).line()).containsExactly("t1>c2");
  }

  @Test
  void hintsKeepToOneLineAndEndInAWinOrInNoMove() {
    SmallFreeCell game = new SmallFreeCell(5, 4, 1);
    for (int seed = 0; seed < 20; seed++) {
      Table deal = game.dealt(seed);
      Coach<Table> coach = coach(game);
      History<Table> history = followHints(game, deal, () -> coach);
      Outlook outlook = outlook(game, deal);
      assertThat(game.status(history.current()) == Status.WON).isEqualTo(outlook.isWinnable());
      if (outlook.isWinnable()) {
        assertThat(history.steps()).extracting(Step::text).isEqualTo(outlook.line());
      }
    }
  }

  @Test
  void hintsComeToAnEndThoughEachIsFromANewCoach() {
    SmallFreeCell game = new SmallFreeCell(4, 4, 1);
    for (int seed = 0; seed < 10; seed++) {
      History<Table> history = followHints(game, game.dealt(seed), () -> coach(game));
      assertThat(coach(game).hint(history, Progress.NONE).move()).isEmpty();
    }
  }

  @Test
  void aHintSaysThatItPeekedOnlyIfACardIsFaceDown() {
    SmallFreeCell game = new SmallFreeCell(2, 4, 2);
    Table open = game.dealt(1);
    Table closed = open.with("t1", pile -> pile.withFaceDown(1));
    assertThat(coach(game).hint(History.of(open), Progress.NONE).peeked()).isFalse();
    assertThat(coach(game).hint(History.of(closed), Progress.NONE).peeked()).isTrue();
  }

  /** Cards go round through the waste, and aces go up. */
  private static class RecyclingStock extends SmallFreeCell {
    RecyclingStock() {
      super(1, 0, 0);
    }

    @Override
    protected Table layout(Table table) {
      return super.layout(table)
          .with(Pile.of("s", Role.STOCK, 0, 0))
          .with(Pile.of("w", Role.WASTE, 1, 0));
    }

    @Override
    protected Optional<Table> tap(Table table, Pile pile) {
      return Optional.of(
              pile.isEmpty() ? table.dealFaceDown("w", 52, "s") : table.deal("s", 1, "w"))
          .filter(next -> pile.role() == Role.STOCK);
    }
  }

  @Test
  void aDeadEndIsAnnouncedOnlyOnceEveryCardInReachHasBeenSeen() {
    RecyclingStock game = new RecyclingStock();
    History<Table> history = History.of(with(bare(game), "s", 2, "5s 9h"));
    for (int draws = 0; draws < 5; draws++) {
      assertThat(coach(game).deadEnd(history, Progress.NONE).isPresent()).isEqualTo(draws >= 2);
      history = history.then(Step.move("s"), game.play(history.current(), "s").get());
    }
    assertThat(coach(game).hint(history, Progress.NONE).move()).isEmpty();
  }

  @Test
  void aCardThatCanStillGoUpIsNoDeadEnd() {
    RecyclingStock game = new RecyclingStock();
    History<Table> history = History.of(with(bare(game), "w", 0, "As 9h"));
    assertThat(coach(game).deadEnd(history, Progress.NONE)).isEmpty();
  }

  /** The player passes, and then a rival either yields or wins. */
  private static final class Duel extends SmallFreeCell {
    private final List<String> answers;

    Duel(String... answers) {
      super(1, 0, 0);
      this.answers = List.of(answers);
    }

    @Override
    public List<Button> buttons(Table table) {
      return (isComputersTurn(table) ? answers : List.of("pass"))
          .stream().map(move -> Button.of(move, move, () -> table.withCounter(move, 1))).toList();
    }

    @Override
    protected boolean isComputersTurn(Table table) {
      return table.counter("pass") > 0;
    }

    @Override
    protected boolean isWon(Table table) {
      return table.counter("yield") > 0;
    }

    @Override
    protected boolean isLost(Table table) {
      return table.counter("win") > 0;
    }
  }

  @Test
  void aComputerPlayersChoiceMakesTheOutlookUnknownButAForcedMoveDoesNot() {
    Duel free = new Duel("yield", "win");
    assertThat(outlook(free, bare(free))).isSameAs(Outlook.unknown());
    assertThat(coach(free).deadEnd(History.of(bare(free)), Progress.NONE)).isEmpty();
    assertThat(outlook(new Duel("yield"), bare(free)).line()).containsExactly("pass");
    assertThat(outlook(new Duel("win"), bare(free)).isLost()).isTrue();
  }

  @Test
  void aLaterDealMakesTheOutlookUnknown() {
    SmallFreeCell game =
        new SmallFreeCell(1, 1, 1) {
          @Override
          protected Table afterMove(Table table, Run run, Pile target) {
            return table.withDealDue(true);
          }
        };
    assertThat(outlook(game, with(bare(game), "t1", 0, "5s"))).isSameAs(Outlook.unknown());
  }

  @Test
  void promiseAloneGivesAHintOnlyWhereNoDealCanFollow() {
    SmallFreeCell plain = new SmallFreeCell(2, 1, 1);
    SmallFreeCell redealing =
        new SmallFreeCell(2, 1, 1) {
          @Override
          protected Table afterMove(Table table, Run run, Pile target) {
            return table.withDealDue(target.role() == Role.CELL);
          }
        };
    History<Table> history = History.of(with(bare(plain), "t1", 0, "5s As"));
    assertThat(coach(plain).hint(history, Progress.NONE).move()).contains("t1>f1");
    assertThat(coach(redealing).hint(history, Progress.NONE).move()).isEmpty();
  }

  @Test
  void aSecretDealIsNeverLookedInto() {
    SmallFreeCell game =
        new SmallFreeCell(2, 4, 2) {
          @Override
          public GameInfo info() {
            return super.info().withSecretDeal();
          }

          @Override
          protected Table afterMove(Table table, Run run, Pile target) {
            throw new AssertionError("The search looked ahead");
          }
        };
    History<Table> history = History.of(game.dealt(1));
    Hint hint = coach(game).hint(history, Progress.NONE);
    assertThat(hint.move()).isEmpty();
    assertThat(coach(game).givesOutlook()).isFalse();
    assertThat(outlook(game, history.current())).isSameAs(Outlook.unknown());
    assertThat(coach(game).deadEnd(history, Progress.NONE)).isEmpty();
  }

  @Test
  void aSearchThatRunsOutOfNodesOrRoomSaysUnknownAndCanBeCancelled() {
    SmallFreeCell game = new SmallFreeCell(13, 8, 4);
    ForcedMoves forcedMoves = new ForcedMoves(game);
    for (SearchBudget budget :
        List.of(new SearchBudget(20, 99_999), new SearchBudget(99_999, 50))) {
      assertThat(
              BestFirstSearch.from(forcedMoves, game.dealt(1), budget, Set.of(), Progress.NONE)
                  .verdict())
          .isEqualTo(BestFirstSearch.SearchVerdict.UNKNOWN);
    }
    Progress cancelled =
        () -> {
          throw new CancellationException();
        };
    assertThatThrownBy(() -> coach(game).outlook(game.dealt(1), Effort.QUICK, cancelled))
        .isInstanceOf(CancellationException.class);
  }

  @Test
  void aGamesOwnCoachComesFirst() {
    Coach<Table> own = (history, progress) -> Hint.none("Think.");
    SmallFreeCell game =
        new SmallFreeCell(1, 1, 1) {
          @Override
          public Optional<Coach<Table>> coach() {
            return Optional.of(own);
          }
        };
    assertThat(Coaches.of(game)).containsSame(own);
  }
}
