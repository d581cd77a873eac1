package dev.parlor.api;

import java.util.ArrayList;
import java.util.List;

/**
 * The way from the start of a match to a state, without moves that were undone. Immutable.
 *
 * @param <S> the game's state
 * @since 1.0
 */
public final class History<S> {
  private final List<S> states;
  private final List<Step> steps;

  private History(List<S> states, List<Step> steps) {
    this.states = states;
    this.steps = steps;
  }

  /** Returns a history of one state and no steps. */
  public static <S> History<S> of(S state) {
    return new History<>(List.of(state), List.of());
  }

  /** Returns the history in which step {@code i} leads from state {@code i} to the next. */
  public static <S> History<S> of(List<S> states, List<Step> steps) {
    if (states.size() != steps.size() + 1) {
      throw new IllegalArgumentException("A history has one state more than it has steps");
    }
    return new History<>(List.copyOf(states), List.copyOf(steps));
  }

  /** Returns a copy with one more step. */
  public History<S> then(Step step, S state) {
    List<S> moreStates = new ArrayList<>(states);
    List<Step> moreSteps = new ArrayList<>(steps);
    moreStates.add(state);
    moreSteps.add(step);
    return of(moreStates, moreSteps);
  }

  /** Returns the history as it stood after the given number of steps. */
  public History<S> first(int count) {
    return new History<>(states.subList(0, count + 1), steps.subList(0, count));
  }

  /** Returns the last state. */
  public S current() {
    return states.get(states.size() - 1);
  }

  /** Returns every state, from the start to the current one. */
  public List<S> states() {
    return states;
  }

  /** Returns every step, in order. */
  public List<Step> steps() {
    return steps;
  }
}
