package dev.parlor.app.cli;

import com.grack.nanojson.JsonAppendableWriter;
import com.grack.nanojson.JsonWriter;
import dev.parlor.api.CardGame;
import dev.parlor.api.Fact;
import dev.parlor.api.Hint;
import dev.parlor.api.InputException;
import dev.parlor.api.NoDealException;
import dev.parlor.api.Status;
import dev.parlor.app.match.Match;
import dev.parlor.app.match.Turn;
import dev.parlor.app.terminal.NoDealMessage;
import dev.parlor.app.terminal.StandardStreams;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** {@code play --json}: an object at the start, and one for each line of input. */
final class JsonPlay<S> {
  private static final Pattern NUMBER = Pattern.compile("-?(0|[1-9][0-9]{0,17})(\\.[0-9]{1,6})?");

  private final Seat<S> seat;
  private final StandardStreams streams;

  JsonPlay(Seat<S> seat, StandardStreams streams) {
    this.seat = seat;
    this.streams = streams;
  }

  void run() throws IOException {
    print(json -> {});
    for (Optional<String> line = streams.readLine(); line.isPresent(); line = streams.readLine()) {
      String typed = Turn.normalized(line.get());
      print(answer(typed));
      if (typed.equals("quit") || streams.out().checkError()) {
        return;
      }
    }
  }

  /** Carries out a line, and returns what it adds to the reply. */
  private Consumer<JsonAppendableWriter> answer(String line) {
    try {
      switch (line) {
        case "quit" -> {}
        case "undo" -> seat.match().undo();
        case "redo" -> seat.match().redo();
        case "help" -> {
          return json -> json.value("help", seat.help());
        }
        case "moves" -> {
          return this::moves;
        }
        case "hint" -> {
          Hint hint = seat.hint();
          return json -> hint(json, hint);
        }
        default -> {
          seat.play(line);
          Optional<String> notice = seat.notice();
          return json -> notice.ifPresent(sentence -> json.value("notice", sentence));
        }
      }
      return json -> {};
    } catch (NoDealException e) {
      return json -> json.value("error", NoDealMessage.explained(e).getMessage());
    } catch (InputException e) {
      return json -> json.value("error", e.getMessage());
    }
  }

  private void moves(JsonAppendableWriter json) {
    Match<S> match = seat.match();
    Iterable<String> moves =
        match.status() == Status.PLAYING ? seat.game().moves(match.state()) : List.of();
    json.array("moves");
    moves.forEach(json::value);
    json.end();
  }

  private static void hint(JsonAppendableWriter json, Hint hint) {
    json.object("hint");
    hint.move().ifPresentOrElse(move -> json.value("move", move), () -> json.nul("move"));
    json.value("reason", hint.reason()).value("peeked", hint.peeked()).end();
  }

  private void print(Consumer<JsonAppendableWriter> extra) {
    Match<S> match = seat.match();
    CardGame<S> game = seat.game();
    // Built whole first, so that a game that throws leaves no half line.
    StringBuilder line = new StringBuilder();
    JsonAppendableWriter json = JsonWriter.on(line).object();
    json.value("status", match.status().name().toLowerCase(Locale.ROOT));
    json.value("played", match.played());
    json.value("board", game.board(match.state(), seat.preferences()).toString());
    json.object("facts", facts(seat.facts()));
    game.message(match.state()).ifPresent(message -> json.value("message", message));
    extra.accept(json);
    json.end().done();
    streams.out().append(line).append('\n').flush();
  }

  static Map<String, Object> facts(List<Fact> facts) {
    Map<String, Object> values = new LinkedHashMap<>();
    for (Fact fact : facts) {
      boolean number = NUMBER.matcher(fact.value()).matches();
      values.put(
          fact.label().toLowerCase(Locale.ROOT),
          number ? new BigDecimal(fact.value()) : fact.value());
    }
    return values;
  }
}
