package dev.parlor.app.play;

import dev.parlor.api.NoDealException;
import dev.parlor.api.Preset;
import dev.parlor.app.match.Replay;

/**
 * What came of a {@link StartRequest}. Only {@link Started} has changed anything.
 *
 * @param <S> the game's state
 */
public sealed interface StartOutcome<S> {

  /** The match has begun or goes on. A step may be due in it already. */
  record Started<S>(MatchController<S> controller) implements StartOutcome<S> {}

  /** A match in progress would be given up. If the player agrees, the request is to be made. */
  record NeedsConsent<S>(StartRequest<S> ifAgreed) implements StartOutcome<S> {}

  /**
   * No deal was found, and the game offers other options.
   *
   * @param offer its label is the game's words for accepting
   */
  record OffersFallback<S>(NoDealException cause, Preset offer, StartRequest<S> ifAccepted)
      implements StartOutcome<S> {}

  /** There is a recorded match to watch. */
  record ShowsReplay<S>(Replay<S> replay) implements StartOutcome<S> {}
}
