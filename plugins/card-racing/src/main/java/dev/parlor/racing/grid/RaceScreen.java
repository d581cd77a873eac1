package dev.parlor.racing.grid;

import static dev.parlor.racing.grid.RaceGridView.TEXTS;

import dev.parlor.api.CharGrid;
import dev.parlor.api.Ink;
import dev.parlor.api.cards.Cards;
import dev.parlor.api.cards.Suit;
import dev.parlor.api.grid.GridView;
import dev.parlor.racing.control.RaceController;
import dev.parlor.racing.control.RaceScene;
import dev.parlor.racing.match.Commentary;
import dev.parlor.racing.match.RaceMatch;
import dev.parlor.racing.match.RaceText;
import dev.parlor.racing.match.TextBoard;
import dev.parlor.racing.race.HorseRows;
import dev.parlor.racing.race.Race;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * One drawing of the race, 80 by 22, and what a click on it does. The round's cards are at the top,
 * the track on the left, the odds, discards and standings on the right, and the commentary below.
 */
final class RaceScreen {
  static final int WIDTH = GridView.LEAST_COLUMNS;
  static final int RIGHT = TextBoard.TRACK_WIDTH + 3;

  private static final int TRACK_ROW = 5;
  private static final int DISCARDS_ROW = TRACK_ROW + 5;
  private static final int COMMENTARY_ROW = 19;
  private static final int PROMPT_ROW = 21;
  private static final int NIGHT_BAR = 8;
  private static final int RECENT_DISCARDS = 11;

  private record ClickArea(int column, int row, int width, int height, Runnable action) {}

  private final RaceController controller;
  private final RaceScene scene;
  private final Race race;
  private final CharGrid grid = new CharGrid();
  private final List<ClickArea> areas = new ArrayList<>();
  private final int left;
  private final int top;

  RaceScreen(RaceController controller, boolean live, int columns, int rows) {
    this.controller = controller;
    scene = controller.scene();
    race = scene.race();
    left = Math.max(0, (columns - WIDTH) / 2);
    top = Math.max(0, (rows - GridView.LEAST_ROWS) / 2);
    NightText night = new NightText(this, controller);
    if (scene.podium().isEmpty() || scene.reviewing()) {
      heading();
      track();
      odds();
      boolean standings = scene.match().takesBets() && !scene.reviewing();
      discards(standings);
      if (standings) {
        night.standings(RIGHT, DISCARDS_ROW + 1);
        night.slip(COMMENTARY_ROW - 2);
      }
    } else {
      night.podium();
    }
    wrap(commentary(), 0, COMMENTARY_ROW, Ink.BRIGHT);
    prompt(live);
  }

  CharGrid grid() {
    return grid;
  }

  Optional<Runnable> actionAt(int column, int row) {
    int x = column - left;
    int y = row - top;
    return areas.stream()
        .filter(a -> x >= a.column && x < a.column + a.width && y >= a.row && y < a.row + a.height)
        .map(ClickArea::action)
        .findFirst();
  }

  void put(int column, int row, String text, Ink ink) {
    grid.put(left + column, top + row, text, ink);
  }

  void onClick(int column, int row, int width, int height, Runnable action) {
    areas.add(new ClickArea(column, row, width, height, action));
  }

  private TextBoard at(int column, int row) {
    return new TextBoard(grid, left + column, top + row);
  }

  /** Cuts a text to a width, with a mark if anything is lost. */
  static String cut(String text, int width) {
    return text.length() <= width ? text : text.substring(0, width - 1) + "…";
  }

  /** Writes a text on two rows, from a column to the right edge. */
  private void wrap(String text, int column, int row, Ink ink) {
    int width = WIDTH - column;
    int end = text.length() <= width ? text.length() : Math.max(1, text.lastIndexOf(' ', width));
    put(column, row, text.substring(0, end), ink);
    put(column, row + 1, cut(text.substring(end).strip(), width), ink);
  }

  private boolean isSideCardDown() {
    return scene.hasSetback() && scene.progress().side() == 0;
  }

  private void heading() {
    at(0, 0).roundHeading(race, !isSideCardDown());
    scene
        .match()
        .night()
        .map(night -> TEXTS.get("race", night.race(), night.races()))
        .ifPresent(text -> put(WIDTH - text.length(), TRACK_ROW - 2, text, Ink.BRIGHT));
    onClick(0, 0, WIDTH, TRACK_ROW - 1, controller::step);
  }

