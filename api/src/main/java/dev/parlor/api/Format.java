package dev.parlor.api;

import java.util.List;
import java.util.Optional;

/**
 * Another program's files or deal numbers. The shell offers a format in its menus, for dropped
 * files and pasted text, and for {@code --deal}.
 *
 * <p>Files of every kind come here. Look for a signature in {@link Source#head}, and use {@link
 * Excerpt} to skip the text around the data. A file of more than 8 MiB comes only to a game that
 * lists its ending.
 *
 * @param <S> the game's state
 * @since 1.0
 */
public interface Format<S> {

  /** Returns the name that players see. */
  String name();

  /** Returns the endings of its files, in lower case and with no dot. Deal numbers have none. */
  default List<String> extensions() {
    return List.of();
  }

  /**
   * Reads a file or a typed text.
   *
   * @return nothing if the source is not in this format
   * @throws InputException if it is, but is damaged or impossible
   */
  Optional<Imported> read(Source source);

  /**
   * Reads a source for a match with the given options, as the shell does. Override it where a deal
   * number depends on them. By default it calls {@link #read(Source)}.
   *
   * @since 1.1
   */
  default Optional<Imported> read(Source source, Options options) {
    return read(source);
  }

  /** Returns whether {@link #write} is supported. */
  default boolean writes() {
    return false;
  }

  /**
   * Returns the content of a file for a match.
   *
   * @throws InputException if the format cannot hold this match
   */
  default byte[] write(History<S> history) {
    throw new InputException(Texts.API.get("format.readOnly", name()));
  }
}
