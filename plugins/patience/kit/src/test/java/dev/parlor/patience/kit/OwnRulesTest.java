package dev.parlor.patience.kit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Effort;
import dev.parlor.api.GameInfo;
import dev.parlor.api.History;
import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.api.Status;
import dev.parlor.api.cards.Cards;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Run;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableListing;
import dev.parlor.patience.kit.rules.Build;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.rules.Spaces;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** What the kit promises stays true when a game adds a rule in code. */
class OwnRulesTest {
  private static final Rules SOMERSET =
      Rules.packs(1)
          .columns(10)
          .build(Build.ALTERNATE_COLOURS)
          .deal("t1..10 t2..10 t3..10 t4..10 t5..10 t6..10 t7..10 t8..10");

  private interface OwnRule {
    boolean allows(boolean byWords, Run run, Pile target);
  }

  private static Patience game(Rules words, OwnRule rule) {
    return new Patience(GameInfo.of("own", "Own").withRules("Dig."), words) {
      @Override
      protected boolean canMove(Table table, Run run, Pile target) {
        return rule.allows(super.canMove(table, run, target), run, target);
      }

      @Override
      protected String ownRules() {
        return "Mind the gap.";
      }
    };
  }

  /** Returns a position with the clubs and diamonds home, and so many hearts and spades. */
  private static Table late(Patience game, int home, String rest) {
    StringBuilder text = new StringBuilder(rest);
    for (int suit = 0; suit < 4; suit++) {
      char letter = "CDHS".charAt(suit);
      text.append("; f%d: ".formatted(suit + 1))
          .append(
              "A23456789TJQK"
                  .chars()
                  .limit(suit < 2 ? 13 : home)
                  .mapToObj(rank -> (char) rank + "" + letter)
                  .collect(Collectors.joining(" ")));
    }
    return TableListing.read(game, text.toString());
  }

  @Test
  void aWinnableDealIsWonByTheGamesRealMoves() {
    Patience game =
        game(
            SOMERSET,
            (byWords, run, target) ->
                byWords && (target.role() != Role.TABLEAU || Cards.rank(run.bottom()) != 2));
    for (int seed = 1; seed <= 3; seed++) {
      Table start = game.start(game.info().defaults());
      Table table = game.dealt(start, game.deal(start, Rng.of(seed), Progress.NONE));
      for (String move :
          game.coach().orElseThrow().outlook(table, Effort.QUICK, Progress.NONE).line()) {
        table = game.play(table, move).orElseThrow();
      }
      assertThat(game.status(table)).isEqualTo(Status.WON);
    }
  }

  @Test
  void aRuleThatTellsColumnsApartCausesNoFalseDeadEnd() {
    Patience game =
        game(
            SOMERSET,
            (byWords, run, target) ->
                byWords && (target.role() != Role.FOUNDATION || run.source().name().equals("t1")));
    Table table = late(game, 12, "t2: KH; t3: KS");
    assertThat(game.coach().orElseThrow().deadEnd(History.of(table), Progress.NONE)).isEmpty();
    assertThat(game.coach().orElseThrow().outlook(table, Effort.QUICK, Progress.NONE).line())
        .hasSize(4);
  }

  @Test
  void noCardGoesUpByItselfThatAnOwnRuleCouldNeed() {
    Rules words =
        Rules.packs(1)
            .columns(2)
            .build(Build.ALTERNATE_COLOURS)
            .spaces(Spaces.NONE)
            .draw(1)
            .deal("t1..2");
    Patience upToo =
        game(
            words,
            (byWords, run, target) ->
                byWords
                    || (target.role() == Role.TABLEAU
                        && Cards.rank(target.top()) + 1 == Cards.rank(run.bottom())));
    String cards = "t1: QS KS; t2: QH; w: KH";
    Patience plain = Patience.of(words);
    assertThat(plain.safeMove(late(plain, 11, cards))).isPresent();
    assertThat(upToo.safeMove(late(upToo, 11, cards))).isEmpty();
  }

  @Test
  void theRulesPageGivesTheOwnRuleBeforeTheTip() {
    assertThat(game(SOMERSET, (byWords, run, target) -> byWords).info().rules())
        .endsWith("But in this game: Mind the gap.\n\nA tip: Dig.");
  }
}