  private void track() {
    HorseRows rows = scene.isSetbackDue() ? race.lastRound().advanced() : race.field();
    at(0, TRACK_ROW).track(race, rows, race.turned() - (isSideCardDown() ? 1 : 0));
    if (scene.hasSetback() && !isSideCardDown()) {
      // The side card stays in view for its round, beside the row that it lay on.
      int card = race.lastRound().sideCard();
      int row = TRACK_ROW + 1 + race.lastRound().sideRow();
      put(
          4 * TextBoard.LANE + 2,
          row,
          Cards.twoCharacters(card),
          Cards.suit(card).ink().reversed());
    }
    for (Suit horse : Suit.ALL) {
      if (scene.takesPicks() && scene.match().night().isEmpty()) {
        int lines = race.variant().finishRow() + 3;
        int lane = TextBoard.LANE * horse.ordinal();
        onClick(lane, TRACK_ROW, TextBoard.LANE, lines, () -> controller.pick(horse));
      }
    }
  }

  private void odds() {
    RaceMatch known = scene.known();
    if (known.race().isOver()) {
      at(RIGHT, TRACK_ROW).oddsHistory(known);
      wrap(RaceText.turningCard(known), RIGHT, 0, Ink.PLAIN);
      return;
    }
    int bar = known.takesBets() ? NIGHT_BAR : TextBoard.BAR;
    at(RIGHT, TRACK_ROW).odds(known, known.chances(), bar);
    for (Suit horse : Suit.ALL) {
      int row = TRACK_ROW + horse.ordinal();
      int column = RIGHT + bar + 23;
      if (known.takesBets()) {
        put(column, row, listed(scene.backers(horse), WIDTH - column), Ink.YELLOW);
      }
      if (horse == scene.cursor()) {
        put(RIGHT - 2, row, ">", Ink.ACCENT);
      }
      if (scene.takesPicks()) {
        onClick(RIGHT, row, WIDTH - RIGHT, 1, () -> controller.pick(horse));
      }
    }
  }

  /** Lists as many names as fit, and counts the rest. */
  private static String listed(List<String> names, int width) {
    for (int shown = names.size(); shown > 0; shown--) {
      String more = shown == names.size() ? "" : " +" + (names.size() - shown);
      String text = String.join(", ", names.subList(0, shown));
      if (shown == 1 || text.length() + more.length() <= width) {
        return cut(text, width - more.length()) + more;
      }
    }
    return "";
  }

  private void discards(boolean oneLine) {
    if (!scene.hasBegun()) {
      return;
    }
    if (!oneLine) {
      at(RIGHT, DISCARDS_ROW).discards(race, !isSideCardDown());
      return;
    }
    String label = TEXTS.get("discards");
    List<Integer> cards = scene.discards();
    int column = RIGHT + label.length() + 1;
    put(RIGHT, DISCARDS_ROW, label, Ink.DIM);
    for (int card : cards.subList(Math.max(0, cards.size() - RECENT_DISCARDS), cards.size())) {
      put(column, DISCARDS_ROW, Cards.twoCharacters(card), Cards.suit(card).ink());
      column += 3;
    }
    onClick(RIGHT, DISCARDS_ROW, WIDTH - RIGHT, 1, controller::toggleDiscards);
  }

  private String commentary() {
    boolean traded = !scene.isSetbackDue() && !scene.match().trades().isEmpty();
    return traded ? Commentary.news(scene.match()) : scene.line();
  }

  private void prompt(boolean live) {
    String winner = "";
    if (scene.known().race().isOver() && scene.podium().isEmpty()) {
      winner = TextBoard.winner(race) + "   ";
      put(0, PROMPT_ROW, winner, race.winner().ink());
    }
    if (live && !scene.match().status().isEnded()) {
      String key = controller.takesBets() ? "prompt.night" : "prompt";
      String prompt =
          TEXTS.get(
              race.isOver() ? "prompt.next" : controller.isRunning() ? "prompt.running" : key);
      put(winner.length(), PROMPT_ROW, prompt, Ink.DIM);
      onClick(0, PROMPT_ROW, WIDTH, 1, controller::step);
    }
  }
}
