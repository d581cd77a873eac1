package dev.parlor.api.view;

import java.util.Optional;

/**
 * Implemented by a {@code CardGame} that draws its own picture for the lobby, with or without a
 * view of its own. A game of piles that has none is shown by one of its deals.
 *
 * @since 1.1
 */
public interface Pictured {

  /** Returns the picture for the game's tile in the lobby. It is called off the event thread. */
  Optional<Picture> picture();
}
