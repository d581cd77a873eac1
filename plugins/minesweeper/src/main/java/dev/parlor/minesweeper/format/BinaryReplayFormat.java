package dev.parlor.minesweeper.format;

import dev.parlor.api.Format;
import dev.parlor.api.Imported;
import dev.parlor.api.InputException;
import dev.parlor.api.Source;
import dev.parlor.minesweeper.rules.Field;
import java.util.List;
import java.util.Optional;

/** Recognises the binary replays that Parlor cannot read, only to say how to convert them. */
final class BinaryReplayFormat implements Format<Field> {
  private static final String RMV_SIGNATURE = "*rmv";

  @Override
  public String name() {
    return Formats.TEXTS.get("binary.name");
  }

  @Override
  public List<String> extensions() {
    return List.of("avf", "evf", "mvf", "rmv");
  }

  @Override
  public Optional<Imported> read(Source source) {
    for (String ending : extensions()) {
      if (source.hasEnding(List.of(ending))) {
        throw refusal(ending);
      }
    }
    if (source.head().startsWith(RMV_SIGNATURE)) {
      throw refusal("rmv");
    }
    return Optional.empty();
  }

  private static InputException refusal(String ending) {
    return Formats.refusal("binary", ending, Formats.TEXTS.get("binary." + ending));
  }
}
