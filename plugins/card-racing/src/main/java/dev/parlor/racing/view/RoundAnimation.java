package dev.parlor.racing.view;

import dev.parlor.api.view.Host;
import dev.parlor.api.view.Sound;
import dev.parlor.api.view.Ticket;
import dev.parlor.racing.race.Race;
import java.time.Duration;

/** Takes a round through its {@link RoundProgress}s, with their sounds. */
final class RoundAnimation {
  private static final int CARD_MILLIS = 150;
  private static final int STRIDE_MILLIS = 520;
  private static final int SIDE_MILLIS = 450;
  private static final int STUMBLE_MILLIS = 700;
  private static final int CHART_MILLIS = 900;

  private final Host host;
  private final Runnable changed;
  private RoundProgress progress = RoundProgress.REST;
  private Ticket ticket = Ticket.NONE;
  private Duration left = Duration.ZERO;

  RoundAnimation(Host host, Runnable changed) {
    this.host = host;
    this.changed = changed;
  }

  RoundProgress progress() {
    return progress;
  }

  Duration left() {
    return left;
  }

  void stop() {
    ticket.cancel();
    left = Duration.ZERO;
    progress = RoundProgress.REST;
  }

  /** Shows the last round of a race from its beginning. */
  void start(Race race, RaceSpeed speed) {
    stop();
    boolean setback = race.lastRound().hasSetback();
    if (host.look().reducesMotion() || host.look().isTerminal()) {
      showWithoutMotion(setback, speed);
      return;
    }
    int[] parts = {
      CARD_MILLIS,
      STRIDE_MILLIS,
      setback ? SIDE_MILLIS : 0,
      setback ? STUMBLE_MILLIS : 0,
      race.isOver() ? CHART_MILLIS : 0
    };
    int total = parts[0] + parts[1] + parts[2] + parts[3] + parts[4];
    long millis = Math.round(total * speed.stretch());
    host.play(Sound.FLIP);
    progress = at(0, parts);
    left = Duration.ofMillis(millis);
    ticket =
        host.animate(
            left,
            share -> {
              left = Duration.ofMillis(Math.round(millis * (1 - share)));
              advance(at(share * total, parts), setback);
            });
  }

  /** With no motion, a setback is still a step of its own: one picture, and then the next. */
  private void showWithoutMotion(boolean setback, RaceSpeed speed) {
    host.play(Sound.GALLOP);
    if (setback) {
      progress = RoundProgress.BEFORE_SETBACK;
      left = Duration.ofMillis(Math.round((SIDE_MILLIS + STUMBLE_MILLIS) * speed.stretch()));
      ticket =
          host.after(
              left,
              () -> {
                left = Duration.ZERO;
                advance(RoundProgress.REST, true);
              });
    }
  }

  private void advance(RoundProgress next, boolean setback) {
    if (progress.stride() == 0 && next.stride() > 0) {
      host.play(Sound.GALLOP);
    }
    if (setback && progress.side() == 0 && next.side() > 0) {
      host.play(Sound.FLIP);
    }
    if (setback && progress.stumble() == 0 && next.stumble() > 0) {
      host.play(Sound.STUMBLE);
    }
    progress = next;
    changed.run();
  }

  private static RoundProgress at(double millis, int[] parts) {
    double[] shares = new double[parts.length];
    double into = millis;
    for (int i = 0; i < parts.length; i++) {
      shares[i] = into >= parts[i] ? 1 : into <= 0 ? 0 : into / parts[i];
      into -= parts[i];
    }
    return new RoundProgress(shares[0], shares[1], shares[2], shares[3], shares[4]);
  }
}
