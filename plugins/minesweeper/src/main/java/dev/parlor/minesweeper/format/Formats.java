package dev.parlor.minesweeper.format;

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
import java.util.List;
import java.util.Locale;

/** The list of formats, and the checks that they have in common. */
public final class Formats {
  /** In the order to try them: those with a signature come first. */
  public static final List<Format<Field>> ALL =
      List.of(
          new RawvfFormat(),
          new PositionFormat(),
          new TathamFormat(),
          new DealFormat(),
          new MbfFormat(false),
          new MbfFormat(true));

  static final Texts TEXTS = Texts.of(Formats.class);

  /** Proving a larger board fair would keep the player waiting. */
  private static final int MOST_CELLS_TO_PROVE = 10_000;

  private Formats() {}

  /**
   * Reads a board in any format.
   *
   * @throws InputException if it is in none, or is damaged
   */
  public static Deal board(Source source) {
    return ALL.stream()
        .flatMap(format -> format.read(source).stream())
        .findFirst()
        .map(imported -> Deal.parse(imported.deal()))
        .orElseGet(() -> Deal.parse(source.text()));
  }

  /** Returns a board with the options that it needs. It is classic unless it proves to be fair. */
  static Imported imported(Deal deal) {
    Imported board =
        Imported.of(deal.text())
            .withOption(OptionKeys.WIDTH, deal.layout().size().width())
            .withOption(OptionKeys.HEIGHT, deal.layout().size().height())
            .withOption(OptionKeys.MINES, deal.layout().mines());
    return provesFair(deal) ? board : board.withOption(OptionKeys.NO_GUESS, false);
  }

  private static boolean provesFair(Deal deal) {
    if (deal.start() == Size.NOWHERE || deal.layout().size().cells() > MOST_CELLS_TO_PROVE) {
      return false;
    }
    Field field = Field.of(Deal.of(deal.layout(), deal.start()));
    int[] safe = {deal.start()};
    while (safe.length > 0) {
      for (int cell : safe) {
        field = field.play(Action.OPEN, cell).orElse(field);
      }
      Deductions.Proved proved = Deductions.all(ProvenCells.position(field), Progress.NONE);
      safe = proved.complete() ? proved.safe().stream().toArray() : new int[0];
    }
    return field.status() == Status.WON;
  }

  /** Returns whether a file's name says that it is in a format, whatever it holds. */
  static boolean isNamedFor(Format<Field> format, Source source) {
    String name = source.name().toLowerCase(Locale.ROOT);
    return format.extensions().stream().anyMatch(ending -> name.endsWith("." + ending));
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
