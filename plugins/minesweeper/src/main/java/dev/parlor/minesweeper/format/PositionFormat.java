package dev.parlor.minesweeper.format;

import dev.parlor.api.Format;
import dev.parlor.api.History;
import dev.parlor.api.Imported;
import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.api.Source;
import dev.parlor.api.Status;
import dev.parlor.minesweeper.engine.Impossible;
import dev.parlor.minesweeper.engine.Odds;
import dev.parlor.minesweeper.rules.Cover;
import dev.parlor.minesweeper.rules.Deal;
import dev.parlor.minesweeper.rules.Field;
import dev.parlor.minesweeper.rules.MineMap;
import dev.parlor.minesweeper.rules.Size;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Opens a {@code .mine} position for study, and saves what the player sees as one. */
final class PositionFormat implements Format<Field> {

  @Override
  public String name() {
    return Formats.TEXTS.get("mine.name");
  }

  @Override
  public List<String> extensions() {
    return List.of("mine");
  }

  @Override
  public Optional<Imported> read(Source source) {
    if (!source.hasEnding(extensions()) && !PositionText.isIn(source.head())) {
      return Optional.empty();
    }
    PositionText position = PositionText.parse(source);
    Deal deal = new Deal(layout(position, source.progress()), Size.NOWHERE, position::cover);
    return Optional.of(Formats.imported(deal, source.progress()).asStudy());
  }

  /** Returns the file's own mines if it gives them all, and otherwise some that fit. */
  private static MineMap layout(PositionText text, Progress progress) {
    Size size = text.size();
    MineMap stated = new MineMap(size, text.statedMines());
    if (stated.mines() == text.mines()
        && IntStream.range(0, size.cells())
            .allMatch(c -> text.cover(c) != Cover.OPEN || text.number(c) == stated.number(c))) {
      return stated;
    }
    // The seed comes from the position, so that one file always opens as one board.
    return Odds.drawLayout(text.position(), Rng.of(text.signs().hashCode()), progress)
        .map(mines -> new MineMap(size, mines))
        .orElseThrow(
            () ->
                Odds.of(text.position(), progress) instanceof Impossible impossible
                    ? text.refusal(impossible)
                    : Formats.refusal("mine.hard"));
  }

  @Override
  public boolean writes() {
    return true;
  }

  @Override
  public byte[] write(History<Field> history) {
    // After a loss, the position worth studying is the one in which the fatal move was chosen.
    List<Field> states = history.states();
    boolean lost = history.current().status() == Status.LOST && states.size() > 1;
    Field field = states.get(states.size() - (lost ? 2 : 1));
    Size size = field.size();
    StringBuilder text = new StringBuilder(size + "x" + field.mines());
    for (int cell = 0; cell < size.cells(); cell++) {
      text.append(size.x(cell) == 0 ? "\n" : "")
          .append(
              switch (field.cover(cell)) {
                case OPEN -> field.layout().isMine(cell) ? '?' : (char) ('0' + field.number(cell));
                case FLAG -> 'F';
                case HIDDEN, QUESTION -> 'H';
              });
    }
    return text.append('\n').toString().getBytes(StandardCharsets.UTF_8);
  }
}
