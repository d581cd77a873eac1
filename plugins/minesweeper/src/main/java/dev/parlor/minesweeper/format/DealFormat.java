package dev.parlor.minesweeper.format;

import dev.parlor.api.Format;
import dev.parlor.api.Imported;
import dev.parlor.api.Source;
import dev.parlor.minesweeper.rules.Deal;
import dev.parlor.minesweeper.rules.Field;
import java.util.Optional;

/** The game's own deal text, read as a format so that a pasted board brings its size along. */
final class DealFormat implements Format<Field> {
  @Override
  public String name() {
    return Formats.TEXTS.get("deal.name");
  }

  @Override
  public Optional<Imported> read(Source source) {
    String text = source.text();
    if (!Deal.resembles(text)) {
      return Optional.empty();
    }
    Deal deal = Deal.parse(text);
    Imported board = Formats.imported(deal);
    return Optional.of(Field.of(deal).isStudy() ? board.asStudy() : board);
  }
}
