package dev.parlor.app.play;

import dev.parlor.api.CardGame;
import dev.parlor.api.GameInfo;
import dev.parlor.api.InputException;
import dev.parlor.api.NoDealException;
import dev.parlor.api.Options;
import dev.parlor.api.Preset;
import dev.parlor.api.Progress;
import dev.parlor.app.journal.DealOrigin;
import dev.parlor.app.match.Match;
import dev.parlor.app.match.MatchSetup;
import dev.parlor.app.match.MatchStore;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Starts, resumes and opens matches, and says when the player must be asked first. */
public final class MatchStarter {
  private final PlayServices services;
  private final Function<GameInfo, Options> preferences;
  private final boolean guest;

  /**
   * Makes a starter.
   *
   * @param preferences gives a game's preferences, and is asked again at every move
   */
  public MatchStarter(PlayServices services, Function<GameInfo, Options> preferences) {
    this(services, preferences, false);
  }

  private MatchStarter(
      PlayServices services, Function<GameInfo, Options> preferences, boolean guest) {
    this.services = services;
    this.preferences = preferences;
    this.guest = guest;
  }

  /** Returns a starter whose new matches are not saved or counted, and give up no other. */
  public MatchStarter forGuest() {
    return new MatchStarter(services, preferences, true);
  }

  /** Returns whether there is a match of a game to go on with. It reads the disk. */
  public boolean canResume(CardGame<?> game) {
    return !guest && services.matches().gamesWithOpenMatch().contains(game.info().id());
  }

  /**
   * Carries out a request as far as it can without the player. It may be slow. If it fails or is
   * cancelled, nothing has changed.
   *
   * @throws InputException that says why no match can begin, such as a deal that was not found
   */
  public <S> StartOutcome<S> start(StartRequest<S> request, Progress progress) {
    return start(request, false, progress);
  }

  private <S> StartOutcome<S> start(StartRequest<S> request, boolean agreed, Progress progress) {
    MatchStore matches = services.matches();
    if (request instanceof StartRequest.Agreed<S> given) {
      return start(given.request(), true, progress);
    }
    if (request instanceof StartRequest.Watch<S> watch) {
      return new StartOutcome.ShowsReplay<>(watch.replay());
    }
    if (request instanceof StartRequest.OpenFile<S> file) {
      return started(matches.open(file.replay(), progress));
    }
    if (request instanceof StartRequest.Resume<S> resume) {
      Optional<Match<S>> open = guest ? Optional.empty() : matches.resume(request.game());
      return open.isPresent() ? started(open.get()) : start(resume.otherwise(), true, progress);
    }
    if (!agreed && needsConsent(request)) {
      return new StartOutcome.NeedsConsent<>(request.agreed());
    }
    if (request instanceof StartRequest.PlayOn<S> branch) {
      return started(matches.playOn(branch.replay(), branch.step(), progress));
    }
    if (request instanceof StartRequest.Shuffle<S> shuffle) {
      return deal(fitting(shuffle), Optional.empty(), progress);
    }
    StartRequest.NewMatch<S> fresh = (StartRequest.NewMatch<S>) request;
    return deal(fresh.setup(), fresh.firstMove(), progress);
  }

  /** A study or someone else's match replaces nothing, and so needs no consent. */
  private <S> boolean needsConsent(StartRequest<S> request) {
    boolean replacesNothing =
        guest
            || (request instanceof StartRequest.NewMatch<S> fresh && fresh.setup().isStudy())
            || (request instanceof StartRequest.PlayOn<S> branch
                && branch.replay().header().origin() == DealOrigin.GUEST);
    return !replacesNothing
        && services.asksBeforeGivingUp()
        && services.matches().hasMatchInProgress(request.game().info().id());
  }

  /** Options from another version of the game may no longer fit, and must not block play. */
  private static <S> MatchSetup<S> fitting(StartRequest.Shuffle<S> shuffle) {
    try {
      return MatchSetup.random(shuffle.game(), shuffle.values());
    } catch (InputException unfit) {
      return MatchSetup.random(shuffle.game(), Map.of());
    }
  }

  private <S> StartOutcome<S> deal(
      MatchSetup<S> setup, Optional<String> firstMove, Progress progress) {
    Match<S> match;
    try {
      MatchStore matches = services.matches();
      match = guest ? matches.startUnsaved(setup, progress) : matches.start(setup, progress);
    } catch (NoDealException none) {
      Preset offer = none.fallback().orElseThrow(() -> none);
      StartRequest<S> other = new StartRequest.NewMatch<>(setup.with(offer.values()), firstMove);
      return new StartOutcome.OffersFallback<>(none, offer, other.agreed());
    }
    StartOutcome.Started<S> started = started(match);
    try {
      firstMove.ifPresent(started.controller()::play);
    } catch (InputException refused) {
      // The old match has gone by now, so the new one is shown, without the move.
      services.folder().log().info("The first move was not repeated: " + refused.getMessage());
    }
    return started;
  }

  private <S> StartOutcome.Started<S> started(Match<S> match) {
    try {
      GameInfo info = match.game().info();
      return new StartOutcome.Started<>(
          new MatchController<>(match, services, () -> preferences.apply(info)));
    } catch (RuntimeException | Error failure) {
      match.close();
      throw failure;
    }
  }
}
