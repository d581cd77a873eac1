package dev.parlor.app.terminal;

import com.grack.nanojson.JsonAppendableWriter;
import com.grack.nanojson.JsonWriter;
import dev.parlor.api.CardGame;
import dev.parlor.api.Fact;
import dev.parlor.api.Hint;
import dev.parlor.api.InputException;
import dev.parlor.api.NoDealException;
import dev.parlor.api.Status;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Table;
import dev.parlor.app.match.Match;
import dev.parlor.app.match.TableGames;
import dev.parlor.app.match.Turn;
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
public final class JsonPlay<S> {
  private static final Pattern NUMBER = Pattern.compile("-?(0|[1-9][0-9]{0,17})(\\.[0-9]{1,6})?");

  private final LineSession<S> session;
  private final StandardStreams streams;

  public JsonPlay(LineSession<S> session) {
    this.session = session;
    streams = session.streams();
  }

  public void run() throws IOException {
    session.finishTurn(step -> {});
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
        case "undo" -> session.controller().undo();
        case "redo" -> {
          session.controller().redo();
          session.finishTurn(step -> {});
        }
        case "help" -> {
          return json -> json.value("help", session.help());
        }
        case "moves" -> {
          return this::moves;
        }
        case "hint" -> {
          Hint hint = session.withProgress(session.controller().coach()::hint);
          return json -> hint(json, hint);
        }
        default -> {
          session.controller().play(line);
          session.finishTurn(step -> {});
          Optional<String> notice = session.withProgress(session.controller().coach()::notice);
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
    Match<S> match = session.match();
    Iterable<String> moves =
        match.status() == Status.PLAYING ? session.game().moves(match.state()) : List.of();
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
    Match<S> match = session.match();
    CardGame<S> game = session.game();
    // Built whole first, so that a game that throws leaves no half line.
    StringBuilder line = new StringBuilder();
    JsonAppendableWriter json = JsonWriter.on(line).object();
    json.value("status", match.status().name().toLowerCase(Locale.ROOT));
    json.value("played", match.played());
    json.value("board", game.board(match.state(), session.controller().preferences()).toString());
    json.object("facts", facts(session.controller().facts()));
    if (TableGames.of(game).isPresent()) {
      piles(json, (Table) match.state());
    }
    game.message(match.state()).ifPresent(message -> json.value("message", message));
    extra.accept(json);
    json.end().done();
    streams.out().append(line).append('\n').flush();
  }

  private static void piles(JsonAppendableWriter json, Table table) {
    json.object("piles");
    for (Pile pile : table.piles()) {
      json.array(pile.name());
      for (int i = 0; i < pile.size(); i++) {
        if (i < pile.faceDown()) {
          json.nul();
        } else {
          json.value(pile.card(i));
        }
      }
      json.end();
    }
    json.end();
  }

  /** Returns facts by their keys, with a number as a number. */
  public static Map<String, Object> facts(List<Fact> facts) {
    Map<String, Object> values = new LinkedHashMap<>();
    for (Fact fact : facts) {
      boolean number = NUMBER.matcher(fact.value()).matches();
      values.put(fact.key(), number ? new BigDecimal(fact.value()) : fact.value());
    }
    return values;
  }
}
