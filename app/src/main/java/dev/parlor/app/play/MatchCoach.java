package dev.parlor.app.play;

import dev.parlor.api.Effort;
import dev.parlor.api.Hint;
import dev.parlor.api.InputException;
import dev.parlor.api.Judgement;
import dev.parlor.api.Outlook;
import dev.parlor.api.Progress;
import dev.parlor.api.Status;
import dev.parlor.app.match.CoachQueries;
import dev.parlor.app.match.Coaches;
import dev.parlor.app.match.Match;
import dev.parlor.app.match.Replay;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * A match's coach. It marks the match as helped whenever an answer tells the player something, and
 * never for one that was cancelled. Every method with a {@link Progress} may be slow.
 *
 * @param <S> the game's state
 */
public final class MatchCoach<S> {
  private final Match<S> match;
  private final Optional<CoachQueries<S>> queries;

  MatchCoach(Match<S> match) {
    this.match = match;
    queries = Coaches.of(match.game()).map(coach -> new CoachQueries<>(match.game(), coach));
  }

  /** Returns the coach's remarks on a recorded match, by the number of steps before each move. */
  public static <S> SortedMap<Integer, Judgement> review(Replay<S> replay, Progress progress) {
    return Coaches.of(replay.game())
        .map(coach -> new CoachQueries<>(replay.game(), coach).review(replay.history(), progress))
        .orElseGet(TreeMap::new);
  }

  public boolean givesHints() {
    return queries.isPresent();
  }

  /** Returns whether the light, "Where did I lose it?" and "Show me the way" are on offer. */
  public boolean givesOutlook() {
    return queries.filter(CoachQueries::givesOutlook).isPresent();
  }

  /** Returns a hint. One that gives no move is no help, and leaves no mark. */
  public Hint hint(Progress progress) {
    Hint hint =
        queries
            .map(coach -> coach.hint(match.history(), progress))
            .orElseGet(() -> Hint.none(PlayServices.TEXTS.get("hint.none", name())));
    mark(hint.move().isPresent(), hint.peeked(), progress);
    return hint;
  }

  /** Returns the next move of "Show me the way". */
  public Hint nextWinningMove(Progress progress) {
    S state = match.state();
    return solver().firstMove(state, outlook(state, Effort.THOROUGH, progress));
  }

  /** Returns what the winnable light shows. */
  public Outlook quickOutlook(Progress progress) {
    return outlook(match.state(), Effort.QUICK, progress);
  }

  private Outlook outlook(S state, Effort effort, Progress progress) {
    Outlook outlook = solver().outlook(state, effort, progress);
    mark(outlook.isWinnable() || outlook.isLost(), true, progress);
    return outlook;
  }

  /** Answers "Where did I lose it?". */
  public CoachQueries.Loss losingMove(Progress progress) {
    CoachQueries.Loss loss = solver().losingMove(match.history(), progress);
    mark(loss.known(), true, progress);
    return loss;
  }

  /** Returns a sentence if play is proven to be stuck. It uses nothing hidden, so it is no help. */
  public Optional<String> deadEnd(Progress progress) {
    return queries.flatMap(coach -> coach.deadEnd(match.history(), progress));
  }

  /** Returns what the coach makes of the move that lost the match. */
  public Optional<String> verdict(Progress progress) {
    return queries
        .flatMap(coach -> coach.verdict(match.history(), progress))
        .map(judgement -> judgement.remark().reason());
  }

  /** Returns what the coach says unasked after a turn: a dead end, or the verdict on a loss. */
  public Optional<String> notice(Progress progress) {
    return match.status() == Status.LOST ? verdict(progress) : deadEnd(progress);
  }

  private CoachQueries<S> solver() {
    return queries
        .filter(CoachQueries::givesOutlook)
        .orElseThrow(() -> new InputException(PlayServices.TEXTS.get("solver.none", name())));
  }

  private String name() {
    return match.game().info().name();
  }

  private void mark(boolean helped, boolean peeked, Progress progress) {
    progress.checkCancelled();
    if (helped && !match.status().isEnded()) {
      match.markHint(peeked);
    }
  }
}
