package dev.parlor.app.terminal;

import static dev.parlor.app.terminal.TerminalPrinter.TEXTS;

import dev.parlor.api.CardGame;
import dev.parlor.api.Ink;
import dev.parlor.api.Options;
import dev.parlor.api.Step;
import dev.parlor.app.match.Replay;
import dev.parlor.app.match.TimeText;
import dev.parlor.app.match.Turn;
import dev.parlor.app.stats.RuleSet;
import java.io.IOException;
import java.util.Locale;
import java.util.OptionalInt;

/** A replay in the terminal: as a list, at its recorded speed, or step by step. */
public final class ReplayText<S> {
  private static final long LONGEST_WAIT_MILLIS = 10_000;

  private final Replay<S> replay;
  private final CardGame<S> game;
  private final StandardStreams streams;
  private final TerminalPrinter printer;
  private final int last;

  public ReplayText(Replay<S> replay, StandardStreams streams) {
    this.replay = replay;
    this.streams = streams;
    game = replay.game();
    printer = new TerminalPrinter(streams);
    last = replay.history().steps().size();
  }

  public void print(boolean everyBoard) {
    String rules = RuleSet.of(game.info(), replay.options()).label();
    printer.line(
        TEXTS.get("replay.title", game.info().name(), rules, replay.header().started()),
        Ink.BRIGHT);
    for (int at = 1; at <= last; at++) {
      printer.line(caption(at), Ink.PLAIN);
      if (everyBoard && at < last) {
        board(at);
      }
    }
    board(last);
    result();
  }

  public void playTimed(int from) throws InterruptedException {
    frame(from);
    for (int at = from + 1; at <= last; at++) {
      streams.out().flush();
      long gap = replay.time(at).minus(replay.time(at - 1)).toMillis();
      Thread.sleep(Math.max(0, Math.min(gap, LONGEST_WAIT_MILLIS)));
      frame(at);
    }
  }

  /** Returns the step from which the viewer wants to play on, if any. */
  public OptionalInt stepThrough() throws IOException, InterruptedException {
    int at = Math.min(1, last);
    frame(at);
    while (true) {
      printer.line(TEXTS.get(replay.canPlayOn() ? "replay.keys" : "replay.keysOnly"), Ink.DIM);
      printer.prompt("");
      String line = streams.readLine().map(Turn::normalized).orElse("quit");
      if (line.equals("quit") || line.equals("q")) {
        return OptionalInt.empty();
      }
      if (line.equals("play")) {
        return OptionalInt.of(at);
      }
      if (line.equals("run")) {
        playTimed(at);
        at = last;
      } else if (line.isEmpty() || line.matches("b|back|[0-9]{1,9}")) {
        int wanted =
            line.isEmpty() ? at + 1 : line.startsWith("b") ? at - 1 : Integer.parseInt(line);
        at = Math.max(0, Math.min(last, wanted));
        frame(at);
      }
    }
  }

  private void frame(int at) {
    printer.clear();
    board(at);
    printer.line(caption(at), Ink.PLAIN);
    if (at == last) {
      result();
    }
  }

  private void board(int at) {
    S state = replay.history().states().get(at);
    printer.board(game, state, Options.of(game.info().preferences()));
    printer.facts(game.facts(state, replay.tally(at)));
  }

  /** A deal's text is never printed, as the match may still be open. */
  private String caption(int at) {
    String what = TEXTS.get("replay.start");
    if (at > 0) {
      Step step = replay.history().steps().get(at - 1);
      what = step.isDeal() ? TEXTS.get("replay.deal") : words(at, step.text());
    }
    return TEXTS.get("replay.step", at, last, TimeText.millis(replay.time(at)), what);
  }

  private String words(int at, String move) {
    String words = game.describe(replay.history().states().get(at - 1), move);
    return words.equals(move) ? move : move + "  " + words;
  }

  private void result() {
    String status = replay.status().isEnded() ? replay.status().name() : "open";
    printer.line(TEXTS.get("replay." + status.toLowerCase(Locale.ROOT)), Ink.BRIGHT);
  }
}
