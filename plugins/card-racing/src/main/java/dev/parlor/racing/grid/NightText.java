package dev.parlor.racing.grid;

import static dev.parlor.racing.grid.RaceGridView.TEXTS;

import dev.parlor.api.Ink;
import dev.parlor.api.cards.Suit;
import dev.parlor.racing.control.BettingSlip;
import dev.parlor.racing.control.RaceController;
import dev.parlor.racing.match.Podium;
import dev.parlor.racing.match.RaceMatch;
import dev.parlor.racing.match.RaceText;
import dev.parlor.racing.night.Night;
import dev.parlor.racing.night.Player;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Writes a race night's standings, betting slip and podium on a {@link RaceScreen}. */
final class NightText {
  private static final int STANDINGS_ROWS = 6;
  private static final int FIGURES = 12;
  private static final int STEP_WIDTH = 26;
  private static final int PODIUM_FLOOR = 11;

  private final RaceScreen screen;
  private final RaceController controller;
  private final RaceMatch match;

  NightText(RaceScreen screen, RaceController controller) {
    this.screen = screen;
    this.controller = controller;
    match = controller.scene().known();
  }

  /** Writes a line for each player: by seat while bets are taken, and after a race by place. */
  void standings(int left, int top) {
    Night night = match.night().orElseThrow();
    boolean over = match.race().isOver();
    List<Player> players = over ? night.standings(match.chances()) : night.players();
    int width = (RaceScreen.WIDTH - left + 1) / (players.size() > STANDINGS_ROWS ? 2 : 1);
    int longest = players.stream().mapToInt(player -> player.name().length()).max().orElse(1);
    int names = Math.min(longest, width - FIGURES);
    for (int i = 0; i < players.size(); i++) {
      Player player = players.get(i);
      boolean turn = controller.takesBets() && player.seat() == controller.slip().seat();
      String number =
          over
              ? night.place(player, match.chances()) + "."
              : player.isPerson() ? "" + player.seat() : "";
      String name = RaceScreen.cut(player.name(), names);
      String line =
          String.format(
              Locale.ROOT,
              "%s%3s %s%6d",
              turn ? ">" : " ",
              number,
              name + " ".repeat(names - name.length()),
              player.worth(match.chances()));
      String note = note(player);
      int column = left + i / STANDINGS_ROWS * width;
      int row = top + i % STANDINGS_ROWS;
      screen.put(column, row, line, turn ? Ink.ACCENT : player.isPerson() ? Ink.PLAIN : Ink.DIM);
      if (line.length() + 2 + note.length() < width) {
        screen.put(column + line.length() + 2, row, note, Ink.DIM);
      }
      screen.onClick(column, row, width, 1, () -> controller.chooseSeat(player.seat()));
    }
  }

  private String note(Player player) {
    if (match.race().isOver()) {
      return RaceText.signed(player.gain());
    }
    return player.bets().stream()
        .map(bet -> bet.stake() + " " + bet.horse().letter())
        .collect(Collectors.joining(", "));
  }

  /** Writes whose turn it is, the stake, and what it would pay on each horse. */
  void slip(int row) {
    if (!controller.takesBets()) {
      return;
    }
    BettingSlip slip = controller.slip();
    int column = RaceScreen.RIGHT;
    Player player = slip.player(match);
    screen.put(
        column, row, RaceScreen.cut(slip.purse(match), RaceScreen.WIDTH - column), Ink.ACCENT);
    column = button(column, row + 1, "<", () -> controller.changeStake(-1));
    column = button(column, row + 1, "" + slip.chips(match), () -> controller.changeStake(0));
    column = button(column, row + 1, "> " + TEXTS.get("pays"), () -> controller.changeStake(1));
    for (Suit horse : Suit.ALL) {
      long pays = slip.payout(match, horse);
      String text = horse.letter() + ":" + (pays > 0 ? String.valueOf(pays) : "-");
      column = button(column, row + 1, text, () -> controller.pick(horse));
    }
    if (!player.bets().isEmpty()) {
      String cash = TEXTS.get("cash", player.cashValue(match.chances()));
      button(column + 1, row + 1, cash, controller::cashOut);
    }
  }

  /** Writes something to click on, and returns the column after it. */
  private int button(int column, int row, String text, Runnable action) {
    screen.put(column, row, text, Ink.PLAIN);
    screen.onClick(column, row, text.length(), 1, action);
    return column + text.length() + 1;
  }

  void podium() {
    centred(TEXTS.get("podium"), 0, RaceScreen.WIDTH, 0, Ink.BRIGHT);
    for (Podium step : controller.scene().podium()) {
      int left = 1 + step.position() * STEP_WIDTH;
      int top = PODIUM_FLOOR - 3 - (Podium.PLACES - step.place());
      Ink ink = step.place() == 1 ? Ink.YELLOW : step.place() == 2 ? Ink.BRIGHT : Ink.RED;
      String edge = "─".repeat(STEP_WIDTH - 2);
      screen.put(left, top, "┌" + edge + "┐", ink);
      for (int row = top + 1; row < PODIUM_FLOOR; row++) {
        screen.put(left, row, "│" + " ".repeat(STEP_WIDTH - 2) + "│", ink);
      }
      screen.put(left, PODIUM_FLOOR, "└" + edge + "┘", ink);
      centred(String.valueOf(step.place()), left, STEP_WIDTH, top + 1, ink);
      centred(TEXTS.get("chips", step.chips()), left, STEP_WIDTH, top + 2, Ink.PLAIN);
      List<String> names = step.names();
      int shown = Math.min(names.size(), top - 2);
      for (int i = 0; i < shown; i++) {
        boolean more = i == shown - 1 && shown < names.size();
        String name = more ? TEXTS.get("more", names.size() - i) : names.get(i);
        centred(name, left, STEP_WIDTH, top - shown + i, Ink.BRIGHT);
      }
    }
    boolean twoColumns = match.night().orElseThrow().players().size() > STANDINGS_ROWS;
    standings(twoColumns ? 0 : RaceScreen.RIGHT, PODIUM_FLOOR + 1);
  }

  private void centred(String text, int left, int width, int row, Ink ink) {
    screen.put(left + (width - text.length()) / 2, row, text, ink);
  }
}
