package dev.parlor.app.table;

import dev.parlor.api.table.Button;
import dev.parlor.api.table.ShowButton;
import java.util.Optional;

/**
 * A button under the table: a move of the game's, one that only shows something, or Sort.
 *
 * @param name what is typed for it, and its component's name
 * @param isMove whether it is one of the game's moves. Those come first in the row.
 */
public record TableButton(String name, String label, Optional<Character> key, boolean isMove) {
  static final TableButton SORT =
      new TableButton("sort", AccessibleNames.TEXTS.get("sort"), Optional.of('s'), false);

  static TableButton of(Button button) {
    return new TableButton(button.move(), button.label(), button.key(), true);
  }

  static TableButton of(ShowButton button) {
    return new TableButton(button.word(), button.label(), button.key(), false);
  }
}
