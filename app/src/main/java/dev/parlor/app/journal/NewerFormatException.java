package dev.parlor.app.journal;

import dev.parlor.api.InputException;

/** A newer Parlor wrote a file, which must be left as it is. */
public final class NewerFormatException extends InputException {
  NewerFormatException(String message) {
    super(message);
  }
}
