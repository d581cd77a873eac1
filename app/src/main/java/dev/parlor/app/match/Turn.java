package dev.parlor.app.match;

import dev.parlor.api.CardGame;
import dev.parlor.api.ComputerPlayer;
import dev.parlor.api.History;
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
 * Steps that follow one another: a move with those that follow from it at once, or a deal or a
 * computer's move. It changes no match until it is committed, so it can be worked out on any
 * thread, or dropped. Immutable.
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
  private final Options options;
  private final long seed;
  private final S before;
  private final int stepsBefore;
  private final int dealsBefore;
  private final List<Step> steps;
  private final List<S> states;

  private Turn(
      CardGame<S> game, Options options, long seed, S before, int stepsBefore, int dealsBefore) {
    this.game = game;
    this.options = options;
    this.seed = seed;
    this.before = before;
    this.stepsBefore = stepsBefore;
    this.dealsBefore = dealsBefore;
    steps = new ArrayList<>();
    states = new ArrayList<>();
  }

  static <S> Turn<S> from(
      CardGame<S> game, Options options, long seed, S state, int steps, int deals) {
    return new Turn<>(game, options, seed, state, steps, deals);
  }

  /** Returns a typed move in the form that games read: lower case, with single spaces. */
  public static String normalized(String typed) {
    return CheckedLines.oneLine(typed).toLowerCase(Locale.ROOT);
  }

  private Turn<S> copy() {
    Turn<S> copy = new Turn<>(game, options, seed, before, stepsBefore, dealsBefore);
    copy.steps.addAll(steps);
    copy.states.addAll(states);
    return copy;
  }

  private void add(Step step, S state) {
    requireBelowLimit(steps.size());
    steps.add(step);
    states.add(state);
  }

  /** Stops a game that would go on by itself for ever. */
  static void requireBelowLimit(int stepsInARow) {
    if (stepsInARow >= MOST_STEPS) {
      throw new IllegalStateException("The game made " + MOST_STEPS + " steps by itself");
    }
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

  private void addAutomatic(String move) {
    add(Step.automatic(TableGames.plainMove(game, after(), normalized(move))));
  }

  Turn<S> withDeal(String deal) {
    Turn<S> next = copy();
    next.add(Step.deal(deal));
    return next;
  }

  /** Adds moves that the game proposed. */
  Turn<S> withAutomaticMoves(List<String> moves) {
    Turn<S> next = copy();
    moves.forEach(next::addAutomatic);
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
    String plain = TableGames.plainMove(game, after(), move);
    S state =
        game.play(after(), plain).orElseThrow(() -> new InputException(game.whyNot(after(), move)));
    Turn<S> next = copy();
    next.add(Step.move(plain), state);
    return next;
  }

  /** Adds the moves that the player wants made for them, but never one that undoes their own. */
  Turn<S> withFollowUps(Options preferences, AutoPlay auto) {
    Turn<S> next = copy();
    while (game.status(next.after()) == Status.PLAYING) {
      S state = next.after();
      Optional<String> move =
          game.followUp(state, preferences)
              .or(() -> auto.safeCards() ? TableGames.safeMove(game, state) : Optional.empty());
      if (move.isEmpty()) {
        break;
      }
      next.addAutomatic(move.get());
      if (game.key(next.after()).equals(game.key(before))) {
        return this;
      }
    }
    return auto.finish() && game.status(next.after()) == Status.PLAYING
        ? next.withAutomaticMoves(game.finish(next.after()))
        : next;
  }

  String nextDeal(Progress progress) {
    long deals = dealsBefore + steps.stream().filter(Step::isDeal).count();
    Rng rng = Rng.of(seed, deals);
    return deals == 0 && ProvenDeals.areWanted(game.info(), options)
        ? ProvenDeals.deal(game, after(), rng, progress)
        : CheckedLines.oneLine(game.deal(after(), rng, progress));
  }

  /** Adds a deal whether or not one is due, if the game has any. */
  Turn<S> withChance(Progress progress) {
    String deal = nextDeal(progress);
    return deal.isEmpty() ? this : withDeal(deal);
  }

  /** Returns whether no deal or computer's move is due after these steps. */
  public boolean isComplete() {
    Status status = game.status(after());
    return status != Status.DEALING && status != Status.AUTOMATIC;
  }

  private void addDueStep(History<S> past, Progress progress) {
    progress.checkCancelled();
    if (game.status(after()) == Status.DEALING) {
      add(Step.deal(nextDeal(progress)));
    } else {
      History<S> history = past;
      for (int i = 0; i < steps.size(); i++) {
        history = history.then(steps.get(i), states.get(i));
      }
      Rng rng = Rng.of(seed, -1L - stepsBefore - steps.size());
      addAutomatic(ComputerPlayer.of(game).automaticMove(history, rng, progress));
    }
  }

  /**
   * Adds the one deal or computer's move that is due. It may be slow.
   *
   * @param past the match up to {@link #before}, for the computer player
   */
  Turn<S> withDueStep(History<S> past, Progress progress) {
    Turn<S> next = copy();
    next.addDueStep(past, progress);
    return next;
  }

  /** Adds the deals that are due, and stops before any computer's move. It may be slow. */
  Turn<S> withDueDeals(Progress progress) {
    Turn<S> next = copy();
    while (game.status(next.after()) == Status.DEALING) {
      next.addDueStep(History.of(before), progress);
    }
    return next;
  }

  /**
   * Returns the turn with all the deals and automatic moves that are due. It may be slow. It is for
   * a match's opening, as a computer player is told of no earlier step.
   *
   * @throws dev.parlor.api.NoDealException if the game found no deal
   */
  public Turn<S> completed(Progress progress) {
    Turn<S> next = copy();
    while (!next.isComplete()) {
      next.addDueStep(History.of(before), progress);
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
