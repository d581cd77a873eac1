package dev.parlor.racing.control;

import dev.parlor.api.view.MatchHost;
import dev.parlor.api.view.Sound;
import dev.parlor.api.view.Ticket;
import dev.parlor.racing.match.Podium;
import dev.parlor.racing.match.RaceMatch;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;

/** Takes a round through its {@link RoundProgress}, smoothly or in stills, with its sounds. */
public final class RoundAnimation {
  /** A host that can call back on every frame. */
  public interface Animator {
    Ticket animate(Duration length, DoubleConsumer frame);
  }

  private static final int CARD_MILLIS = 150;
  private static final int STRIDE_MILLIS = 520;
  private static final int SIDE_MILLIS = 450;
  private static final int STUMBLE_MILLIS = 700;
  private static final int CHART_MILLIS = 900;
  private static final int PODIUM_MILLIS = 1600;

  private static final RoundProgress BEFORE_SIDE_CARD = new RoundProgress(1, 1, 0, 0, 0, 0);
  private static final RoundProgress BEFORE_SETBACK = new RoundProgress(1, 1, 1, 0, 0, 0);
  private static final RoundProgress BEFORE_PODIUM = new RoundProgress(1, 1, 1, 1, 1, 0);

  private record Still(RoundProgress picture, long millis) {}

  private final MatchHost host;
  private final Runnable changed;
  private RoundProgress progress = RoundProgress.REST;
  private Ticket ticket = Ticket.NONE;
  private Duration left = Duration.ZERO;
  private boolean setback;

  RoundAnimation(MatchHost host, Runnable changed) {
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

  /** Shows the last round of a match from its beginning: in stills if there is no animator. */
  void start(RaceMatch match, RaceSpeed speed, Optional<Animator> animator) {
    stop();
    setback = match.race().lastRound().hasSetback();
    boolean podium = !Podium.of(match).isEmpty();
    if (animator.isEmpty()) {
      startStills(podium, speed);
      return;
    }
    int[] parts = {
      CARD_MILLIS,
      STRIDE_MILLIS,
      setback ? SIDE_MILLIS : 0,
      setback ? STUMBLE_MILLIS : 0,
      match.race().isOver() ? CHART_MILLIS : 0,
      podium ? PODIUM_MILLIS : 0
    };
    int total = Arrays.stream(parts).sum();
    long millis = Math.round(total * speed.stretch());
    host.play(Sound.FLIP);
    progress = at(0, parts);
    left = Duration.ofMillis(millis);
    ticket =
        animator
            .get()
            .animate(
                left,
                share -> {
                  left = Duration.ofMillis(Math.round(millis * (1 - share)));
                  advance(at(share * total, parts));
                });
  }

  /** With no motion, the side card and the setback are still steps of their own. */
  private void startStills(boolean podium, RaceSpeed speed) {
    host.play(Sound.GALLOP);
    List<Still> stills = new ArrayList<>();
    if (setback) {
      stills.add(new Still(BEFORE_SIDE_CARD, Math.round(SIDE_MILLIS * speed.stretch())));
      stills.add(new Still(BEFORE_SETBACK, Math.round(STUMBLE_MILLIS * speed.stretch())));
    }
    if (podium) {
      stills.add(new Still(BEFORE_PODIUM, Math.round(PODIUM_MILLIS * speed.stretch())));
    }
    progress = hold(stills);
  }

  /** Sets the timer for the first of some stills, and returns its picture. */
  private RoundProgress hold(List<Still> stills) {
    left = Duration.ofMillis(stills.stream().mapToLong(Still::millis).sum());
    if (stills.isEmpty()) {
      return RoundProgress.REST;
    }
    ticket =
        host.after(
            Duration.ofMillis(stills.get(0).millis()),
            () -> advance(hold(stills.subList(1, stills.size()))));
    return stills.get(0).picture();
  }

  private void advance(RoundProgress next) {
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
    return new RoundProgress(shares[0], shares[1], shares[2], shares[3], shares[4], shares[5]);
  }
}
