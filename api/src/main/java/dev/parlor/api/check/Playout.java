package dev.parlor.api.check;

import dev.parlor.api.CardGame;
import dev.parlor.api.ComputerPlayer;
import dev.parlor.api.History;
import dev.parlor.api.InputException;
import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.api.Status;
import dev.parlor.api.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Pattern;

/** One match, played as the shell would play it. Step {@code i} leads from state {@code i}. */
final class Playout<S> {
  private static final int MOST_AUTOMATIC_STEPS = 10_000;
  private static final Pattern SPACE = Pattern.compile("\\s+");
  private static final Set<String> COMMANDS =
      Set.of("", "undo", "redo", "hint", "moves", "help", "quit");

  final CardGame<S> game;
  final TrialSetup setup;
  final List<S> states = new ArrayList<>();
  final List<Step> steps = new ArrayList<>();
  private final DealSource<S> deals;

  /** The player's moves, with one that is being tried. Another thread reads them after a hang. */
  private final List<String> moves = new CopyOnWriteArrayList<>();

  private int dealCount;
  private int automaticSteps;
  private int slowMoves;

  Playout(CardGame<S> game, TrialSetup setup, DealSource<S> deals) {
    this.game = game;
    this.setup = setup;
    this.deals = deals;
  }

  static String withSingleSpaces(String text) {
    return SPACE.matcher(text.strip()).replaceAll(" ");
  }

  S current() {
    return states.get(states.size() - 1);
  }

  History<S> history() {
    return History.of(states, steps);
  }

  List<String> moves() {
    return List.copyOf(moves);
  }

  /** Makes the start state, or one more step. Returns false if there is none to make. */
  boolean advance(MovePicker picker) {
    if (states.isEmpty()) {
      states.add(Objects.requireNonNull(game.start(setup.options(game.info())), "start()"));
      return true;
    }
    S state = current();
    Status status = game.status(state);
    if (status.isEnded()) {
      return false;
    }
    automaticSteps = status == Status.PLAYING ? 0 : automaticSteps + 1;
    if (automaticSteps > MOST_AUTOMATIC_STEPS) {
      throw new ContractViolation("hang.endless", MOST_AUTOMATIC_STEPS);
    }
    if (status == Status.DEALING) {
      String deal = deals.deal(state, setup, dealCount++, steps);
      add(Step.deal(deal), dealt(state, deal));
    } else if (status == Status.AUTOMATIC) {
      String move = automaticMove();
      add(Step.automatic(move), played(state, move, "automaticMove()"));
    } else {
      List<String> listed = VisibleText.listed(game, state);
      Optional<String> move = listed.isEmpty() ? Optional.empty() : picker.pick(listed);
      move.ifPresent(picked -> add(Step.move(picked), tryListed(picked)));
      move.ifPresent(moves::add);
      return move.isPresent();
    }
    return true;
  }

  private String automaticMove() {
    if (setup.randomComputer()) {
      List<String> listed = VisibleText.listed(game, current());
      if (!listed.isEmpty()) {
        return listed.get(Rng.of(setup.seed(), -1L - steps.size()).nextInt(listed.size()));
      }
    }
    AtomicBoolean polled = new AtomicBoolean();
    String move = computersMove(game, history(), setup, () -> polled.set(true));
    slowMoves += polled.get() ? 1 : 0;
    return move;
  }

  /** Asks the computer player, with the stream of the seed that the shell would use. */
  static <S> String computersMove(
      CardGame<S> game, History<S> history, TrialSetup setup, Progress progress) {
    Rng rng = Rng.of(setup.seed(), -1L - history.steps().size());
    return withSingleSpaces(ComputerPlayer.of(game).automaticMove(history, rng, progress))
        .toLowerCase(Locale.ROOT);
  }

  /** Returns how many of the computer's moves were slow, which is when it polled its progress. */
  int slowMoves() {
    return slowMoves;
  }

  private void add(Step step, S state) {
    steps.add(step);
    states.add(state);
  }

  private S dealt(S state, String deal) {
    try {
      return Objects.requireNonNull(game.dealt(state, deal), "dealt()");
    } catch (InputException refusal) {
      throw new ContractViolation(
          "replay.ownDeal", InputException.quote(deal), String.valueOf(refusal.getMessage()));
    }
  }

  /** Plays a listed move on the current state. If that fails, it stays as the last of the moves. */
  S tryListed(String move) {
    moves.add(move);
    if (COMMANDS.contains(move) || !withSingleSpaces(move).toLowerCase(Locale.ROOT).equals(move)) {
      throw new ContractViolation("refused.form", InputException.quote(move));
    }
    S next = played(current(), move, "moves()");
    moves.remove(moves.size() - 1);
    return next;
  }

  S played(S state, String move, String source) {
    return game.play(state, move)
        .orElseThrow(
            () -> new ContractViolation("refused.move", InputException.quote(move), source));
  }

  /** Applies a recorded step as a replay does, or gives nothing if the game refuses it. */
  Optional<S> again(S state, Step step) {
    try {
      return step.isDeal()
          ? Optional.of(game.dealt(state, step.text()))
          : game.play(state, step.text());
    } catch (InputException refusal) {
      return Optional.empty();
    }
  }
}
