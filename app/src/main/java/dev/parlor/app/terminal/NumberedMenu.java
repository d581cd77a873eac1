package dev.parlor.app.terminal;

import dev.parlor.api.Ink;
import dev.parlor.api.InputException;
import dev.parlor.app.match.Turn;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Numbered choices in the terminal. Each is picked by its number or by its word. */
final class NumberedMenu {
  private record Item(String word, String label) {}

  private final List<Item> items = new ArrayList<>();

  NumberedMenu add(String word, String label) {
    items.add(new Item(word, label));
    return this;
  }

  /** Adds one of the console's own choices. */
  NumberedMenu add(String word) {
    return add(word, TerminalPrinter.TEXTS.get("menu." + word));
  }

  void show(TerminalPrinter printer) {
    for (int i = 0; i < items.size(); i++) {
      printer.line("  " + (i + 1) + "  " + items.get(i).label(), Ink.PLAIN);
    }
  }

  Optional<String> pick(String typed) {
    for (int i = 0; i < items.size(); i++) {
      String word = items.get(i).word();
      if (typed.equals(word) || typed.equals(String.valueOf(i + 1))) {
        return Optional.of(word);
      }
    }
    return Optional.empty();
  }

  /** Shows the menu and asks until it has a choice, or the input ends. Enter takes the first. */
  Optional<String> ask(TerminalPrinter printer, StandardStreams streams) throws IOException {
    show(printer);
    while (true) {
      printer.prompt("");
      Optional<String> line = streams.readLine().map(Turn::normalized);
      Optional<String> picked = line.flatMap(typed -> pick(typed.isEmpty() ? "1" : typed));
      if (line.isEmpty() || picked.isPresent()) {
        return picked;
      }
      printer.line(
          TerminalPrinter.TEXTS.get("menu.bad", InputException.quote(line.get()), items.size()),
          Ink.RED);
    }
  }
}
