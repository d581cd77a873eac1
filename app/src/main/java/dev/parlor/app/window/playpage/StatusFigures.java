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

/** Keeps the status bar's figures true to the state on the board, and ticks with the clock. */
final class StatusFigures<S> {

  private final MatchController<S> controller;
  private final Match<S> match;
  private final ViewTimers timers;
  private final StatusBar bar;

  private Ticket tick = Ticket.NONE;
  private boolean withFacts = true;
  private S shown;

  StatusFigures(MatchController<S> controller, ViewTimers timers, StatusBar bar) {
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
    List<Fact> games = withFacts ? match.game().facts(shown, tally) : List.of();
    List<Fact> own = new ArrayList<>(controller.scoreFacts(shown, tally));
    MatchController.timeFact(games, TimeText.seconds(tally.elapsed())).ifPresent(own::add);
    bar.setFigures(games, own);
    tick.cancel();
    if (match.isClockRunning()) {
      Duration toNextSecond = Duration.ofMillis(1005L - tally.elapsed().toMillisPart());
      tick = timers.after(toNextSecond, this::refresh);
    }
  }
}
