package dev.parlor.app.terminal.fullscreen;

import dev.parlor.api.CardGame;
import dev.parlor.api.CharGrid;
import dev.parlor.api.Hint;
import dev.parlor.api.Ink;
import dev.parlor.api.Status;
import dev.parlor.api.Texts;
import dev.parlor.api.grid.GridHost;
import dev.parlor.api.grid.GridView;
import dev.parlor.api.grid.KeyPress;
import dev.parlor.api.grid.MouseInput;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The view for a game that brings none: its text board, a list of its moves, and a prompt. */
final class PromptGridView<S> implements GridView<S> {
  private static final Texts TEXTS = FullScreen.TEXTS;
  private static final int MOST_MOVES = 500;
  private static final int LONGEST_MOVE = 1000;
  private static final int MOVE_ROWS = 6;

  private final CardGame<S> game;
  private final GridHost host;
  private final ListCursor cursor = new ListCursor();
  private final List<String> moves = new ArrayList<>();
  private @Nullable S state;
  private String typed = "";
  private int firstRow;
  private int firstColumn;
  private Drawing.CellArea list = new Drawing.CellArea(0, 0, 0, 0);

  PromptGridView(CardGame<S> game, GridHost host) {
    this.game = game;
    this.host = host;
  }

  @Override
  public void show(S shown) {
    Optional<String> before = chosen();
    state = shown;
    typed = "";
    moves.clear();
    if (game.status(shown) == Status.PLAYING) {
      Iterator<String> all = game.moves(shown).iterator();
      while (moves.size() < MOST_MOVES && all.hasNext()) {
        moves.add(all.next());
      }
      select(game.defaultMove(shown).or(() -> before));
    }
  }

  private Optional<String> chosen() {
    return moves.stream().skip(cursor.index()).findFirst();
  }

  private void select(Optional<String> move) {
    cursor.moveTo(move.map(moves::indexOf).orElse(0), moves.size());
  }

  @Override
  public CharGrid draw(int columns, int rows) {
    S shown = Objects.requireNonNull(state);
    CharGrid board = game.board(shown, host.preferences());
    CharGrid grid = new CharGrid();
    int listRows = Math.max(2, Math.min(MOVE_ROWS, rows - board.height() - 3));
    Drawing.CellArea area = new Drawing.CellArea(1, 0, columns - 3, rows - listRows - 2);
    firstRow = Math.max(0, Math.min(firstRow, board.height() - area.height()));
    firstColumn = Math.max(0, Math.min(firstColumn, board.width() - area.width()));
    Drawing.copy(board, firstColumn, firstRow, grid, area);
    Drawing.scrollMarks(grid, area, firstRow > 0, firstRow + area.height() < board.height());
    grid.put(1, area.height(), "─".repeat(columns - 2), Ink.DIM);
    list = new Drawing.CellArea(1, area.height() + 1, columns - 3, listRows);
    int first = cursor.firstShown(listRows, moves.size());
    for (int i = first; i < Math.min(moves.size(), first + listRows); i++) {
      boolean chosen = i == cursor.index() && typed.isEmpty();
      String words = game.describe(shown, moves.get(i));
      String label = (chosen ? "► " : "  ") + words;
      String line =
          Drawing.spread(label, words.equals(moves.get(i)) ? "" : moves.get(i), list.width());
      grid.put(1, list.top() + i - first, line, chosen ? Ink.ACCENT.reversed() : Ink.PLAIN);
    }
    Drawing.scrollMarks(grid, list, first > 0, first + listRows < moves.size());
    String prompt = TEXTS.get("prompt") + " ";
    String end = typed.substring(Math.max(0, typed.length() - (columns - prompt.length() - 3)));
    grid.put(1, rows - 1, prompt + end + "_", Ink.BRIGHT);
    return grid;
  }

  @Override
  public boolean key(KeyPress key) {
    switch (key.code()) {
      case ENTER -> play();
      case CHARACTER -> {
        if (key.is(' ') && typed.isEmpty()) {
          play();
        } else if (typed.length() < LONGEST_MOVE) {
          typed += key.character();
        }
      }
      case BACKSPACE -> typed = typed.substring(0, Math.max(0, typed.length() - 1));
      case PAGE_UP -> firstRow -= MOVE_ROWS;
      case PAGE_DOWN -> firstRow += MOVE_ROWS;
      case LEFT -> firstColumn -= MOVE_ROWS;
      case RIGHT -> firstColumn += MOVE_ROWS;
      case ESCAPE -> {
        boolean used = !typed.isEmpty();
        typed = "";
        return used;
      }
      default -> {
        return cursor.key(key, moves.size());
      }
    }
    return true;
  }

  private void play() {
    (typed.isBlank() ? chosen() : Optional.of(typed)).ifPresent(host::submit);
  }

  @Override
  public void mouse(MouseInput mouse) {
    if (cursor.mouse(mouse, list, moves.size())) {
      chosen().ifPresent(host::submit);
    }
  }

  @Override
  public Duration settleTime() {
    return Duration.ofMillis(400);
  }

  @Override
  public void showHint(Hint hint) {
    typed = "";
    select(hint.move());
  }

  @Override
  public Map<String, String> keys() {
    Map<String, String> keys = new LinkedHashMap<>();
    for (String key : List.of("pick", "move", "scroll")) {
      keys.put(TEXTS.get("key." + key), TEXTS.get("does." + key));
    }
    if (!game.info().notation().isEmpty()) {
      keys.put(TEXTS.get("key.notation"), game.info().notation());
    }
    return keys;
  }
}
