package dev.parlor.patience.coach;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Coach;
import dev.parlor.api.Effort;
import dev.parlor.api.Hint;
import dev.parlor.api.History;
import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.api.cards.Cards;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Run;
import dev.parlor.api.table.Table;
import dev.parlor.patience.kit.Patience;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class HintsTest {
  static Stream<CoachedGame> gamesWithHiddenCards() {
    return CoachedGame.all().stream()
        .map(game -> game.with("winnable", "false"))
        .filter(game -> !game.dealt(1).current().masked().equals(game.dealt(1).current()));
  }

  private static Hint hint(CoachedGame game, History<Table> history) {
    return game.coach().hint(history, Progress.NONE);
  }

  @ParameterizedTest
  @MethodSource("gamesWithHiddenCards")
  void cardsThatWereNeverShownChangeNeitherTheHintNorItsReason(CoachedGame game) {
    Table table = game.atRandom(game.dealt(1), 2, Rng.of(1)).current();
    Table twin = table;
    List<Integer> hidden = new ArrayList<>();
    table.piles().forEach(pile -> pile.cards().limit(pile.faceDown()).forEach(hidden::add));
    for (Pile pile : table.piles()) {
      int[] cards = pile.cards().toArray();
      for (int i = 0; i < pile.faceDown(); i++) {
        cards[i] = hidden.remove(hidden.size() - 1);
      }
      twin = twin.with(pile.withCards(pile.faceDown(), cards));
    }
    assertThat(twin).isNotEqualTo(table);
    Hint hint = hint(game, History.of(table));
    assertThat(hint(game, History.of(twin))).isEqualTo(hint);
    assertThat(hint.peeked()).isFalse();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "spider",
        "spiderette",
        "yukon",
        "canfield",
        "golf",
        "tripeaks",
        "pyramid",
        "scorpion",
        "aces-up",
        "osmosis",
        "monte-carlo",
        "calculation",
        "grandfather",
        "la-belle-lucie"
      })
  void hintsEndWithoutRepeatingAPositionWhereverThePlayerLeftOff(String id) {
    CoachedGame game = CoachedGame.of(id + " winnable=false");
    History<Table> played = game.atRandom(game.dealt(2), 6, Rng.of(2));
    Coach<Table> coach = game.coach();
    Set<Object> positions = new HashSet<>();
    game.follow(
        played,
        history -> {
          boolean stockSeen =
              history.states().stream().skip(1).anyMatch(table -> table.cardsOn(Role.STOCK) == 0);
          assertThat(positions.add(List.of(game.game().key(history.current()), stockSeen)))
              .isTrue();
          Hint hint = coach.hint(history, Progress.NONE);
          assertThat(hint.reason()).matches("[A-Z][^{}]+\\.");
          return hint;
        });
    assertThat(positions).isNotEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"freecell", "bakers-game", "black-hole", "simple-simon", "cruel"})
  void withNoHiddenCardHintsWinADefaultDealAndDoNotPeek(String id) {
    CoachedGame game = CoachedGame.of(id);
    Coach<Table> coach = game.coach();
    History<Table> end =
        game.follow(
            game.dealt(3),
            history -> {
              Hint hint = coach.hint(history, Progress.NONE);
              assertThat(hint.peeked()).isFalse();
              return hint;
            });
    assertThat(game.isWon(end)).isTrue();
  }

  @Test
  void aCoachThatIsNewAtEveryMoveKeepsToOneLine() {
    CoachedGame game = CoachedGame.of("eight-off");
    Coach<Table> coach = game.coach();
    assertThat(game.follow(game.dealt(4), history -> hint(game, history)).steps())
        .isEqualTo(
            game.follow(game.dealt(4), history -> coach.hint(history, Progress.NONE)).steps());
  }

  @Test
  void aHintSaysWhichCardItFrees() {
    CoachedGame game = CoachedGame.of("golf");
    Table table = game.position("t1 2S AH 2D", "w 3C", "t2 9C");
    assertThat(hint(game, History.of(table)).reason())
        .startsWith("Play the 2 of diamonds. That frees the ace of hearts.");
  }

  @Test
  void aHintSaysWhichColumnItEmptiesOrTurnsACardIn() {
    CoachedGame golf = CoachedGame.of("golf");
    assertThat(hint(golf, History.of(golf.position("t4 2D", "t1 9C AH", "w 3C"))).reason())
        .startsWith("Play the 2 of diamonds. That empties column 4.");
    CoachedGame yukon = CoachedGame.of("yukon");
    assertThat(hint(yukon, History.of(yukon.position("t2 4D | 7C", "t5 8H"))).reason())
        .isEqualTo("Move the 7 of clubs onto the 8 of hearts. That turns up a card in column 2.");
  }

  @Test
  void movingToAndFroIsADeadEndButAMoveThatTurnsACardIsNot() {
    CoachedGame game = CoachedGame.of("yukon");
    History<Table> stuck = History.of(game.position("t1 4D | 8D 7C", "t2 5D | 8H"));
    assertThat(game.game().moves(stuck.current())).isNotEmpty();
    assertThat(game.coach().deadEnd(stuck, Progress.NONE)).isPresent();
    assertThat(hint(game, stuck).move()).isEmpty();
    History<Table> alive = History.of(game.position("t1 4D | 8D 7C", "t2 5D | 8H", "t3 6D | 9S"));
    assertThat(game.coach().deadEnd(alive, Progress.NONE)).isEmpty();
  }

  @Test
  void aStockThatGoesRoundForEverIsADeadEndOnlyOnceItHasBeenSeen() {
    CoachedGame game = CoachedGame.of("canfield");
    History<Table> history =
        History.of(game.position("t1 5C", "t2 5S", "t3 9C", "t4 9S", "s JC JS 3C |"));
    assertThat(game.coach().deadEnd(history, Progress.NONE)).isEmpty();
    assertThat(game.coach().deadEnd(game.then(game.then(history, "s"), "s"), Progress.NONE))
        .isPresent();
  }

  @Test
  void aGameThatChangesARuleInCodeIsSolvedByItsRealMoves() {
    CoachedGame golf = CoachedGame.of("golf");
    Table table = golf.position("t1 2D", "w 3C");
    Patience noTwos =
        new Patience(golf.game().info(), golf.game().rules(golf.options())) {
          @Override
          protected boolean canMove(Table on, Run run, Pile target) {
            return Cards.rank(run.bottom()) != 2 && super.canMove(on, run, target);
          }
        };
    assertThat(golf.coach().outlook(table, Effort.QUICK, Progress.NONE).isWinnable()).isTrue();
    assertThat(noTwos.coach().orElseThrow().outlook(table, Effort.QUICK, Progress.NONE).isLost())
        .isTrue();
  }
}
