package dev.parlor.api.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.api.CardGame;
import dev.parlor.api.Coach;
import dev.parlor.api.Fact;
import dev.parlor.api.GameInfo;
import dev.parlor.api.Hint;
import dev.parlor.api.NoDealException;
import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.api.Status;
import dev.parlor.api.Tally;
import dev.parlor.api.cards.Cards;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Run;
import dev.parlor.api.table.Table;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class GameCheckTest {
  private static Report check(CardGame<?> game) {
    return GameCheck.of(game).withGames(30).run();
  }

  private static Fault faultOf(CardGame<?> game, String kind) {
    List<Fault> faults = check(game).faults();
    assertThat(faults).extracting(Fault::kind).startsWith(kind);
    return faults.get(0);
  }

  @Test
  void soundGamesPassInBothJvms() {
    assertThat(check(new GatherGame()).toString()).matches("gather: no fault in 30 [^.]*\\.");
    assertThat(GameCheck.of(new ClimbGame()).withClassPath(List.of()).run().toString())
        .startsWith("climb: no fault in 2000 random games")
        .endsWith("not played again in a second JVM.");
  }

  @Test
  void aCrashComesWithItsOptionsAndTheFewestMoves() {
    GatherGame game =
        new GatherGame() {
          @Override
          protected Table afterMove(Table table, Run run, Pile target) {
            if (table.options().flag("rough") && table.pile("f2").size() == 2) {
              throw new IllegalStateException("too \u001B[31mrough");
            }
            return table;
          }
        };
    Fault fault = faultOf(game, "crash");
    assertThat(fault.options()).isEqualTo(Map.of("rough", "true"));
    assertThat(fault.moves()).containsExactlyInAnyOrder("s", "s", "w>f2", "w>f2");
    assertThat(fault.toString())
        .contains("parlor play gather --seed " + fault.seed() + " --set rough=true")
        .doesNotContain("\u001B");
    assertThatThrownBy(() -> check(game).assertPassed())
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining("IllegalStateException: too");
  }

  @Test
  void theSeedAndMovesOfAFaultLeadToItAgain() {
    ClimbGame game =
        new ClimbGame() {
          @Override
          public String text(List<Integer> state) {
            return "Total " + total(state) + " " + 1 / (total(state) - 61);
          }
        };
    Fault fault = GameCheck.of(game).run().faults().get(0);
    int dealt = Rng.of(fault.seed(), 0).nextInt(50);
    assertThat(dealt + fault.moves().stream().mapToInt(Integer::parseInt).sum()).isEqualTo(61);
  }

  @Test
  void aGameThatThrowsOnAMistypedMoveCrashes() {
    ClimbGame game =
        new ClimbGame() {
          @Override
          public Optional<List<Integer>> play(List<Integer> state, String move) {
            return Optional.of(plus(state, Integer.parseInt(move)));
          }
        };
    assertThat(faultOf(game, "crash").toString()).contains("mistyped move");
  }

  @Test
  void aListedMoveThatIsRefusedIsTheLastOfTheMoves() {
    ClimbGame game =
        new ClimbGame() {
          @Override
          public Optional<List<Integer>> play(List<Integer> state, String move) {
            return state.size() == 3 && move.equals("7")
                ? Optional.empty()
                : super.play(state, move);
          }
        };
    assertThat(faultOf(game, "refused").moves()).hasSize(3).endsWith("7");
  }

  @Test
  void aMoveThatCannotBeTypedAndAnIllegalHintAreRefused() {
    ClimbGame shouting =
        new ClimbGame() {
          @Override
          public Iterable<String> moves(List<Integer> state) {
            return List.of("Pass");
          }
        };
    ClimbGame misleading =
        new ClimbGame() {
          @Override
          public Status status(List<Integer> state) {
            return state.isEmpty() ? Status.DEALING : Status.PLAYING;
          }

          @Override
          public Optional<Coach<List<Integer>>> coach() {
            return Optional.of((history, progress) -> Hint.of("10", "It is the most."));
          }
        };
    assertThat(faultOf(shouting, "refused").toString()).contains("cannot be typed");
    assertThat(faultOf(misleading, "refused").toString()).contains("hint() gave the move '10'");
  }

  @Test
  void aStateThatIsChangedInPlaceIsCaught() {
    ClimbGame game =
        new ClimbGame() {
          @Override
          public Optional<List<Integer>> play(List<Integer> state, String move) {
            return super.play(state, move).filter(next -> state.add(Integer.parseInt(move)));
          }
        };
    assertThat(faultOf(game, "mutated").moves()).isEmpty();
  }

  @Test
  void aChangeInPlaceIsCaughtThoughItDoesNotShowAtOnce() {
    ClimbGame game =
        new ClimbGame() {
          @Override
          public Optional<List<Integer>> play(List<Integer> state, String move) {
            Collections.rotate(state, 1);
            return super.play(state, move).map(next -> plus(next, state.get(0) % 5));
          }
        };
    assertThat(faultOf(game, "mutated").moves()).hasSizeLessThan(6);
  }

  @Test
  void chanceFromOutsideTheRngIsUnrepeatable() {
    Random stray = new Random(1);
    ClimbGame inDeal =
        new ClimbGame() {
          @Override
          public String deal(List<Integer> state, Rng rng, Progress progress) {
            return String.valueOf(stray.nextInt(50));
          }
        };
    ClimbGame inPlay =
        new ClimbGame() {
          @Override
          public Optional<List<Integer>> play(List<Integer> state, String move) {
            return super.play(state, move).map(next -> plus(next, stray.nextInt(3)));
          }
        };
    assertThat(faultOf(inDeal, "unrepeatable").moves()).isEmpty();
    assertThat(faultOf(inPlay, "unrepeatable").moves()).hasSizeLessThan(4);
  }

  /** Orders its moves as {@code Set.of} would: alike within a JVM, but not in the next. */
  public static final class Salted extends ClimbGame {
    private static final boolean CHILD =
        System.getProperty("sun.java.command").startsWith(SecondRun.class.getName());

    public Salted() {}

    @Override
    public Iterable<String> moves(List<Integer> state) {
      List<String> moves = new ArrayList<>();
      super.moves(state).forEach(moves::add);
      Collections.rotate(moves, CHILD && state.size() > 2 ? 1 : 0);
      return moves;
    }
  }

  @Test
  void anOrderThatChangesWithTheJvmIsUnrepeatable() {
    Fault fault = faultOf(new Salted(), "unrepeatable");
    assertThat(fault.toString()).contains("second JVM");
    assertThat(fault.moves()).hasSize(2);
  }

  @Test
  void cardsThatAreLostOrMadeAreNamed() {
    GatherGame losing =
        new GatherGame() {
          @Override
          protected Table afterMove(Table table, Run run, Pile target) {
            return table.with(target.withCards(0, run.bottom()));
          }
        };
    GatherGame making =
        new GatherGame() {
          @Override
          protected Table dealOut(Table table) {
            return table.with("w", waste -> waste.withCards(0, 0));
          }
        };
    Fault lost = faultOf(losing, "cards");
    assertThat(lost.toString()).contains("holds 51 of its 52 cards");
    assertThat(lost.moves()).hasSize(4);
    assertThat(faultOf(making, "cards").toString()).contains(Cards.name(0) + " that was not dealt");
  }

  @Test
  void aHiddenCardThatShowsInAMessageAFactOrTheMovesLeaks() {
    GatherGame inMessage =
        new GatherGame() {
          @Override
          protected Table afterMove(Table table, Run run, Pile target) {
            return table.withMessage("Next: " + Cards.name(table.pile("s").top()));
          }
        };
    GatherGame inFact =
        new GatherGame() {
          @Override
          public List<Fact> facts(Table table, Tally tally) {
            return List.of(Fact.of("Red next", "" + Cards.isRed(table.pile("s").top())));
          }
        };
    GatherGame inMoves =
        new GatherGame() {
          @Override
          protected boolean canMove(Table table, Run run, Pile target) {
            return super.canMove(table, run, target) && Cards.isRed(table.pile("s").top());
          }
        };
    assertThat(faultOf(inMessage, "leak").moves()).hasSize(2);
    assertThat(faultOf(inFact, "leak").toString()).contains("Red next");
    assertThat(faultOf(inMoves, "leak").toString()).contains("The moves");
  }

  @Test
  void aCardThatIsShownInPassingIsNoLeak() {
    GatherGame game =
        new GatherGame() {
          @Override
          protected Table afterMove(Table table, Run run, Pile target) {
            return table
                .withMessage("Burnt: " + Cards.name(table.pile("s").top()))
                .dealFaceDown("s", 1, "f1");
          }
        };
    assertThat(check(game).faults()).isEmpty();
  }

  @Test
  void aSecretDealThatIsShownLeaks() {
    ClimbGame game =
        new ClimbGame() {
          @Override
          public GameInfo info() {
            return super.info().withSecretDeal();
          }

          @Override
          public String deal(List<Integer> state, Rng rng, Progress progress) {
            return "%020d".formatted(rng.nextInt(50));
          }

          @Override
          public String text(List<Integer> state) {
            return state.isEmpty() ? "" : "%020d".formatted(state.get(0));
          }
        };
    assertThat(faultOf(game, "leak").moves()).isEmpty();
  }

  @Test
  void aDealThatIsKeptInAFieldDoesNotReplay() {
    ClimbGame game =
        new ClimbGame() {
          private int kept;

          @Override
          public String deal(List<Integer> state, Rng rng, Progress progress) {
            kept = rng.nextInt(50);
            return "shuffled";
          }

          @Override
          public List<Integer> dealt(List<Integer> state, String deal) {
            return plus(state, kept);
          }
        };
    assertThat(faultOf(game, "replay").moves()).isEmpty();
  }

  @Test
  void aGameThatNeverAnswersOrNeverYieldsHangs() {
    ClimbGame stuck =
        new ClimbGame() {
          @Override
          public Optional<List<Integer>> play(List<Integer> state, String move) {
            new Semaphore(0).acquireUninterruptibly();
            return Optional.empty();
          }
        };
    ClimbGame endless =
        new ClimbGame() {
          @Override
          public Status status(List<Integer> state) {
            return Status.DEALING;
          }

          @Override
          public List<Integer> dealt(List<Integer> state, String deal) {
            return state;
          }
        };
    assertThat(GameCheck.of(stuck).withPatience(Duration.ofMillis(300)).run().faults())
        .extracting(Fault::kind)
        .containsExactly("hang");
    assertThat(GameCheck.of(endless).withGames(1).run().toString()).contains("never gave");
  }

  @Test
  void aSlowDealIsRationedAndMayFindNone() {
    AtomicInteger deals = new AtomicInteger();
    ClimbGame slow =
        new ClimbGame() {
          @Override
          public String deal(List<Integer> state, Rng rng, Progress progress) {
            progress.checkCancelled();
            if (deals.incrementAndGet() == 20) {
              throw new NoDealException("None was found.");
            }
            return super.deal(state, rng, progress);
          }
        };
    assertThat(GameCheck.of(slow).withGames(500).run().faults()).isEmpty();
    assertThat(deals.get()).isBetween(DealSource.SLOW_DEALS, DealSource.SLOW_DEALS + 10);
  }

  @Test
  void aCheckCanBeCancelled() {
    Progress cancelled =
        () -> {
          throw new CancellationException();
        };
    assertThatThrownBy(() -> GameCheck.of(new GatherGame()).run(cancelled))
        .isInstanceOf(CancellationException.class);
  }
}
