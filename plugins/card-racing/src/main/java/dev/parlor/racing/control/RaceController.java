package dev.parlor.racing.control;

import dev.parlor.api.Hint;
import dev.parlor.api.Status;
import dev.parlor.api.cards.Suit;
import dev.parlor.api.view.MatchHost;
import dev.parlor.api.view.Sound;
import dev.parlor.api.view.Ticket;
import dev.parlor.racing.match.Commentary;
import dev.parlor.racing.match.Moves;
import dev.parlor.racing.match.RaceMatch;
import dev.parlor.racing.match.RaceText;
import dev.parlor.racing.race.Variant;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Holds what a view of the race shows, and does what the player asks by key, button or click. */
public final class RaceController {
  private final MatchHost host;
  private final Supplier<Optional<RoundAnimation.Animator>> animator;
  private final Runnable refresh;
  private final Runnable repaint;
  private final RoundAnimation animation;
  private final BettingSlip slip = new BettingSlip();
  private RaceMatch match = RaceMatch.of(Variant.CLASSIC, Optional.empty(), false);

  /** The match before the last draw, while that draw's side card has not been shown. */
  private @Nullable RaceMatch beforeSideCard;

  private Suit cursor = Suit.NONE;
  private boolean reviewing;
  private boolean running;
  private Ticket nextDraw = Ticket.NONE;

  /**
   * Makes a controller.
   *
   * @param animator gives nothing where rounds are shown in stills
   * @param refresh called when anything but a frame of an animation has changed
   * @param repaint called for each frame
   */
  public RaceController(
      MatchHost host,
      Supplier<Optional<RoundAnimation.Animator>> animator,
      Runnable refresh,
      Runnable repaint) {
    this.host = host;
    this.animator = animator;
    this.refresh = refresh;
    this.repaint = repaint;
    animation = new RoundAnimation(host, this::animated);
  }

  public RaceScene scene() {
    boolean large = host.preferences().flag(RacePreferences.LARGE);
    RaceMatch known = beforeSideCard == null ? match : beforeSideCard;
    return new RaceScene(match, known, animation.progress(), cursor, large, reviewing);
  }

  public BettingSlip slip() {
    return slip;
  }

  public boolean isRunning() {
    return running;
  }

  /** Returns whether the slip is in use: at a race night with bets, until the race is over. */
  public boolean takesBets() {
    return host.isLive() && match.takesBets() && !match.race().isOver();
  }

  /** Shows a state at once. */
  public void show(RaceMatch state) {
    animation.stop();
    beforeSideCard = null;
    running = false;
    match = state;
    changed();
  }

  /** Shows the state that a step led to. */
  public void showNext(RaceMatch state) {
    RaceMatch before = match;
    match = state;
    if (state.race().round() > before.race().round()) {
      reviewing = false;
      beforeSideCard = state.race().lastRound().hasSetback() ? before : null;
      animation.start(state, speed(), animator.get());
      if (beforeSideCard != null) {
        // This keeps the game's own message, which names the side card, out of the status line.
        host.say(scene().line());
      }
    } else if (beforeSideCard != null || state.race().round() == 0) {
      animation.stop();
      beforeSideCard = null;
    }
    if (state.race().isDealt() && !before.race().isDealt()) {
      slip.setSeat(1);
      host.play(Sound.DEAL);
    } else if (state.takesBets() && !state.night().equals(before.night())) {
      slip.passOnAfterBet(before.night().orElseThrow(), state.night().orElseThrow());
      host.play(Sound.CHIPS);
    } else if (state.backed() != before.backed()) {
      host.play(Sound.CLICK);
    }
    changed();
  }

  private void animated() {
    if (beforeSideCard != null && !scene().isSetbackDue()) {
      beforeSideCard = null;
      host.announce(RaceText.round(match.race().lastRound()));
      host.say(Commentary.news(match));
      refresh.run();
    }
    repaint.run();
  }

  /** Shows the end of the round at once. */
  public void skipAnimation() {
    animation.stop();
    animated();
  }

  private void changed() {
    running &= !match.race().isOver();
    if (!scene().takesPicks() && (match.race().isOver() || match.race().round() == 1)) {
      cursor = Suit.NONE;
    }
    nextDraw.cancel();
    if (running && match.status() == Status.PLAYING) {
      Duration wait = animation.left().plusMillis(speed().pauseMillis());
      nextDraw = host.after(wait, () -> submit(Moves.DRAW));
    }
    refresh.run();
  }

