package dev.parlor.api.table;

import dev.parlor.api.Progress;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A button that only shows something, such as the last trick or a score sheet. Pressing it is no
 * move. What it shows is a table of its own, with piles, signs and a message, which the shell lays
 * over the game. Immutable.
 *
 * @since 1.1
 */
public final class ShowButton {
  private final String word;
  private final String label;
  private final Function<Progress, Table> content;
  private final @Nullable Character key;

  private ShowButton(
      String word, String label, Function<Progress, Table> content, @Nullable Character key) {
    this.word = word;
    this.label = label;
    this.content = content;
    this.key = key;
  }

  /**
   * Returns a button.
   *
   * @param word what is typed for it, in lower case; not a move
   * @param content builds what is shown, from {@link Table#of}. It is called off the event thread,
   *     so it may be slow if it polls the progress.
   */
  public static ShowButton of(String word, String label, Function<Progress, Table> content) {
    return new ShowButton(word, label, content, null);
  }

  /** Returns a copy that a letter presses. The shell keeps S for sorting a hand. */
  public ShowButton withKey(char letter) {
    return new ShowButton(word, label, content, Character.toLowerCase(letter));
  }

  /** Returns what is typed for it. */
  public String word() {
    return word;
  }

  /** Returns what is written on it. */
  public String label() {
    return label;
  }

  /** Returns the letter that presses it, in lower case. */
  public Optional<Character> key() {
    return Optional.ofNullable(key);
  }

  /** Builds what it shows, with face-down cards masked. This may be slow. */
  public Table content(Progress progress) {
    return content.apply(progress).masked();
  }
}
