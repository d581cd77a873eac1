package dev.parlor.tricks;

import static dev.parlor.tricks.Tables.after;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.api.Coach;
import dev.parlor.api.Hint;
import dev.parlor.api.History;
import dev.parlor.api.Option;
import dev.parlor.api.Options;
import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.api.Status;
import dev.parlor.api.check.GameCheck;
import dev.parlor.api.seats.Seat;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Table;
import dev.parlor.hearts.Hearts;
import dev.parlor.hearts.player.HeartsRules;
import dev.parlor.spades.Spades;
import dev.parlor.tricks.search.CardOrder;
import dev.parlor.tricks.search.Level;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What must hold in Hearts and Spades alike, under any house rules. */
class BothGamesTest {
  private static FourHandedGame game(String id) {
    return id.equals("hearts") ? new Hearts() : new Spades();
  }

  private static Table random(FourHandedGame game, Table table, Rng rng) {
    List<String> moves = game.moves(table).stream().filter(move -> !move.equals("rest")).toList();
    return after(game, table, moves.get(rng.nextInt(moves.size())));
  }

  /** Shuffles the cards of the other hands, and those that other seats have laid down to pass. */
  private static Table reshuffled(Table table, Rng rng) {
    Seat own = MatchState.of(table).toMove();
    List<Pile> hidden =
        Stream.of(Seat.values())
            .filter(seat -> seat != own)
            .flatMap(seat -> Stream.of(table.pile(seat.hand()), table.pile(seat.place())))
            .filter(pile -> pile.role() == Role.HAND || pile.faceDown() > 0)
            .toList();
    int[] cards = hidden.stream().flatMapToInt(Pile::cards).toArray();
    rng.shuffle(cards);
    Table changed = table;
    int at = 0;
    for (Pile pile : hidden) {
      changed =
          changed.with(
              pile.withCards(pile.faceDown(), Arrays.copyOfRange(cards, at, at + pile.size())));
      at += pile.size();
    }
    return changed;
  }

  @ParameterizedTest
  @CsvSource({
    "hearts, strong, 1, 17",
    "hearts, normal, 8, 1",
    "hearts, easy, 8, 1",
    "spades, strong, 1, 17",
    "spades, normal, 8, 1",
    "spades, easy, 8, 1"
  })
  void shufflingTheUnseenCardsChangesNoChoiceAndNoHint(
      String id, String level, int deals, int every) {
    FourHandedGame game = game(id);
    Coach<Table> coach = game.coach().orElseThrow();
    for (int seed = 0; seed < deals; seed++) {
      Rng rng = Rng.of(seed);
      Table table = Tables.dealt(game, Tables.start(game, "level=" + level), seed);
      for (int step = 0; !MatchState.of(table).isScored(); step++) {
        Table other = reshuffled(table, rng);
        if (step % every == 0 && game.status(table) == Status.PLAYING && level.equals("strong")) {
          assertThat(coach.hint(History.of(other), Progress.NONE))
              .isEqualTo(coach.hint(History.of(table), Progress.NONE));
        } else if (step % every == 0) {
          assertThat(game.automaticMove(other, Rng.of(1)))
              .isEqualTo(game.automaticMove(table, Rng.of(2)));
        }
        table = random(game, table, rng);
      }
    }
  }

  /** The table finds the winners with the API's plain classes, and the search with bit sets. */
  @ParameterizedTest
  @ValueSource(strings = {"hearts", "spades"})
  void underRandomHouseRulesTheTableAndTheSearchAgreeAndEveryChoiceHasAReason(String id) {
    FourHandedGame game = game(id);
    for (int seed = 0; seed < 25; seed++) {
      Rng rng = Rng.of(seed);
      Table table = Tables.dealt(game, game.start(randomOptions(game, rng)), seed);
      CardOrder order = game.variant(table.options()).order();
      while (!MatchState.of(table).isScored()) {
        MatchState state = MatchState.of(table);
        if (!state.tricks().isFull()) {
          assertThat(game.known(table).taken).isEqualTo(state.taken(order));
          Hint choice = game.decide(table, Level.EASY, Progress.NONE);
          assertThat(game.parse(table, choice.move().orElseThrow())).isPresent();
          assertThat(choice.reason()).endsWith(".").doesNotContain("{");
        }
        table = random(game, table, rng);
      }
      assertThat(Tables.shown(game, table, "scores").signs().get(0).rows()).isNotEmpty();
    }
  }

  private static Options randomOptions(FourHandedGame game, Rng rng) {
    Options options = game.info().defaults();
    for (Option option : game.info().options()) {
      List<String> values =
          option.isFlag() ? List.of("true", "false") : List.copyOf(option.choices().keySet());
      options =
          values.isEmpty()
              ? options
              : options.with(option.key(), values.get(rng.nextInt(values.size())));
    }
    return options;
  }

  @ParameterizedTest
  @ValueSource(strings = {"hearts", "spades"})
  void aHandIsPlayedOutOnlyWhenThePlayersOwnResultIsSettled(String id) {
    FourHandedGame game = game(id);
    int offered = 0;
    for (int seed = 0; seed < 60; seed++) {
      Rng rng = Rng.of(seed);
      Table table = Tables.dealt(game, Tables.start(game, "level=normal"), seed);
      while (!MatchState.of(table).isScored() && game.parse(table, "rest").isEmpty()) {
        table = random(game, table, rng);
      }
      if (!MatchState.of(table).isScored()) {
        offered++;
        Table rest = after(game, table, "rest");
        assertThat(game.status(rest)).isEqualTo(Status.AUTOMATIC);
        while (!MatchState.of(table).isScored()) {
          table = random(game, table, rng);
        }
        assertThat(ownResult(id, Tables.scored(game, rest))).isEqualTo(ownResult(id, table));
      }
    }
    assertThat(offered).isPositive();
  }

  private static int ownResult(String id, Table table) {
    long taken = MatchState.of(table).taken(CardOrder.ACES)[0];
    return id.equals("hearts") ? HeartsRules.penalty(taken) : Long.bitCount(taken);
  }

  @ParameterizedTest
  @ValueSource(strings = {"hearts", "spades"})
  void aSearchCanBeCancelled(String id) {
    FourHandedGame game = game(id);
    History<Table> history = History.of(Tables.dealt(game, Tables.start(game), 1));
    Progress cancelled =
        () -> {
          throw new CancellationException();
        };
    assertThatThrownBy(() -> game.coach().orElseThrow().hint(history, cancelled))
        .isInstanceOf(CancellationException.class);
  }

  @ParameterizedTest
  @ValueSource(strings = {"hearts", "spades"})
  @EnabledIfSystemProperty(named = "parlor.longTests", matches = "true")
  void keepsTheContract(String id) {
    GameCheck.of(game(id)).withGames(40).run().assertPassed();
  }
}
