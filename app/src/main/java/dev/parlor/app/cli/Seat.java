package dev.parlor.app.cli;

import dev.parlor.api.CardGame;
import dev.parlor.api.Fact;
import dev.parlor.api.GameInfo;
import dev.parlor.api.Hint;
import dev.parlor.api.InputException;
import dev.parlor.api.Options;
import dev.parlor.api.Progress;
import dev.parlor.api.Status;
import dev.parlor.api.table.TableGame;
import dev.parlor.app.match.CoachQueries;
import dev.parlor.app.match.Match;
import dev.parlor.app.match.MatchSetup;
import dev.parlor.app.match.MatchStore;
import dev.parlor.app.match.Replay;
import dev.parlor.app.match.Turn;
import dev.parlor.app.search.Coaches;
import dev.parlor.app.stats.RuleSet;
import dev.parlor.app.stats.Statistics;
import dev.parlor.app.store.Settings;
import dev.parlor.app.terminal.ProgressLine;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A player at a terminal: the match, the coach and the preferences, for text and JSON alike. */
final class Seat<S> implements AutoCloseable {
  private final CommandContext context;
  private final CardGame<S> game;
  private final MatchStore matches;
  private final Options preferences;
  private @Nullable Match<S> match;
  private Optional<CoachQueries<S>> adviser = Optional.empty();
  private long earlierBalance;

  /**
   * Takes a seat with no match yet.
   *
   * @param person whether the preferences kept by the window apply. A script gets the defaults.
   */
  Seat(CommandContext context, CardGame<S> game, Map<String, String> preferences, boolean person) {
    this.context = context;
    this.game = game;
    matches = context.matches();
    GameInfo info = game.info();
    Options base =
        person
            ? new Settings(context.data()).preferences(info.id(), info.preferences())
            : Options.of(info.preferences());
    this.preferences = base.with(preferences);
  }

  CardGame<S> game() {
    return game;
  }

  Options preferences() {
    return preferences;
  }

  Match<S> match() {
    return Objects.requireNonNull(match);
  }

  boolean hasOpenMatch() {
    return matches.gamesWithOpenMatch().contains(game.info().id());
  }

  boolean hasMatchInProgress() {
    return matches.hasMatchInProgress(game.info().id());
  }

  boolean resume() {
    try (ProgressLine progress = context.streams().progress()) {
      Optional<Match<S>> open = matches.resume(game, progress);
      open.ifPresent(this::sit);
      return open.isPresent();
    }
  }

  void start(MatchSetup<S> setup) {
    try (ProgressLine progress = context.streams().progress()) {
      sit(matches.start(setup, progress));
    }
  }

  void playOn(Replay<S> replay, int step) {
    try (ProgressLine progress = context.streams().progress()) {
      sit(matches.playOn(replay, step, progress));
    }
  }

  private void sit(Match<S> next) {
    match = next;
    adviser = Coaches.of(game).map(coach -> new CoachQueries<>(game, coach));
    if (game.keepsBalance(next.options())) {
      Statistics others =
          new Statistics(
              matches.results().all().stream()
                  .filter(result -> !result.matchId().equals(next.header().id()))
                  .toList(),
              context::info);
      earlierBalance =
          others.of(game.info().id(), RuleSet.of(game.info(), next.options())).balance();
    }
  }

  /** Makes a move, or throws the reason why not. */
  Turn<S> play(String move) {
    return commit(match().turn(move, preferences));
  }

  Turn<S> finish() {
    return commit(
        match()
            .finish()
            .orElseThrow(() -> new InputException(CommandContext.TEXTS.get("finish.not"))));
  }

  private Turn<S> commit(Turn<S> begun) {
    try (ProgressLine progress = context.streams().progress()) {
      Turn<S> turn = begun.completed(progress);
      match().commit(turn);
      return turn;
    }
  }

  Hint hint() {
    return marked(
        adviser
            .map(coach -> coach.hint(match().history(), Progress.NONE))
            .orElseGet(() -> Hint.none(CommandContext.TEXTS.get("hint.none", game.info().name()))));
  }

  Hint way() {
    Hint way = seer().winningLine(match().state(), Progress.NONE);
    match().markHint(true);
    return way;
  }

  CoachQueries.Loss whereLost() {
    CoachQueries.Loss loss = seer().losingMove(match().history(), Progress.NONE);
    match().markHint(true);
    return loss;
  }

  private CoachQueries<S> seer() {
    return adviser
        .filter(CoachQueries::givesOutlook)
        .orElseThrow(
            () -> new InputException(CommandContext.TEXTS.get("solve.none", game.info().name())));
  }

  private Hint marked(Hint hint) {
    if (adviser.isPresent() && !match().status().isEnded()) {
      match().markHint(hint.peeked());
    }
    return hint;
  }

  /** Returns what the coach says unasked: a dead end, or the verdict on a loss. */
  Optional<String> notice() {
    return adviser.flatMap(
        coach ->
            match().status() == Status.LOST
                ? coach
                    .verdict(match().history(), Progress.NONE)
                    .map(said -> said.remark().reason())
                : coach.deadEnd(match().history(), Progress.NONE));
  }

  /** Returns all that a status bar shows, but for the clock. */
  List<Fact> facts() {
    List<Fact> facts = new ArrayList<>();
    match()
        .score()
        .ifPresent(score -> facts.add(Fact.of(CommandContext.TEXTS.get("score"), score)));
    if (game.keepsBalance(match().options())) {
      facts.add(
          Fact.of(CommandContext.TEXTS.get("balance"), earlierBalance + match().score().orElse(0)));
    }
    facts.addAll(match().facts());
    return facts;
  }

  String help() {
    String notation = game.info().notation();
    if (notation.isEmpty()) {
      boolean piles = game instanceof TableGame;
      notation = CommandContext.TEXTS.get(piles ? "help.table" : "help.moves");
    }
    return notation + "\n\n" + CommandContext.TEXTS.get("help.commands");
  }

  @Override
  public void close() {
    if (match != null) {
      match.close();
    }
  }
}
