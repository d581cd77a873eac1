package dev.parlor.api.check;

import dev.parlor.api.CardGame;
import dev.parlor.api.InputException;
import dev.parlor.api.NoDealException;
import dev.parlor.api.Rng;
import dev.parlor.api.Status;
import dev.parlor.api.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Plays one game and examines it. */
final class GameTrial<S> {
  private static final int LOOK_EVERY = 12;

  /** How closely a game is examined. Each includes the ones before. */
  enum Depth {
    /** Plays it, counts its cards, reads the text of some states, and replays it to its end. */
    QUICK,
    /** Looks at every state, asks every question, and plays it a second time. */
    CLOSE,
    /** Also asks the coach, and makes even a slow deal again. */
    FULL
  }

  private final CardGame<S> game;
  private final DealSource<S> deals;
  private final Depth depth;
  private final Playout<S> playout;
  private final List<VisibleText> shown = new ArrayList<>();

  GameTrial(CardGame<S> game, TrialSetup setup, DealSource<S> deals, Depth depth) {
    this.game = game;
    this.deals = deals;
    this.depth = depth;
    playout = new Playout<>(game, setup, deals);
  }

  Playout<S> playout() {
    return playout;
  }

  /** Plays until the end, or until the player's first turn after so many steps. */
  Optional<ContractViolation> run(MovePicker picker, int steps) {
    try {
      play(picker, steps);
      if (depth == Depth.QUICK) {
        replay(VisibleText.of(game, playout.current()));
      } else {
        examine();
      }
      return Optional.empty();
    } catch (NoDealException allowed) {
      return Optional.empty();
    } catch (Throwable failure) {
      // Errors too: a stack overflow or a missing class is the game's crash, not the check's.
      return Optional.of(ContractViolation.of(failure));
    }
  }

  /** Checks that the hints in the played game depend on no unseen card. */
  Optional<ContractViolation> checkHints(Runnable ifSlow) {
    try {
      if (!playout.states.isEmpty()
          && SecrecyCheck.of(playout).map(SecrecyCheck::checkHints).orElse(false)) {
        ifSlow.run();
      }
      return Optional.empty();
    } catch (Throwable failure) {
      return Optional.of(ContractViolation.of(failure));
    }
  }

  private void play(MovePicker picker, int steps) {
    CardCount cards = new CardCount();
    while (goesOn(steps) && playout.advance(picker)) {
      cards.check(playout);
      if (depth != Depth.QUICK) {
        int last = shown.size();
        shown.add(VisibleText.of(game, playout.current()));
        require(last, playout.current(), "unrepeatable.look");
        if (last > 0) {
          require(last - 1, playout.states.get(last - 1), "mutated.state");
        }
        ask(last);
      } else if ((playout.steps.size() + playout.setup.seed()) % LOOK_EVERY == 0) {
        VisibleText.of(game, playout.current());
      }
    }
  }

  private boolean goesOn(int steps) {
    if (playout.states.isEmpty()) {
      return true;
    }
    Status status = game.status(playout.current());
    if (status == Status.DEALING) {
      return depth != Depth.QUICK || !deals.hasUsedUpSlowDeals(playout.steps);
    }
    return status == Status.AUTOMATIC || playout.steps.size() < steps;
  }

  /** A game that changes its state in place would otherwise be reported for refusing moves. */
  private void ask(int last) {
    try {
      QueryChecks.ask(playout);
    } finally {
      require(last, playout.current(), "mutated.state");
    }
  }

  private void examine() {
    DealSource<S> second = depth == Depth.FULL ? new DealSource<>(game) : deals;
    playAgain(second);
    if (!second.opensSlowly(playout.setup) || depth == Depth.FULL) {
      playAnother();
    }
    replay(shown.get(shown.size() - 1));
    undoAndRedo();
    LeakCheck.check(playout, shown);
    SecrecyCheck.of(playout).ifPresent(SecrecyCheck::checkDescriptions);
    SecrecyCheck.of(playout).ifPresent(SecrecyCheck::checkComputerPlayer);
    if (depth == Depth.FULL) {
      QueryChecks.askCoach(playout);
      QueryChecks.pressShowButtons(playout);
    }
  }

  private void require(int index, S state, String otherwise) {
    Optional<String> difference = shown.get(index).difference(VisibleText.of(game, state));
    if (difference.isPresent()) {
      throw new ContractViolation(otherwise, difference.get());
    }
  }

  /**
   * The first game's moves were each tried more than once, and the second's are not. So if they
   * part, a state that gives two results for one move tells a change in place from stray chance.
   */
  private void playAgain(DealSource<S> second) {
    Playout<S> rerun = new Playout<>(game, playout.setup, second);
    MovePicker same = MovePicker.following(playout.moves());
    for (int i = 0; i < shown.size() && rerun.advance(same); i++) {
      Step step = i == 0 ? Step.deal("") : playout.steps.get(i - 1);
      Step other = i == 0 ? step : rerun.steps.get(i - 1);
      Optional<String> difference =
          step.equals(other)
              ? shown.get(i).difference(VisibleText.of(game, rerun.current()))
              : Optional.of(
                  VisibleText.difference(
                      step.isDeal() ? "deal" : "move", step.text(), other.text()));
      if (difference.isPresent()) {
        boolean inPlace = step.equals(other) && repeatsWhenUndisturbed();
        throw new ContractViolation(
            inPlace ? "mutated.redo" : "unrepeatable.rerun", difference.get());
      }
    }
  }

  private boolean repeatsWhenUndisturbed() {
    List<VisibleText> first = undisturbed();
    // Stray chance may agree with itself now and then, but hardly this often.
    for (int again = 0; again < 20; again++) {
      if (!first.equals(undisturbed())) {
        return false;
      }
    }
    return true;
  }

  private List<VisibleText> undisturbed() {
    Playout<S> rerun = new Playout<>(game, playout.setup, deals);
    MovePicker same = MovePicker.following(playout.moves());
    List<VisibleText> seen = new ArrayList<>();
    while (seen.size() < shown.size() && rerun.advance(same)) {
      seen.add(VisibleText.of(game, rerun.current()));
    }
    return seen;
  }

  /** Overwrites whatever the game may have kept of this match in its own fields. */
  private void playAnother() {
    TrialSetup other =
        new TrialSetup(
            playout.setup.changes(), ~playout.setup.seed(), playout.setup.randomComputer());
    Playout<S> otherMatch = new Playout<>(game, other, new DealSource<>(game));
    MovePicker picker = MovePicker.random(Rng.of(other.seed()));
    try {
      boolean more = true;
      while (more && otherMatch.steps.size() < 4) {
        more = otherMatch.advance(picker);
      }
    } catch (RuntimeException notThisGames) {
      // Another game will meet this failure, and report it with its own seed.
    }
  }

  private void replay(VisibleText end) {
    S state = game.start(playout.setup.options(game.info()));
    for (Step step : playout.steps) {
      state =
          playout
              .again(state, step)
              .orElseThrow(
                  () -> new ContractViolation("replay.refused", InputException.quote(step.text())));
    }
    Optional<String> difference = end.difference(VisibleText.of(game, state));
    if (difference.isPresent()) {
      throw new ContractViolation("replay.differs", difference.get());
    }
  }

  private void undoAndRedo() {
    for (int i = playout.steps.size() - 1; i >= 0; i--) {
      Step step = playout.steps.get(i);
      Optional<S> redone = playout.again(playout.states.get(i), step);
      if (redone.isEmpty()) {
        throw new ContractViolation("mutated.refused", InputException.quote(step.text()));
      }
      require(i + 1, redone.get(), "mutated.redo");
    }
  }
}
