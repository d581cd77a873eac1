package dev.parlor.app.terminal.fullscreen;

import dev.parlor.api.CharGrid;
import dev.parlor.api.Ink;
import dev.parlor.app.table.Highlight;
import dev.parlor.app.table.Spot;
import dev.parlor.app.table.TableButton;
import dev.parlor.app.table.TableOverlay;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A table's buttons, laid out in centred rows of characters. */
final class ButtonLine {
  private record PlacedButton(String text, int column, int row) {}

  private final List<PlacedButton> placed = new ArrayList<>();
  private int rows;

  ButtonLine(List<TableButton> buttons, int columns) {
    List<String> texts = buttons.stream().map(ButtonLine::text).toList();
    for (int first = 0; first < texts.size(); rows++) {
      int end = first + 1;
      while (end < texts.size()
          && String.join(" ", texts.subList(first, end + 1)).length() < columns) {
        end++;
      }
      int column =
          Math.max(0, (columns - String.join(" ", texts.subList(first, end)).length()) / 2);
      for (; first < end; first++) {
        placed.add(new PlacedButton(texts.get(first), column, rows));
        column += texts.get(first).length() + 1;
      }
    }
  }

  private static String text(TableButton button) {
    return "["
        + button.key().map(key -> Character.toUpperCase(key) + ": ").orElse("")
        + button.label()
        + "]";
  }

  int rows() {
    return rows;
  }

  /** Draws the buttons. The selector's is reversed, and a hint's has pointers for brackets. */
  void draw(CharGrid grid, int top, TableOverlay overlay) {
    for (int i = 0; i < placed.size(); i++) {
      PlacedButton button = placed.get(i);
      boolean hinted = overlay.highlighted(Highlight.HINT).equals(Optional.of(Spot.button(i)));
      String text =
          hinted
              ? "►" + button.text().substring(1, button.text().length() - 1) + "◄"
              : button.text();
      Ink ink =
          Spot.button(i).equals(overlay.selector())
              ? Ink.ACCENT.reversed()
              : hinted ? Ink.CYAN : Ink.PLAIN;
      grid.put(button.column(), top + button.row(), text, ink);
    }
  }

  Optional<Spot> spotAt(int column, int row) {
    return IntStream.range(0, placed.size())
        .filter(i -> placed.get(i).row() == row)
        .filter(
            i ->
                column >= placed.get(i).column()
                    && column < placed.get(i).column() + placed.get(i).text().length())
        .mapToObj(Spot::button)
        .findFirst();
  }
}
