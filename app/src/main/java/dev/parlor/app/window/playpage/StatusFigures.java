package dev.parlor.app.window.playpage;

import dev.parlor.api.Fact;
import dev.parlor.api.Tally;
import dev.parlor.api.Texts;
import dev.parlor.api.view.Ticket;
import dev.parlor.app.match.Match;
import dev.parlor.app.match.TimeText;
import dev.parlor.app.stats.NoRecordReason;
import dev.parlor.app.stats.RuleSet;
import dev.parlor.app.window.services.AppServices;
import dev.parlor.app.window.view.ViewTimers;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;

/** Keeps the status bar's figures true to the state on the board, and ticks with the clock. */
final class StatusFigures<S> {
  private static final Texts TEXTS = PlayPage.TEXTS;

  private final Match<S> match;
  private final ViewTimers timers;
  private final StatusBar bar;
  private OptionalLong earlierScores = OptionalLong.empty();
  private Ticket tick = Ticket.NONE;
  private boolean withFacts = true;
  private S shown;

  StatusFigures(Match<S> match, ViewTimers timers, StatusBar bar) {
    this.match = match;
    this.timers = timers;
    this.bar = bar;
    shown = match.state();
  }

  /** Sums the scores of the other matches by these rules, if the game keeps a balance. */
  void findBalance(AppServices services) {
    if (match.game().keepsBalance(match.options())
        && !match.marks().contains(NoRecordReason.GUEST)) {
      RuleSet rules = RuleSet.of(match.game().info(), match.options());
      timers.background(
          progress ->
              services.statistics().of(match.header().gameId(), rules).results().stream()
                  .filter(result -> !result.matchId().equals(match.header().id()))
                  .mapToLong(result -> result.score().orElse(0))
                  .sum(),
          sum -> {
            earlierScores = OptionalLong.of(sum);
            refresh();
          });
    }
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
    List<Fact> own = new ArrayList<>();
    OptionalLong score = match.game().score(shown, tally);
    score.ifPresent(points -> own.add(Fact.of(TEXTS.get("score"), points)));
    earlierScores.ifPresent(sum -> own.add(Fact.of(TEXTS.get("balance"), sum + score.orElse(0))));
    own.add(Fact.of(TEXTS.get("time"), TimeText.seconds(tally.elapsed())));
    bar.setFigures(withFacts ? match.game().facts(shown, tally) : List.of(), own);
    tick.cancel();
    if (match.isClockRunning()) {
      Duration toNextSecond = Duration.ofMillis(1005L - tally.elapsed().toMillisPart());
      tick = timers.after(toNextSecond, this::refresh);
    }
  }
}
