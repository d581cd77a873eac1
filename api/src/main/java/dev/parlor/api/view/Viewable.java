package dev.parlor.api.view;

import java.util.Optional;

/**
 * Implemented by a {@code CardGame} that draws its own board.
 *
 * @param <S> the game's state
 * @since 1.0
 */
public interface Viewable<S> extends Pictured {

  /** Makes a view for one match or replay. It is called on the event thread. */
  GameView<S> view(Host host);

  @Override
  default Optional<Picture> picture() {
    return Optional.empty();
  }
}
