package dev.parlor.minesweeper;

import dev.parlor.api.History;
import dev.parlor.api.Options;
import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.api.Step;
import dev.parlor.minesweeper.rules.Deal;
import dev.parlor.minesweeper.rules.Field;
import java.util.Map;
import java.util.stream.Collectors;

/** Plays Minesweeper through its public contract, as the shell does. */
public final class TestFields {
  public static final Minesweeper GAME = new Minesweeper();

  private TestFields() {}

  /** Starts a match with options such as {@code no-guess=false}. */
  public static Field start(int width, int height, int mines, String... settings) {
    Options options =
        GAME.info()
            .defaults()
            .with(Map.of("width", "" + width, "height", "" + height, "mines", "" + mines));
    for (String setting : settings) {
      options = options.with(setting.split("=")[0], setting.split("=")[1]);
    }
    return GAME.start(options);
  }

  /** Plays moves on a given board. */
  public static History<Field> history(String deal, String... moves) {
    History<Field> history = History.of(Field.of(Deal.parse(deal)));
    for (String move : moves) {
      history = history.then(Step.move(move), play(history.current(), move));
    }
    return history;
  }

  public static Field after(String deal, String... moves) {
    return history(deal, moves).current();
  }

  public static Field play(Field field, String move) {
    return GAME.play(field, move).orElseThrow(() -> new AssertionError(GAME.whyNot(field, move)));
  }

  /** Makes the first move, and the deal that follows it. */
  public static Field begin(Field start, String move, long seed) {
    Field waiting = play(start, move);
    return GAME.dealt(waiting, GAME.deal(waiting, Rng.of(seed), Progress.NONE));
  }

  /** Returns the cells of the text board, with a slash between rows and a dot for a blank. */
  public static String cells(Field field) {
    return GAME.text(field)
        .lines()
        .skip(1)
        .map(row -> row.substring(row.indexOf('|')).replaceAll(" +\\|", ".").replaceAll("[ |]", ""))
        .collect(Collectors.joining("/"));
  }
}
