package dev.parlor.app.terminal;

import dev.parlor.api.InputException;
import dev.parlor.api.NoDealException;
import dev.parlor.api.Preset;
import java.util.stream.Collectors;

/** Puts what a game offers after a failed deal into the command line's terms. */
public final class NoDealMessage {
  private NoDealMessage() {}

  public static InputException explained(NoDealException failure) {
    if (failure.fallback().isEmpty()) {
      return failure;
    }
    Preset offer = failure.fallback().get();
    String flags =
        offer.values().entrySet().stream()
            .map(value -> "--set " + value.getKey() + "=" + value.getValue())
            .collect(Collectors.joining(" "));
    String cause = String.valueOf(failure.getMessage());
    return new InputException(
        TerminalPrinter.TEXTS.get("fallback", cause, offer.label(), flags), failure);
  }
}
