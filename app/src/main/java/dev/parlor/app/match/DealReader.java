package dev.parlor.app.match;

import dev.parlor.api.CardGame;
import dev.parlor.api.Format;
import dev.parlor.api.Imported;
import dev.parlor.api.InputException;
import dev.parlor.api.Options;
import dev.parlor.api.Source;
import java.util.Optional;

/** Reads a deal for one game from a file or a text, and refuses a wrong one early. */
public final class DealReader {
  /** Twice the largest board, saved in UTF-16 with a space after each cell. */
  private static final int MOST_MEBIBYTES = 8;

  private DealReader() {}

  /** Reads a deal in one of the game's formats, or else as its plain deal text. */
  public static Imported read(CardGame<?> game, Options options, Source source) {
    return readFormats(game, options, source).orElseGet(() -> readPlain(game, options, source));
  }

  /** Reads a source that is in one of the game's formats. A large one must have their ending. */
  public static Optional<Imported> readFormats(CardGame<?> game, Options options, Source source) {
    for (Format<?> format : game.formats()) {
      source.progress().checkCancelled();
      if (!isLarge(source) || source.hasEnding(format.extensions())) {
        Optional<Imported> read = read(format, options, source);
        if (read.isPresent()) {
          return read;
        }
      }
    }
    return Optional.empty();
  }

  private static Optional<Imported> read(Format<?> format, Options options, Source source) {
    try {
      return format.read(source, options);
    } catch (OutOfMemoryError e) {
      // What the format had built is garbage by now, so Parlor can go on.
      throw new InputException(Match.TEXTS.get("deal.memory", format.name()), e);
    }
  }

  /** Reads a source as the game's plain deal text. */
  public static Imported readPlain(CardGame<?> game, Options options, Source source) {
    if (source.isBinary()) {
      throw new InputException(Match.TEXTS.get("deal.binary"));
    }
    if (isLarge(source)) {
      throw new InputException(Match.TEXTS.get("deal.large", MOST_MEBIBYTES));
    }
    if (source.text().isBlank()) {
      throw new InputException(Match.TEXTS.get("deal.empty"));
    }
    return Imported.of(game.plainDeal(source.text(), options));
  }

  private static boolean isLarge(Source source) {
    return source.size() > MOST_MEBIBYTES << 20;
  }
}
