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
final class Trial<S> {
  private static final int GLANCE_EVERY = 12;

  /** How closely a game is examined. Each includes the ones before. */
  enum Depth {
    /** Plays it, counts its cards, glances at some states, and replays it to its end. */
    QUICK,
    /** Looks at every state, asks every question, and plays it a second time. */
    CLOSE,
    /** Also asks the coach, and makes even a slow deal again. */
    FULL
  }

  private final CardGame<S> game;
  private final Dealer<S> dealer;
  private final Depth depth;
  private final Playout<S> playout;
  private final List<Sight> sights = new ArrayList<>();

  Trial(CardGame<S> game, Setting setting, Dealer<S> dealer, Depth depth) {
    this.game = game;
    this.dealer = dealer;
    this.depth = depth;
    playout = new Playout<>(game, setting, dealer);
  }

  Playout<S> playout() {
    return playout;
  }

  /** Plays until the end, or until the player's first turn after so many steps. */
  Optional<Breach> run(Player player, int steps) {
    try {
      play(player, steps);
      if (depth == Depth.QUICK) {
        replay(Sight.of(game, playout.current()));
      } else {
        examine();
      }
      return Optional.empty();
    } catch (NoDealException allowed) {
      return Optional.empty();
    } catch (Throwable failure) {
      // Errors too: a stack overflow or a missing class is the game's crash, not the check's.
      return Optional.of(Breach.of(failure));
    }
  }

  private void play(Player player, int steps) {
    CardCount cards = new CardCount();
    while (goesOn(steps) && playout.advance(player)) {
      cards.check(playout);
      if (depth != Depth.QUICK) {
        int last = sights.size();
        sights.add(Sight.of(game, playout.current()));
        require(last, playout.current(), "unrepeatable.look");
        if (last > 0) {
          require(last - 1, playout.states.get(last - 1), "mutated.state");
        }
        ask(last);
      } else if ((playout.steps.size() + playout.setting.seed()) % GLANCE_EVERY == 0) {
        Sight.of(game, playout.current());
      }
    }
  }

  private boolean goesOn(int steps) {
    if (playout.states.isEmpty()) {
      return true;
    }
    Status status = game.status(playout.current());
    if (status == Status.DEALING) {
      return depth != Depth.QUICK || !dealer.isSpentFor(playout.steps);
    }
    return status == Status.AUTOMATIC || playout.steps.size() < steps;
  }

  /** A game that changes its state in place would otherwise be reported for refusing moves. */
  private void ask(int last) {
    try {
      Questions.ask(playout);
    } finally {
      require(last, playout.current(), "mutated.state");
    }
  }

  private void examine() {
    Dealer<S> second = depth == Depth.FULL ? new Dealer<>(game) : dealer;
    playAgain(second);
    if (!second.opensSlowly(playout.setting) || depth == Depth.FULL) {
      playAnother();
    }
    replay(sights.get(sights.size() - 1));
    undoAndRedo();
    Secrecy.check(playout, sights);
    if (depth == Depth.FULL) {
      Questions.askCoach(playout);
    }
  }

  private void require(int index, S state, String otherwise) {
    Optional<String> difference = sights.get(index).difference(Sight.of(game, state));
    if (difference.isPresent()) {
      throw new Breach(otherwise, difference.get());
    }
  }

  /**
   * The first game's moves were each tried more than once, and the second's are not. So if they
   * part, a state that gives two results for one move tells a change in place from stray chance.
   */
  private void playAgain(Dealer<S> second) {
    Playout<S> rerun = new Playout<>(game, playout.setting, second);
    Player same = Player.following(playout.moves());
    for (int i = 0; i < sights.size() && rerun.advance(same); i++) {
      Step step = i == 0 ? Step.deal("") : playout.steps.get(i - 1);
      Step other = i == 0 ? step : rerun.steps.get(i - 1);
      Optional<String> difference =
          step.equals(other)
              ? sights.get(i).difference(Sight.of(game, rerun.current()))
              : Optional.of(
                  Sight.difference(step.isDeal() ? "deal" : "move", step.text(), other.text()));
      if (difference.isPresent()) {
        boolean inPlace = step.equals(other) && repeatsWhenUndisturbed();
        throw new Breach(inPlace ? "mutated.redo" : "unrepeatable.rerun", difference.get());
      }
    }
  }

  private boolean repeatsWhenUndisturbed() {
    List<Sight> first = undisturbed();
    // Stray chance may agree with itself now and then, but hardly this often.
    for (int again = 0; again < 20; again++) {
      if (!first.equals(undisturbed())) {
        return false;
      }
    }
    return true;
  }

  private List<Sight> undisturbed() {
    Playout<S> rerun = new Playout<>(game, playout.setting, dealer);
    Player same = Player.following(playout.moves());
    List<Sight> seen = new ArrayList<>();
    while (seen.size() < sights.size() && rerun.advance(same)) {
      seen.add(Sight.of(game, rerun.current()));
    }
    return seen;
  }

  /** Overwrites whatever the game may have kept of this match in its own fields. */
  private void playAnother() {
    Setting other = new Setting(playout.setting.changes(), ~playout.setting.seed());
    Playout<S> decoy = new Playout<>(game, other, new Dealer<>(game));
    Player player = Player.random(Rng.of(other.seed()));
    try {
      boolean more = true;
      while (more && decoy.steps.size() < 4) {
        more = decoy.advance(player);
      }
    } catch (RuntimeException notThisGames) {
      // Another game will meet this failure, and report it with its own seed.
    }
  }

  private void replay(Sight end) {
    S state = game.start(playout.setting.options(game.info()));
    for (Step step : playout.steps) {
      state =
          playout
              .again(state, step)
              .orElseThrow(() -> new Breach("replay.refused", InputException.quote(step.text())));
    }
    Optional<String> difference = end.difference(Sight.of(game, state));
    if (difference.isPresent()) {
      throw new Breach("replay.differs", difference.get());
    }
  }

  private void undoAndRedo() {
    for (int i = playout.steps.size() - 1; i >= 0; i--) {
      Step step = playout.steps.get(i);
      Optional<S> redone = playout.again(playout.states.get(i), step);
      if (redone.isEmpty()) {
        throw new Breach("mutated.refused", InputException.quote(step.text()));
      }
      require(i + 1, redone.get(), "mutated.redo");
    }
  }
}
