package dev.parlor.racing.view;

import static dev.parlor.racing.view.ShapePainter.TEXTS;

import dev.parlor.api.CharGrid;
import dev.parlor.api.Ink;
import dev.parlor.api.cards.Suit;
import dev.parlor.api.view.Look;
import dev.parlor.racing.match.RaceText;
import dev.parlor.racing.match.TextBoard;
import dev.parlor.racing.race.HorseRows;
import dev.parlor.racing.race.Race;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;

/** The scenery of the Terminal theme: the text board, with the odds and discards beside it. */
final class TerminalRenderer implements SceneRenderer {
  private static final int COLUMNS = 67;
  private static final int LARGE_COLUMNS = 52;
  private static final int RIGHT = TextBoard.TRACK_WIDTH + 3;
  private static final int TRACK_LINE = 6;
  private static final int BELOW_ODDS = TRACK_LINE + 5;
  private static final int COMMENTARY_LINES = 3;

  private final RaceScene scene;
  private final Race race;
  private final Look look;
  private final CharGrid grid = new CharGrid();
  private final int columns;
  private final int trackLines;
  private final int discardsLine;
  private final Dimension cell;
  private final Point origin;

  TerminalRenderer(RaceScene scene, Look look, Dimension size) {
    this.scene = scene;
    this.look = look;
    race = scene.race();
    columns = scene.large() ? LARGE_COLUMNS : COLUMNS;
    trackLines = race.variant().finishRow() + 3;
    discardsLine = race.isOver() ? BELOW_ODDS + 4 : BELOW_ODDS;
    write();
    // Room is kept for what the race will add, so that the letters keep their size.
    int lines = Math.max(TRACK_LINE + trackLines, scene.large() ? 0 : BELOW_ODDS + 4);
    lines = Math.max(lines + 1 + COMMENTARY_LINES, grid.height());
    int wide = Math.max(columns, grid.width());
    cell = look.gridCell(wide + 2, lines + 1, size);
    origin =
        new Point((size.width - wide * cell.width) / 2, (size.height - lines * cell.height) / 2);
  }

  CharGrid grid() {
    return grid;
  }

  private void write() {
    boolean midStep = scene.hasSetback() && scene.progress().stumble() == 0;
    grid.put(0, 0, TEXTS.get("terminal.round", race.round()), Ink.BRIGHT);
    grid.put(RIGHT, 0, TEXTS.get("terminal.left", race.cardsLeft()), Ink.PLAIN);
    grid.put(0, 1, "*".repeat(12), Ink.DIM);
    if (scene.hasBegun()) {
      new TextBoard(grid, 0, 2).cards(race.lastRound());
    }
    HorseRows field = midStep ? race.lastRound().advanced() : race.field();
    new TextBoard(grid, 0, TRACK_LINE).track(race, field, race.turned());
    if (race.isOver()) {
      new TextBoard(grid, RIGHT, TRACK_LINE).oddsHistory(scene.match());
      wrap(RaceText.turningCard(scene.match()), RIGHT, BELOW_ODDS, Ink.PLAIN);
    } else {
      int bar = TextBoard.BAR - (COLUMNS - columns);
      new TextBoard(grid, RIGHT, TRACK_LINE).odds(scene.match(), scene.chances(), bar);
      writeSelector();
    }
    if (scene.hasBegun() && (!scene.large() || scene.reviewing())) {
      new TextBoard(grid, RIGHT, discardsLine).discards(race);
    }
    wrap(scene.line(), 0, Math.max(grid.height(), TRACK_LINE + trackLines) + 1, Ink.BRIGHT);
  }

  private void writeSelector() {
    Suit horse = scene.cursor();
    if (horse != Suit.NONE) {
      grid.put(RIGHT - 2, TRACK_LINE + horse.ordinal(), ">", Ink.ACCENT);
      grid.put(TextBoard.LANE * horse.ordinal() + 1, TRACK_LINE - 1, "v", Ink.ACCENT);
    }
  }

  private void wrap(String text, int column, int firstLine, Ink ink) {
    int line = firstLine;
    for (String words :
        ShapePainter.lines(text, candidate -> column + candidate.length() <= columns)) {
      grid.put(column, line++, words, ink);
    }
  }

  @Override
  public void paint(Graphics2D g) {
    look.paintGrid(g, grid, origin.x, origin.y, cell);
  }

  @Override
  public Suit horseAt(Point point) {
    for (Suit horse : Suit.ALL) {
      int lane = TextBoard.LANE * horse.ordinal();
      boolean onLane = cells(lane, TRACK_LINE, TextBoard.LANE, trackLines).contains(point);
      if ((onLane && scene.match().night().isEmpty())
          || cells(RIGHT, TRACK_LINE + horse.ordinal(), columns - RIGHT, 1).contains(point)) {
        return horse;
      }
    }
    return Suit.NONE;
  }

  @Override
  public boolean isPile(Point point) {
    return cells(0, 0, columns, TRACK_LINE - 1).contains(point);
  }

  @Override
  public boolean isDiscards(Point point) {
    return scene.large() && cells(RIGHT, discardsLine, columns - RIGHT, 3).contains(point);
  }

  private Rectangle cells(int column, int line, int across, int down) {
    return new Rectangle(
        origin.x + column * cell.width,
        origin.y + line * cell.height,
        across * cell.width,
        down * cell.height);
  }
}
