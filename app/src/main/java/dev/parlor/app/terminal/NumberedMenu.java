package dev.parlor.app.terminal;

import dev.parlor.api.Ink;
import dev.parlor.api.InputException;
import dev.parlor.app.match.Turn;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Numbered choices in the terminal. Each is picked by its number or by its word. */
public final class NumberedMenu {
  private record Item(String word, String label) {}

  private final List<Item> items = new ArrayList<>();

  public NumberedMenu add(String word, String label) {
    items.add(new Item(word, label));
    return this;
  }

  /** Adds one of the console's own choices. */
  public NumberedMenu add(String word) {
    return add(word, TerminalPrinter.TEXTS.get("menu." + word));
  }

  public void show(TerminalPrinter screen) {
    for (int i = 0; i < items.size(); i++) {
      screen.line("  " + (i + 1) + "  " + items.get(i).label(), Ink.PLAIN);
    }
  }

  public Optional<String> pick(String typed) {
    for (int i = 0; i < items.size(); i++) {
      String word = items.get(i).word();
      if (typed.equals(word) || typed.equals(String.valueOf(i + 1))) {
        return Optional.of(word);
      }
    }
    return Optional.empty();
  }

  /** Shows the menu and asks until it has a choice, or the input ends. Enter takes the first. */
  public Optional<String> ask(TerminalPrinter screen, StandardStreams streams) throws IOException {
    show(screen);
    while (true) {
      screen.prompt("");
      Optional<String> line = streams.readLine().map(Turn::normalized);
      Optional<String> picked = line.flatMap(typed -> pick(typed.isEmpty() ? "1" : typed));
      if (line.isEmpty() || picked.isPresent()) {
        return picked;
      }
      screen.line(
          TerminalPrinter.TEXTS.get("menu.bad", InputException.quote(line.get()), items.size()),
          Ink.RED);
    }
  }
}
