package dev.parlor.api.grid;

/**
 * Implemented by a {@code CardGame} that draws its board in characters. The terminal always shows
 * that view. The window shows it in the Terminal theme, and in every theme if the game has no
 * other.
 *
 * @param <S> the game's state
 * @since 1.1
 */
public interface GridViewable<S> {

  /** Makes a view for one match or replay. */
  GridView<S> gridView(GridHost host);
}
