package dev.parlor.app.terminal;

import dev.parlor.api.CardGame;
import dev.parlor.api.CharGrid;
import dev.parlor.api.Fact;
import dev.parlor.api.Ink;
import dev.parlor.api.Options;
import dev.parlor.api.Texts;
import dev.parlor.api.table.Button;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableGame;
import dev.parlor.api.table.TableText;
import dev.parlor.app.match.TableGames;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.concurrent.locks.LockSupport;

/** Prints boards, banners and prose, in colour on a terminal and plain elsewhere. */
final class TerminalPrinter {
  static final Texts TEXTS = Texts.of(TerminalPrinter.class);

  private static final String ESCAPE = "\u001B[";
  private static final int PROSE = 78;
  private static final Duration SHORTEST_SHOWING = Duration.ofSeconds(1);

  private final StandardStreams streams;
  private final boolean coloured;

  TerminalPrinter(StandardStreams streams) {
    this.streams = streams;
    coloured = streams.isColoured();
  }

  /** Starts a new screen on a terminal, keeping the scroll-back. Elsewhere it leaves a gap. */
  void clear() {
    streams.out().print(coloured ? ESCAPE + "H" + ESCAPE + "2J" : "\n");
  }

  <S> void board(CardGame<S> game, S state, Options preferences) {
    boolean named = streams.isTerminal() && TableGames.of(game).isPresent();
    grid(named ? TableText.of((Table) state).withNames().grid() : game.board(state, preferences));
  }

  /** Shows a table for a moment if the computer's move is about to put cards out of sight. */
  <S> void passingBoard(CardGame<S> game, S before, S after, Options preferences) {
    Optional<TableGame> rules = TableGames.of(game);
    if (rules.isPresent() && faceUp((Table) after) < faceUp((Table) before)) {
      clear();
      board(game, before, preferences);
      streams.out().flush();
      if (streams.isTerminal()) {
        LockSupport.parkNanos(SHORTEST_SHOWING.plus(rules.get().pause((Table) before)).toNanos());
      }
    }
  }

  private static int faceUp(Table table) {
    return table.piles().stream().mapToInt(pile -> pile.size() - pile.faceDown()).sum();
  }

  <S> void buttons(CardGame<S> game, S state) {
    Optional<TableGame> rules = TableGames.of(game);
    if (rules.isPresent()) {
      Table table = (Table) state;
      List<String> moves = new ArrayList<>();
      for (Button button : rules.get().buttons(table)) {
        String cards =
            button.mostCards() == 0 ? "" : " " + TEXTS.get("button.cards", button.mostCards());
        moves.add("[" + button.move() + cards + "]");
      }
      rules.get().showButtons(table).forEach(button -> moves.add("[" + button.word() + "]"));
      prose(String.join(" ", moves), Ink.ACCENT);
    }
  }

  void grid(CharGrid grid) {
    if (!coloured) {
      streams.out().append(grid.toString()).append('\n');
      return;
    }
    for (int row = 0; row < grid.height(); row++) {
      StringBuilder line = new StringBuilder();
      String style = "";
      for (int column = 0; column < grid.width(); column++) {
        String wanted = style(grid.inkAt(column, row));
        if (!wanted.equals(style)) {
          line.append(ESCAPE).append('0').append(wanted).append('m');
          style = wanted;
        }
        line.append(grid.charAt(column, row));
      }
      streams.out().append(line.toString().stripTrailing()).append(ESCAPE).append("0m\n");
    }
  }

  private static String style(Ink ink) {
    String colour =
        switch (ink.name()) {
          case "dim" -> ";2";
          case "bright", "clubs", "spades" -> ";1";
          case "accent" -> ";1;33";
          case "red", "diamonds", "hearts" -> ";1;31";
          case "green" -> ";32";
          case "yellow" -> ";33";
          case "blue" -> ";94";
          case "magenta" -> ";35";
          case "cyan" -> ";36";
          default -> "";
        };
    return ink.isReversed() ? colour + ";7" : colour;
  }

  void line(String text, Ink ink) {
    CharGrid grid = new CharGrid();
    grid.put(0, 0, text, ink);
    grid(grid);
  }

  void facts(List<Fact> facts) {
    StringJoiner line = new StringJoiner("   ");
    facts.forEach(fact -> line.add(fact.toString()));
    line(line.toString(), Ink.CYAN);
  }

  void banner(String text, Ink ink) {
    String rule = "═".repeat(text.length() + 8);
    line("╔" + rule + "╗", ink);
    line("║    " + text + "    ║", ink);
    line("╚" + rule + "╝", ink);
  }

  /** Prints text, with long lines broken between words. */
  void prose(String text, Ink ink) {
    text.lines().forEach(paragraph -> wrapped(paragraph, ink));
  }

  private void wrapped(String paragraph, Ink ink) {
    String rest = paragraph;
    while (rest.length() > PROSE && rest.lastIndexOf(' ', PROSE) > 0) {
      int end = rest.lastIndexOf(' ', PROSE);
      line(rest.substring(0, end), ink);
      rest = rest.substring(end + 1);
    }
    line(rest, ink);
  }

  void prompt(String text) {
    if (streams.isTerminal()) {
      streams.out().print(CharGrid.printable(text) + "> ");
    }
  }
}
