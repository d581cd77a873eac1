package dev.parlor.app.match;

import dev.parlor.api.CardGame;
import dev.parlor.api.InputException;
import dev.parlor.api.Options;
import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.api.Status;
import dev.parlor.api.Step;
import dev.parlor.app.store.CheckedLines;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * A move with all that follows from it, up to the player's next move. It changes no match until it
 * is committed, so it can be worked out on any thread, or dropped. Immutable.
 *
 * <p>The n-th deal of a match uses stream n of its seed, and an automatic move the stream of its
 * step, counted down from -1. So undo, a resume and the moves made cannot change the luck.
 *
 * @param <S> the game's state
 */
public final class Turn<S> {
  private static final int MOST_STEPS = 10_000;
  private static final int LONGEST_MOVE = 200;

  private final CardGame<S> game;
  private final long seed;
  private final S before;
  private final int stepsBefore;
  private final int dealsBefore;
  private final List<Step> steps;
  private final List<S> states;

  private Turn(CardGame<S> game, long seed, S before, int stepsBefore, int dealsBefore) {
    this.game = game;
    this.seed = seed;
    this.before = before;
    this.stepsBefore = stepsBefore;
    this.dealsBefore = dealsBefore;
    steps = new ArrayList<>();
    states = new ArrayList<>();
  }

  static <S> Turn<S> from(CardGame<S> game, long seed, S state, int steps, int deals) {
    return new Turn<>(game, seed, state, steps, deals);
  }

  /** Returns a typed move in the form that games read: lower case, with single spaces. */
  public static String normalized(String typed) {
    return CheckedLines.oneLine(typed).toLowerCase(Locale.ROOT);
  }

  private Turn<S> copy() {
    Turn<S> copy = new Turn<>(game, seed, before, stepsBefore, dealsBefore);
    copy.steps.addAll(steps);
    copy.states.addAll(states);
    return copy;
  }

  private void add(Step step, S state) {
    if (steps.size() == MOST_STEPS) {
      throw new IllegalStateException("The game made " + MOST_STEPS + " steps by itself");
    }
    steps.add(step);
    states.add(state);
  }

  /** Adds a step that the game itself proposed, or a deal that may be refused. */
  private void add(Step step) {
    add(
        step,
        step.isDeal()
            ? game.dealt(after(), step.text())
            : game.play(after(), step.text())
                .orElseThrow(
                    () -> new IllegalStateException("The game refused its own move " + step)));
  }

  Turn<S> then(Step step) {
    Turn<S> next = copy();
    next.add(step);
    return next;
  }

  /** Adds the player's move, or throws the reason why not. */
  Turn<S> withMove(String typed) {
    String move = normalized(typed);
    if (game.status(after()).isEnded()) {
      throw new InputException(Match.TEXTS.get("move.ended"));
    }
    if (move.isEmpty() || move.length() > LONGEST_MOVE) {
      throw new InputException(Match.TEXTS.get(move.isEmpty() ? "move.empty" : "move.long"));
    }
    S state =
        game.play(after(), move).orElseThrow(() -> new InputException(game.whyNot(after(), move)));
    Turn<S> next = copy();
    next.add(Step.move(move), state);
    return next;
  }

  /** Adds the moves that the player wants made for them, but never one that undoes their own. */
  Turn<S> withFollowUps(Options preferences) {
    Turn<S> next = copy();
    while (game.status(next.after()) == Status.PLAYING) {
      Optional<String> move = game.followUp(next.after(), preferences);
      if (move.isEmpty()) {
        break;
      }
      next.add(Step.automatic(normalized(move.get())));
      if (game.key(next.after()).equals(game.key(before))) {
        return this;
      }
    }
    return next;
  }

  String nextDeal(Progress progress) {
    long deals = dealsBefore + steps.stream().filter(Step::isDeal).count();
    return CheckedLines.oneLine(game.deal(after(), Rng.of(seed, deals), progress));
  }

  /** Adds a deal whether or not one is due, if the game has any. */
  Turn<S> withChance(Progress progress) {
    String deal = nextDeal(progress);
    return deal.isEmpty() ? this : then(Step.deal(deal));
  }

  /** Returns whether nothing more is due from the game, so that the turn can be committed. */
  public boolean isComplete() {
    Status status = game.status(after());
    return status != Status.DEALING && status != Status.AUTOMATIC;
  }

  /**
   * Returns the turn with the deals and automatic moves that are due. It may be slow.
   *
   * @throws dev.parlor.api.NoDealException if the game found no deal
   */
  public Turn<S> completed(Progress progress) {
    Turn<S> next = copy();
    while (!next.isComplete()) {
      progress.checkCancelled();
      if (game.status(next.after()) == Status.DEALING) {
        next.add(Step.deal(next.nextDeal(progress)));
      } else {
        Rng rng = Rng.of(seed, -1L - stepsBefore - next.steps.size());
        next.add(Step.automatic(normalized(game.automaticMove(next.after(), rng))));
      }
    }
    return next;
  }

  /** Returns the state that it starts from. */
  public S before() {
    return before;
  }

  /** Returns the state that it ends in. */
  public S after() {
    return states.isEmpty() ? before : states.get(states.size() - 1);
  }

  /** Returns the steps, in order. */
  public List<Step> steps() {
    return Collections.unmodifiableList(steps);
  }

  /** Returns the state after each step. */
  public List<S> states() {
    return Collections.unmodifiableList(states);
  }

  int stepsBefore() {
    return stepsBefore;
  }
}
