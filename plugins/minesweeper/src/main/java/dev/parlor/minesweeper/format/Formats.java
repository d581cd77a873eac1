package dev.parlor.minesweeper.format;

import dev.parlor.api.Excerpt;
import dev.parlor.api.Format;
import dev.parlor.api.Imported;
import dev.parlor.api.InputException;
import dev.parlor.api.Progress;
import dev.parlor.api.Source;
import dev.parlor.api.Status;
import dev.parlor.api.Texts;
import dev.parlor.minesweeper.coach.ProvenCells;
import dev.parlor.minesweeper.engine.Deductions;
import dev.parlor.minesweeper.rules.Action;
import dev.parlor.minesweeper.rules.Deal;
import dev.parlor.minesweeper.rules.Field;
import dev.parlor.minesweeper.rules.OptionKeys;
import dev.parlor.minesweeper.rules.Size;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Spliterators;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.stream.StreamSupport;

/** The list of formats, and the checks that they have in common. */
public final class Formats {
  /** In the order to try them: those with a signature come first. */
  public static final List<Format<Field>> ALL =
      List.of(
          new RawvfFormat(),
          new TathamSaveFormat(),
          new PositionFormat(),
          new DealFormat(),
          new TathamFormat(),
          new MbfFormat(false),
          new MbfFormat(true),
          new BinaryReplayFormat());

  static final Texts TEXTS = Texts.of(Formats.class);

  /** Proving a larger board fair would keep the player waiting. */
  private static final int MOST_CELLS_TO_PROVE = 10_000;

  /** The largest board as text, with spaces between its cells and saved as UTF-16, is half this. */
  static final int MOST_TEXT_BYTES = 8 << 20;

  /** A signature or header that comes after more lines than this is not looked for. */
  static final int MOST_TITLE_LINES = 1000;

  private static final int LONGEST_LABEL = 60;

  private Formats() {}

  /**
   * Reads a board in any format.
   *
   * @throws InputException if it is in none, or is damaged
   */
  public static Deal board(Source source) {
    for (Format<Field> format : ALL) {
      Optional<Imported> imported = format.read(source);
      if (imported.isPresent()) {
        return Deal.parse(imported.get().deal());
      }
    }
    if (source.isBinary() || source.size() > MOST_TEXT_BYTES) {
      throw Deal.notABoard();
    }
    return Deal.parse(source.text());
  }

  /**
   * Returns the lines of an {@link Excerpt}, each without a label such as "Board: ". It stops at a
   * number of data lines, so that a wrong file takes little memory.
   */
  static List<String> excerpt(Source source, Predicate<String> isData, int mostLines) {
    if (source.size() > MOST_TEXT_BYTES) {
      return List.of();
    }
    AtomicInteger found = new AtomicInteger();
    Predicate<String> counted =
        line -> isData.test(withoutLabel(line)) && found.incrementAndGet() <= mostLines;
    return Excerpt.of(source, counted).lines().stream().map(Formats::withoutLabel).toList();
  }

  private static String withoutLabel(String line) {
    int colon = line.lastIndexOf(": ", LONGEST_LABEL);
    return colon < 0 || Excerpt.isFiller(line) ? line : line.substring(colon + 2);
  }

  /** Returns a source's lines, as they are asked for, without fillers and a reply's marks. */
  static Iterator<String> contentLines(Source source) {
    return StreamSupport.stream(Spliterators.spliteratorUnknownSize(source.lines(), 0), false)
        .map(Excerpt::unquoted)
        .filter(line -> !Excerpt.isFiller(line))
        .iterator();
  }

  /** Returns a board with the options that it needs. It is classic unless it proves to be fair. */
  static Imported imported(Deal deal, Progress progress) {
    Imported board =
        Imported.of(deal.text())
            .withOption(OptionKeys.WIDTH, deal.layout().size().width())
            .withOption(OptionKeys.HEIGHT, deal.layout().size().height())
            .withOption(OptionKeys.MINES, deal.layout().mines());
    return provesFair(deal, progress) ? board : board.withOption(OptionKeys.NO_GUESS, false);
  }

  private static boolean provesFair(Deal deal, Progress progress) {
    if (deal.start() == Size.NOWHERE || deal.layout().size().cells() > MOST_CELLS_TO_PROVE) {
      return false;
    }
    Field field = Field.of(Deal.of(deal.layout(), deal.start()));
    int[] safe = {deal.start()};
    while (safe.length > 0) {
      for (int cell : safe) {
        field = field.play(Action.OPEN, cell).orElse(field);
      }
      Deductions.Proved proved = Deductions.all(ProvenCells.position(field), progress);
      safe = proved.complete() ? proved.safe().stream().toArray() : new int[0];
    }
    return field.status() == Status.WON;
  }

  /**
   * Checks a size before anything is made that large.
   *
   * @throws InputException if it is beyond the limits
   */
  public static Size size(int width, int height) {
    if (Math.min(width, height) < 1 || Math.max(width, height) > Size.LONGEST_SIDE) {
      throw refusal("size", width, height, Size.LONGEST_SIDE);
    }
    return new Size(width, height);
  }

  static InputException refusal(String key, Object... details) {
    return new InputException(TEXTS.get(key, details));
  }
}
