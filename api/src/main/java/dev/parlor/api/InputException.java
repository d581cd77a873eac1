package dev.parlor.api;

/**
 * Something that a person typed or brought cannot be used. The message names the cause in a
 * player's words, and is shown with no stack trace.
 *
 * @since 1.0
 */
public class InputException extends RuntimeException {
  private static final long serialVersionUID = 1;
  private static final int LONGEST_QUOTE = 60;

  /** Makes a refusal with its message. */
  public InputException(String message) {
    super(message);
  }

  /** Makes a refusal with its message, and the failure behind it for the log. */
  public InputException(String message, Throwable cause) {
    super(message, cause);
  }

  /** Returns typed text fit for a message: in quotes, printable, and cut short if it is long. */
  public static String quote(String typed) {
    String start = typed.length() > LONGEST_QUOTE ? typed.substring(0, LONGEST_QUOTE) + "…" : typed;
    return "'" + CharGrid.printable(start) + "'";
  }
}
