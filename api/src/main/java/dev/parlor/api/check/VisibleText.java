package dev.parlor.api.check;

import dev.parlor.api.CardGame;
import dev.parlor.api.Status;
import dev.parlor.api.Tally;
import dev.parlor.api.table.Button;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableGame;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * All that a player can be shown of a state, as text. States are compared by it, since they need
 * have no {@code equals}, and may fill a private cache.
 */
record VisibleText(Map<String, String> parts) {
  private static final int MOST_MOVES = 1000;
  private static final int LEAD_IN = 20;
  private static final int EXCERPT = 70;

  static <S> VisibleText of(CardGame<S> game, S state) {
    Status status = game.status(state);
    Map<String, String> parts = new LinkedHashMap<>();
    parts.put("status", status.name());
    parts.put("message", game.message(state).orElse(""));
    parts.put("facts", game.facts(state, Tally.NONE).toString());
    parts.put("score", game.score(state, Tally.NONE).stream().boxed().toList().toString());
    if (state instanceof Table table && game instanceof TableGame piles) {
      parts.put("piles", table.piles().stream().map(VisibleText::words).toList().toString());
      if (status == Status.PLAYING) {
        parts.put("buttons", piles.buttons(table).stream().map(Button::label).toList().toString());
      }
    }
    parts.put("text", game.text(state).strip());
    parts.put("moves", status == Status.PLAYING ? listed(game, state).toString() : "");
    return new VisibleText(parts);
  }

  private static String words(Pile pile) {
    return String.join(" ", pile.label(), pile.mark(), pile.caption(), pile.isLit() ? "lit" : "")
        .strip();
  }

  /** Returns the first of the legal moves, of which a large board has millions. */
  static <S> List<String> listed(CardGame<S> game, S state) {
    List<String> moves = new ArrayList<>();
    Iterator<String> all = game.moves(state).iterator();
    while (moves.size() < MOST_MOVES && all.hasNext()) {
      moves.add(all.next());
    }
    return moves;
  }

  /** Returns a sentence on the first part in which another text differs. */
  Optional<String> difference(VisibleText other) {
    for (Map.Entry<String, String> part : parts.entrySet()) {
      String others = other.parts.getOrDefault(part.getKey(), "");
      if (!part.getValue().equals(others)) {
        return Optional.of(difference(part.getKey(), part.getValue(), others));
      }
    }
    return Optional.empty();
  }

  static String difference(String part, String one, String other) {
    int same = 0;
    while (same < Math.min(one.length(), other.length())
        && one.charAt(same) == other.charAt(same)) {
      same++;
    }
    int from = Math.max(same - LEAD_IN, one.lastIndexOf('\n', same - 1) + 1);
    return Report.TEXTS.get("fault.differs", part, excerpt(one, from), excerpt(other, from));
  }

  private static String excerpt(String text, int from) {
    String line = text.substring(from).lines().findFirst().orElse("");
    return line.length() > EXCERPT ? line.substring(0, EXCERPT) + "…" : line;
  }
}