  /** Returns how long the last step needs before the next automatic one, or the end. */
  public Duration settleTime() {
    // Rivals bet while the horses still run, unless their prices would give a side card away.
    boolean waits = match.status().isEnded() || !host.isLive() || beforeSideCard != null;
    return waits ? animation.left() : Duration.ZERO;
  }

  public void showHint(Hint hint) {
    skipAnimation();
    cursor =
        Suit.ALL.stream()
            .filter(horse -> hint.evidence().contains(horse.name()))
            .findFirst()
            .orElse(Suit.NONE);
    if (hint.move().orElse("").startsWith("bet ")) {
      slip.stakeAll(match);
    }
    refresh.run();
  }

  /** Draws a card, pauses a running race, or goes on to the next race. */
  public void step() {
    if (running) {
      toggleRun();
    } else if (match.race().isOver() && !animation.left().isZero()) {
      // One press too many at the finish shows the result, instead of starting the next race.
      skipAnimation();
    } else if (!match.status().isEnded()) {
      submit(Moves.defaultMove(match));
    }
  }

  public void toggleRun() {
    running = !running && host.isLive() && !match.race().isOver();
    changed();
    if (running && animation.left().isZero()) {
      nextDraw.cancel();
      submit(Moves.DRAW);
    }
  }

  public RaceSpeed speed() {
    return RaceSpeed.of(host.preferences());
  }

  public void setSpeed(RaceSpeed speed) {
    if (speed != speed()) {
      host.setPreference(RacePreferences.SPEED, speed.id());
      host.say(RacePreferences.TEXTS.get("spoken.speed", speed));
    }
  }

  public void toggleDiscards() {
    skipAnimation();
    reviewing = !reviewing;
    running = false;
    changed();
  }

  public void toggleLarge() {
    host.setPreference(RacePreferences.LARGE, String.valueOf(!scene().large()));
  }

  /** Backs a horse, or at a race night bets on it. */
  public void pick(Suit horse) {
    if (match.night().isEmpty()) {
      submit(Moves.back(horse));
    } else {
      trade(Moves.bet(slip.seat(), horse, match.takesBets() ? slip.chips(match) : 0));
    }
  }

  public void cashOut() {
    trade(Moves.cash(slip.seat()));
  }

  /** Nobody trades at a price that they have not seen: the first press shows the side card. */
  private void trade(String move) {
    if (beforeSideCard == null) {
      submit(move);
    } else {
      skipAnimation();
    }
  }

  /** Hands the slip to a person. A rival's seat is passed over. */
  public void chooseSeat(int seat) {
    if (takesBets() && seat <= match.night().orElseThrow().people().size()) {
      slip.setSeat(seat);
      host.announce(slip.purse(match));
    }
    refresh.run();
  }

  /** Lowers (-1) or raises (1) the stake, or sets it to the whole purse (0). */
  public void changeStake(int direction) {
    if (direction == 0) {
      slip.stakeAll(match);
    } else {
      slip.shiftStake(match, direction);
    }
    host.announce(RacePreferences.TEXTS.get("spoken.stake", slip.chips(match)));
    refresh.run();
  }

  public void moveSelector(int steps) {
    Suit[] places = Suit.values();
    cursor = places[Math.floorMod(cursor.ordinal() + steps, places.length)];
    host.announce(cursor == Suit.NONE ? scene().describePile() : scene().describe(cursor));
    repaint.run();
  }

  /** Picks the horse that the selector is on, or steps if it is on none. */
  public void pickSelected() {
    if (cursor != Suit.NONE && cursor != match.backed() && scene().takesPicks()) {
      pick(cursor);
    } else {
      step();
    }
  }

  /** Pauses, closes the discards and clears the selector. Returns whether that did anything. */
  public boolean cancel() {
    boolean used = cursor != Suit.NONE || reviewing || running;
    cursor = Suit.NONE;
    reviewing = false;
    running = false;
    changed();
    return used;
  }

  private void submit(String move) {
    if (host.isLive()) {
      host.submit(move);
    }
  }
}
