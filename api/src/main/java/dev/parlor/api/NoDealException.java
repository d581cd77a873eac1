package dev.parlor.api;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * No deal was found that meets the options. The move that called for the deal is not made.
 *
 * @since 1.0
 */
public final class NoDealException extends InputException {
  private static final long serialVersionUID = 1;

  private final transient @Nullable Preset fallback;

  /** Reports the failure. */
  public NoDealException(String message) {
    super(message);
    fallback = null;
  }

  /** Reports the failure, with a change of options to offer instead. Its label is the offer. */
  public NoDealException(String message, Preset fallback) {
    super(message);
    this.fallback = fallback;
  }

  /** Returns the change of options to offer. */
  public Optional<Preset> fallback() {
    return Optional.ofNullable(fallback);
  }
}
