package dev.parlor.app.play;

import dev.parlor.api.CardGame;
import dev.parlor.api.Options;
import dev.parlor.app.match.MatchSetup;
import dev.parlor.app.match.Replay;
import java.util.Map;
import java.util.Optional;

/**
 * A match that a front end wants on the table, for {@link MatchStarter}.
 *
 * @param <S> the game's state
 */
public sealed interface StartRequest<S> {
  CardGame<S> game();

  /** Asks for a new match. */
  static <S> StartRequest<S> of(MatchSetup<S> setup) {
    return new NewMatch<>(setup, Optional.empty());
  }

  /** Asks for a new match, or for the recorded play that came with its deal if there is any. */
  static <S> StartRequest<S> startOrWatch(MatchSetup<S> setup) {
    return Replay.recordedIn(setup).<StartRequest<S>>map(Watch::new).orElse(of(setup));
  }

  /** Asks for a fresh shuffle, under options that may be of another version of the game. */
  static <S> StartRequest<S> shuffle(CardGame<S> game, Options options) {
    return new Shuffle<>(game, options.values());
  }

  /** Returns this request with no question asked: the player has agreed, or is a script. */
  default StartRequest<S> agreed() {
    return new Agreed<>(this);
  }

  /** Returns a request for the game's open match, and for this one only if there is none. */
  default StartRequest<S> unlessOneIsOpen() {
    return new Resume<>(this);
  }

  /**
   * A new match.
   *
   * @param firstMove a move to make at once, as it found no deal under other options
   */
  record NewMatch<S>(MatchSetup<S> setup, Optional<String> firstMove) implements StartRequest<S> {
    @Override
    public CardGame<S> game() {
      return setup.game();
    }
  }

  /** A fresh shuffle. Options that no longer fit give way to the defaults. */
  record Shuffle<S>(CardGame<S> game, Map<String, String> values) implements StartRequest<S> {}

  /** A new match from a step of a replay. */
  record PlayOn<S>(Replay<S> replay, int step) implements StartRequest<S> {
    @Override
    public CardGame<S> game() {
      return replay.game();
    }
  }

  /** An unfinished match from a file: the player's own, or else a guest's copy. */
  record OpenFile<S>(Replay<S> replay) implements StartRequest<S> {
    @Override
    public CardGame<S> game() {
      return replay.game();
    }
  }

  /** A recorded match, to be watched and not played. */
  record Watch<S>(Replay<S> replay) implements StartRequest<S> {
    @Override
    public CardGame<S> game() {
      return replay.game();
    }
  }

  /** The game's open match, or else another request. */
  record Resume<S>(StartRequest<S> otherwise) implements StartRequest<S> {
    @Override
    public CardGame<S> game() {
      return otherwise.game();
    }
  }

  /** A request that may give up a match in progress without a question. */
  record Agreed<S>(StartRequest<S> request) implements StartRequest<S> {
    @Override
    public CardGame<S> game() {
      return request.game();
    }
  }
}
