package dev.parlor.api;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * The rules of a game, as pure functions of an immutable state.
 *
 * <p>A game has no clock, files or window, and keeps nothing in its own fields. The shell calls it
 * from several threads, and supplies history, undo, saving, statistics and input. A jar names its
 * games in {@code META-INF/services/dev.parlor.api.CardGame}; each needs a public constructor with
 * no arguments.
 *
 * <p>A move is one short line in lower case, with single spaces; the shell tidies what a player
 * types into that form. It cannot be {@code undo}, {@code redo}, {@code hint}, {@code moves},
 * {@code help} or {@code quit}, and outranks any other command of the terminal's.
 *
 * <p>Chance is text as well. The shell records each deal and each move, and restores a match by
 * calling only {@link #start}, {@link #dealt} and {@link #play}. So those three must give the same
 * result in every version of the game that has the same {@linkplain GameInfo#rulesVersion rules
 * version}, while shufflers, coaches and computer players may change.
 *
 * <p>Only {@link #deal}, {@link #automaticMove}, the coach, formats and tools may take more than a
 * few milliseconds.
 *
 * @param <S> the state: immutable, and sharing what a move leaves alone, as every state is kept
 * @since 1.0
 */
public interface CardGame<S> {

  /** Returns the game's id, name, rules text and options. */
  GameInfo info();

  /**
   * Returns the state before any deal or move.
   *
   * @throws InputException if the options, each valid alone, cannot go together
   */
  S start(Options options);

  /** Returns what is due next, or how the match ended. */
  Status status(S state);

  /**
   * Decides chance, as one line of text for {@link #dealt}. It is called while the status is {@link
   * Status#DEALING}. It is also called on the start state, whatever its status, for a deal that
   * must be the same for everyone. A game without chance keeps the default, an empty text.
   *
   * @param rng the only source of randomness that may be used
   * @param progress to be polled by a slow deal
   * @throws NoDealException if no deal was found that meets the options
   */
  default String deal(S state, Rng rng, Progress progress) {
    return "";
  }

  /**
   * Applies a deal. A deal that the player supplies is applied to the start state, whatever its
   * status.
   *
   * @throws InputException that says what is wrong with a bad deal
   */
  default S dealt(S state, String deal) {
    throw new InputException(Texts.API.get("deal.none", info().name()));
  }

  /**
   * Turns a deal as a person typed it into the form that {@link #deal} gives. By default it only
   * folds white space.
   *
   * @throws InputException that says what cannot be read
   */
  default String plainDeal(String typed) {
    return typed.strip().replaceAll("\\s+", " ");
  }

  /**
   * Reads a typed deal for a match with the given options, as the shell does. By default it calls
   * {@link #plainDeal(String)}.
   *
   * @since 1.1
   */
  default String plainDeal(String typed, Options options) {
    return plainDeal(typed);
  }

  /**
   * Returns the legal moves, in an order that is the same in every run. It may be lazy. A game with
   * a vast choice, such as the size of a bet, may list a sample.
   */
  Iterable<String> moves(S state);

  /** Returns the state after a move, or nothing if the move is illegal or cannot be read. */
  Optional<S> play(S state, String move);

  /** Returns the board as plain text. It shows only what the player may see. */
  String text(S state);

  /**
   * Returns the board in colour, for a terminal.
   *
   * @param preferences the player's values of {@link GameInfo#preferences}
   */
  default CharGrid board(S state, Options preferences) {
    return CharGrid.of(text(state));
  }

  /** Returns a sentence that says why {@link #play} refused a move. */
  default String whyNot(S state, String move) {
    return Texts.API.get("move.illegal", InputException.quote(move));
  }

  /** Returns a legal move in a player's words, for replays and screen readers. */
  default String describe(S before, String move) {
    return move;
  }

  /** Returns a line on what has just happened or what to do; at the end, on the result. */
  default Optional<String> message(S state) {
    return Optional.empty();
  }

  /** Returns the move that Enter makes in the terminal. */
  default Optional<String> defaultMove(S state) {
    return Optional.empty();
  }

  /**
   * Picks the move while the status is {@link Status#AUTOMATIC}: a computer player's, say. By
   * default it is the first legal move.
   */
  default String automaticMove(S state, Rng rng) {
    return moves(state).iterator().next();
  }

  /**
   * Returns a move that the player has asked, by a preference, to have made for them. The shell
   * asks after each move until there is none, and undoes them together with that move.
   */
  default Optional<String> followUp(S state, Options preferences) {
    return Optional.empty();
  }

  /**
   * Returns the moves that win a game with nothing left to decide, or none. Playing them does not
   * count as help.
   */
  default List<String> finish(S state) {
    return List.of();
  }

  /**
   * Returns what the status bar shows beside the clock and the score. The facts of the last state
   * are kept with the result.
   */
  default List<Fact> facts(S state, Tally tally) {
    return List.of();
  }

  /**
   * Returns the score, if the match has one. Higher is better, but see {@link
   * GameInfo#withLowerScoreBetter}.
   */
  default OptionalLong score(S state, Tally tally) {
    return OptionalLong.empty();
  }

  /** Returns whether the shell should show the sum of the scores of all matches by these rules. */
  default boolean keepsBalance(Options options) {
    return false;
  }

  /** Returns whether the clock may run. It never runs before the first move or after the end. */
  default boolean clockRuns(S state) {
    return true;
  }

  /**
   * Returns a value that is equal for states in which the same play is possible. It leaves out
   * score and history, so that a search sees repeats.
   */
  default Object key(S state) {
    return state;
  }

  /** Returns a new coach, which the shell uses on one thread at a time. */
  default Optional<Coach<S>> coach() {
    return Optional.empty();
  }

  /** Returns other programs' formats that the game reads or writes, in the order to try them. */
  default List<Format<S>> formats() {
    return List.of();
  }

  /** Returns the commands that {@code parlor tool} runs. */
  default List<Tool> tools() {
    return List.of();
  }
}
