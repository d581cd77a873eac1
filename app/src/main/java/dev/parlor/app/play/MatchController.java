package dev.parlor.app.play;

import dev.parlor.api.CardGame;
import dev.parlor.api.Fact;
import dev.parlor.api.InputException;
import dev.parlor.api.NoDealException;
import dev.parlor.api.Options;
import dev.parlor.api.Progress;
import dev.parlor.api.Status;
import dev.parlor.api.Step;
import dev.parlor.api.Tally;
import dev.parlor.api.Texts;
import dev.parlor.app.match.AutoPlay;
import dev.parlor.app.match.Match;
import dev.parlor.app.match.MatchSetup;
import dev.parlor.app.match.Turn;
import dev.parlor.app.stats.ResultSummary;
import dev.parlor.app.stats.RuleSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * A match in play, with its coach, balance and preferences. Every front end changes a match through
 * this class, and reads it through {@link #match}. A refusal is an {@link InputException}.
 *
 * <p>A move is saved at once. It may leave steps due, which are deals and the computer's moves.
 * Each of those is worked out by {@link #workOutStep}, which may be slow, and saved by {@link
 * #commit}. A front end that can wait calls {@link #finishTurn} for both.
 *
 * @param <S> the game's state
 */
public final class MatchController<S> implements AutoCloseable {
  private static final Texts TEXTS = PlayServices.TEXTS;

  private final Match<S> match;
  private final Supplier<Options> preferences;
  private final MatchCoach<S> coach;
  private final DealSeries<S> series;
  private final PlayServices services;
  private final OptionalLong earlierScores;
  private volatile Supplier<AutoPlay> autoPlay = () -> AutoPlay.NONE;
  private volatile Optional<String> refusedMove = Optional.empty();

  /** It makes the coach and may read every result, so it does not belong on the event thread. */
  MatchController(Match<S> match, PlayServices services, Supplier<Options> preferences) {
    this.match = match;
    this.preferences = preferences;
    this.services = services;
    coach = new MatchCoach<>(match);
    series = new DealSeries<>(match);
    boolean hasBalance = match.isCounted() && game().keepsBalance(match.options());
    earlierScores = hasBalance ? OptionalLong.of(sumOfOthers()) : OptionalLong.empty();
  }

  private ResultSummary resultsByTheseRules() {
    RuleSet rules = RuleSet.of(game().info(), match.options());
    return services.statistics().of(match.header().gameId(), rules);
  }

  private long sumOfOthers() {
    return resultsByTheseRules().results().stream()
        .filter(result -> !result.matchId().equals(match.header().id()))
        .mapToLong(result -> result.score().orElse(0))
        .sum();
  }

  /** Returns the records that this match set by winning, and the streak. It reads every result. */
  public Optional<String> standing() {
    return match.isCounted() && match.status() == Status.WON && match.marks().isEmpty()
        ? WinStanding.of(match.header().id(), resultsByTheseRules())
        : Optional.empty();
  }

  public DealSeries<S> series() {
    return series;
  }

  public Match<S> match() {
    return match;
  }

  public CardGame<S> game() {
    return match.game();
  }

  public MatchCoach<S> coach() {
    return coach;
  }

  public Options preferences() {
    return preferences.get();
  }

  /** Sets what is played for the player after each move, which is asked again each time. */
  public void setAutoPlay(Supplier<AutoPlay> wanted) {
    autoPlay = wanted;
  }

  /** Makes and saves the player's move, and those that their preferences make after it. */
  public Turn<S> play(String move) {
    return commit(match.turn(move, preferences(), autoPlay.get()));
  }

  /** Makes one move of the coach's winning line, which counts as the computer playing. */
  public Turn<S> follow(String move) {
    Turn<S> turn = match.turn(move);
    match.markComputer();
    return commit(turn);
  }

  /** Returns whether nothing is left to decide, so that {@link #finish} would win. */
  public boolean isDecided() {
    return match.status() == Status.PLAYING && !game().finish(match.state()).isEmpty();
  }

  /** Plays the rest of a decided game, which does not count as help. */
  public Turn<S> finish() {
    return commit(match.finish().orElseThrow(() -> new InputException(TEXTS.get("undecided"))));
  }

  /** Returns whether a deal or a computer's move must come before the player's next move. */
  public boolean isStepDue() {
    return match.isStepDue();
  }

  /**
   * Works out the step that is due, and changes nothing. It may be slow. If it throws an {@link
   * InputException}, call {@link #refuseTurn}.
   */
  public Turn<S> workOutStep(Progress progress) {
    return match.nextStep(progress);
  }

  /** Saves what was worked out for the match as it stands, and returns it. */
  public Turn<S> commit(Turn<S> turn) {
    if (!match.commit(turn)) {
      throw new InputException(TEXTS.get("closed"));
    }
    return turn;
  }

  /**
   * Works out and saves each step that is due, and passes it on before the next is begun.
   *
   * @throws InputException if the game refuses a step. The player's move is then taken back.
   */
  public void finishTurn(Progress progress, Consumer<Turn<S>> saved) {
    while (isStepDue()) {
      Turn<S> step;
      try {
        step = workOutStep(progress);
      } catch (InputException refusal) {
        refuseTurn();
        throw refusal;
      }
      saved.accept(commit(step));
    }
  }

  /** Takes back the move whose turn the game cannot finish, so that it has changed nothing. */
  public void refuseTurn() {
    refusedMove = match.withdrawUnfinishedTurn();
  }

  /**
   * Answers the player's wish to stop a slow step. A move that waits for its deal is taken back.
   *
   * @return false if the step is still due, as a computer's move is
   */
  public boolean stopTurn() {
    List<Step> steps = match.history().steps();
    if (match.status() == Status.DEALING && steps.get(steps.size() - 1).isPlayersMove()) {
      match.withdrawUnfinishedTurn();
    }
    return !isStepDue();
  }

  /**
   * Returns the game's offer after a refused turn found no deal: the same move in a new match under
   * other options. A seed that the player knows is kept.
   */
  public Optional<StartOutcome.OffersFallback<S>> fallback(NoDealException none) {
    return none.fallback()
        .map(
            offer -> {
              MatchSetup<S> setup =
                  MatchSetup.random(game(), match.options().with(offer.values()).values());
              if (match.options().isKnownDeal()) {
                setup = setup.withSeed(match.header().seed());
              }
              StartRequest<S> request = new StartRequest.NewMatch<>(setup, refusedMove);
              return new StartOutcome.OffersFallback<>(none, offer, request);
            });
  }

  public void undo() {
    match.undo();
  }

  public void redo() {
    match.redo();
  }

  /** Undoes until the history has at most so many steps. */
  public void undoTo(int steps) {
    match.undoTo(steps);
  }

  /** Stops the clock, or lets it run again. */
  public void setPaused(boolean paused) {
    match.setPaused(paused);
  }

  /** Adds one to a count that a view keeps in the tally. */
  public void note(String note) {
    match.note(note);
  }

  /** Records help that a view gave by itself, such as the odds of each cell. */
  public void markHelpFromView() {
    match.markHint(false);
  }

  /** Returns the request for a new shuffle under the same options. */
  public StartRequest<S> again() {
    return StartRequest.shuffle(game(), match.options());
  }

  /** Returns the request for this deal from its start. */
  public StartRequest<S> restart() {
    return StartRequest.of(match.restart());
  }

  /** Returns the score and the balance in a state of this match, where it has them. */
  public List<Fact> scoreFacts(S state, Tally tally) {
    List<Fact> facts = new ArrayList<>();
    OptionalLong score = game().score(state, tally);
    score.ifPresent(points -> facts.add(fact("score", String.valueOf(points))));
    earlierScores.ifPresent(
        sum -> facts.add(fact("balance", String.valueOf(sum + score.orElse(0)))));
    return facts;
  }

  /** Returns the score, the balance and the game's own facts, for the match as it stands. */
  public List<Fact> facts() {
    List<Fact> facts = scoreFacts(match.state(), match.tally());
    facts.addAll(match.facts());
    return facts;
  }

  /** Returns the clock as a fact, unless the game's own facts have a time already. */
  public static Optional<Fact> timeFact(List<Fact> facts, String time) {
    return unlessAmong(facts, fact("time", time));
  }

  /** Returns the move counter as a fact, unless the game's own facts have one already. */
  public Optional<Fact> movesFact(List<Fact> facts) {
    return unlessAmong(facts, fact("moves", String.valueOf(match.played())));
  }

  private static Optional<Fact> unlessAmong(List<Fact> facts, Fact own) {
    return Optional.of(own)
        .filter(fact -> facts.stream().noneMatch(other -> other.key().equals(fact.key())));
  }

  private static Fact fact(String key, String value) {
    return Fact.of(TEXTS.get("fact." + key), value).withKey(key);
  }

  @Override
  public void close() {
    match.close();
  }
}
