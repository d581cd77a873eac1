package dev.parlor.dist;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.cards.Cards;
import dev.parlor.api.cards.Decks;
import dev.parlor.api.cards.Suit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The full-screen terminal, played by keys and mouse through a pseudo-terminal. */
class FullScreenIT {
  @TempDir Path home;

  /**
   * The deal whose cards all go up in order: first the columns' from the last dealt, then the
   * stock's.
   */
  private static String easyDeal() {
    IntUnaryOperator nthLowest = n -> Cards.of(n / 4 + 1, Suit.ALL.get(n % 4));
    return Decks.format(
        IntStream.range(0, 52).map(i -> i < 28 ? 27 - i : i).map(nthLowest).toArray());
  }

  private static String keysThatWinTheEasyDeal() {
    StringBuilder keys = new StringBuilder();
    for (int row = 7; row >= 1; row--) {
      for (int column = 7; column >= row; column--) {
        keys.append(column).append(" Enter ");
      }
    }
    return keys + "Home Space 0 Enter ".repeat(24).strip();
  }

  @Test
  void klondikeHasTheBoxCardsAndSelectorsAndIsWonByKeys() throws IOException {
    Files.writeString(
        home.resolve("settings.properties"), "window.safe-cards=false\nwindow.auto-finish=false\n");
    try (TerminalSession terminal = new TerminalSession(home)) {
      terminal.run("terminal", "klondike", "--set", "draw=1", "--deal", easyDeal());
      terminal.awaitDrawing(
          3,
          0,
          """
          ╭─╭──────╮
          │ │ ░░░░ │
          │ │ ░░░░ │
          ╰─╰──────╯
            ╘══════╛
          """);
      terminal
          .press("Space Space Right")
          .awaitDrawing(
              3,
              0,
              """
          ╭╭──────╮  ╭─╭──────╮
          ││ ░░░░ │  │ │ 8  ♦ │
          ││ ░░░░ │  │ │ ♦  8 │
          ╰╰──────╯  ╰─╰──────╯
                       ╘══════╛
          """);
      terminal
          .press("u C-u 2")
          .awaitDrawing(
              13,
              5,
              """
           ╭──────╮
           │ ░░░░ │
          ╓│╭──────╮
          ║╰│ 6  ♣ │
          ║ │ ♣  6 │
          ╙ ╰──────╯
          """);
      terminal
          .press("Space")
          .awaitDrawing(
              13,
              7,
              """
           │╭──────╮
           ╰│ 6  ♣ │
            │ ♣  6 │
            ╰──────╯
            ╘══════╛
          """);
      terminal.press("Space C-t").awaitText("▲▲").awaitText("▼▼").awaitText("ace of clubs");

      terminal.resize(60, 20).awaitText("This terminal is 60 by 20");
      terminal
          .resize(120, 40)
          .awaitDrawing(23, 1, "╭╭──────╮")
          .resize(80, 24)
          .awaitDrawing(3, 0, "╭╭──────╮");
      terminal.mouse(0, 72, 19, true).mouse(0, 72, 19, false).awaitDrawing(36, 1, "│ A  ♣ │");
      terminal.press("BSpace").awaitDrawing(36, 1, "┆  A   ┆");

      assertThat(terminal.press("C-z").awaitRestored()).isGreaterThan(128);
      terminal.type("fg\n").awaitText("Klondike");
      terminal.press(keysThatWinTheEasyDeal()).awaitText("You won!");
      terminal.press("F4").awaitText("Best streak").awaitText("100%");
      assertThat(terminal.press("C-q").awaitRestored()).isZero();
    }
  }

  @Test
  void minesweeperIsWonAndLeftThroughItsMenusAndARaceRunsOnAnyKey() throws IOException {
    try (TerminalSession terminal = new TerminalSession(home)) {
      terminal.run("terminal", "minesweeper", "--deal", "*..../...../...../....*/...*.");
      terminal.awaitText("| ? | ? |[?]| ? | ? |").press("Space").type("5 5\n").awaitText("YOU WIN");
      terminal
          .press("Enter")
          .awaitText("> Play again")
          .press("Down Down Enter")
          .awaitText("Thanks for playing")
          .press("Enter");
      terminal.awaitText("Search:").type("minesw\n").awaitText("> Start game").press("C-l");

      terminal
          .awaitText("Search:")
          .type("racing\n")
          .awaitDrawing(
              0,
              5,
              """
           C  D  H  S | START
          ----------------------
                      |  *
          """);
      terminal.press("x").awaitText("Round: 1");
      assertThat(terminal.press("C-c").awaitRestored()).isEqualTo(130);
    }
  }

  @Test
  void aGameWithNoViewHasAPromptAndEveryEndingKeepsTheMatchAndTheTerminal() throws IOException {
    ToyJar.write(home.resolve("plugins/toys.jar"));
    try (TerminalSession terminal = new TerminalSession(home)) {
      terminal.run("terminal", "ladder", "--set", "fault=facts").awaitText("Your move:");
      terminal.type("jump\n").awaitText("'jump'").press("Escape").awaitText("Your move: _");
      terminal.type("up\n").awaitText("on rung 1");
      terminal.parlor().destroy();
      assertThat(terminal.awaitRestored()).isEqualTo(143);

      terminal.run().awaitText("Continue").press("Enter").awaitText("on rung 1");
      terminal.press("F2").awaitText("Give up this match?").press("Down Enter").type("up\n");
      assertThat(terminal.awaitRestored()).isEqualTo(3);
      assertThat(terminal.screen()).contains("planted in facts");
    }
    try (Stream<Path> open = Files.list(home.resolve("matches/open"))) {
      Path journal =
          open.filter(file -> file.toString().endsWith(".parlor")).findAny().orElseThrow();
      assertThat(Files.readAllLines(journal))
          .filteredOn(line -> line.contains(" move up"))
          .hasSize(2);
    }
  }

  @Test
  void withNoTerminalTheCommandNamesPlay() throws IOException, InterruptedException {
    ParlorProcess.Result result = new ParlorProcess(home).run("", "terminal", "klondike");
    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains("needs a terminal", "parlor play");
  }
}
