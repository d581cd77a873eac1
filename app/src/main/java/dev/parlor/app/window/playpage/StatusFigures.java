package dev.parlor.app.window.playpage;

import dev.parlor.api.Fact;
import dev.parlor.api.Tally;
import dev.parlor.api.view.Ticket;
import dev.parlor.app.match.Match;
import dev.parlor.app.match.TimeText;
import dev.parlor.app.play.MatchController;
import dev.parlor.app.window.view.ViewTimers;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;

/** Keeps the status bar's figures true to the state on the board, and ticks with the clock. */
final class StatusFigures<S> {

  private static final Set<String> CLOCK_AND_SCORE = Set.of("time", "score", "balance");

  private final MatchController<S> controller;
  private final Match<S> match;
  private final ViewTimers timers;
  private final StatusBar bar;
  private final BooleanSupplier hidesClock;

  private Ticket tick = Ticket.NONE;
  private boolean withFacts = true;
  private S shown;

  StatusFigures(
      MatchController<S> controller, ViewTimers timers, StatusBar bar, BooleanSupplier hidesClock) {
    this.hidesClock = hidesClock;
    this.controller = controller;
    match = controller.match();
    this.timers = timers;
    this.bar = bar;
    shown = match.state();
  }

  void show(S state) {
    shown = state;
    withFacts = true;
    refresh();
  }

  /** Leaves the game's facts to the end panel, until the next state. */
  void hideFacts() {
    withFacts = false;
    refresh();
  }

  void refresh() {
    Tally tally = match.tally();
    List<Fact> games = new ArrayList<>(withFacts ? match.game().facts(shown, tally) : List.of());
    List<Fact> own = new ArrayList<>();
    controller.movesFact(games).ifPresent(own::add);
    own.addAll(controller.scoreFacts(shown, tally));
    MatchController.timeFact(games, TimeText.seconds(tally.elapsed())).ifPresent(own::add);
    if (hidesClock.getAsBoolean()) {
      games.removeIf(fact -> CLOCK_AND_SCORE.contains(fact.key()));
      own.removeIf(fact -> CLOCK_AND_SCORE.contains(fact.key()));
    }
    bar.setFigures(games, own);
    tick.cancel();
    if (match.isClockRunning() && !hidesClock.getAsBoolean()) {
      Duration toNextSecond = Duration.ofMillis(1005L - tally.elapsed().toMillisPart());
      tick = timers.after(toNextSecond, this::refresh);
    }
  }
}
