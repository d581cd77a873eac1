package dev.parlor.minesweeper.tool;

import dev.parlor.api.InputException;
import dev.parlor.minesweeper.engine.Autoplay;
import dev.parlor.minesweeper.format.Formats;
import dev.parlor.minesweeper.rules.Size;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Plays random classic boards on the engine's advice, and counts the wins. */
public final class AutoplayTool extends NamedTool {
  private static final Pattern BOARD = Pattern.compile("([0-9]{1,9})x([0-9]{1,9})x([0-9]{1,9})");
  private static final int USUAL_GAMES = 1000;

  public AutoplayTool() {
    super("autoplay");
  }

  @Override
  public void run(Call call) {
    Deque<String> words = new ArrayDeque<>();
    call.arguments().forEach(argument -> words.addAll(List.of(argument.split("=", 2))));
    String board = "";
    int games = USUAL_GAMES;
    long seed = 1;
    while (!words.isEmpty()) {
      String word = words.remove();
      if (word.equals("--games")) {
        games = (int) number(word, words, 1, Integer.MAX_VALUE);
      } else if (word.equals("--seed")) {
        seed = number(word, words, Long.MIN_VALUE, Long.MAX_VALUE);
      } else if (board.isEmpty() && !word.startsWith("-")) {
        board = word;
      } else {
        throw misuse(TEXTS.get("unknown", InputException.quote(word)));
      }
    }
    Matcher parts = BOARD.matcher(board.toLowerCase(Locale.ROOT));
    if (!parts.matches()) {
      throw misuse(TEXTS.get("autoplay.board", InputException.quote(board)));
    }
    Size size = Formats.size(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
    int mines = Integer.parseInt(parts.group(3));
    if (mines >= size.cells()) {
      throw new InputException(TEXTS.get("autoplay.crowded", size, mines));
    }
    int won = Autoplay.wins(size.width(), size.height(), mines, games, seed, true, call.progress());
    call.out().println("won " + won + " of " + games);
  }

  private long number(String option, Deque<String> words, long least, long most) {
    String typed = words.isEmpty() ? "" : words.remove();
    String cause = TEXTS.get("number", option, least, most, InputException.quote(typed));
    try {
      long number = Long.parseLong(typed);
      if (number < least || number > most) {
        throw misuse(cause);
      }
      return number;
    } catch (NumberFormatException e) {
      throw misuse(cause);
    }
  }
}
