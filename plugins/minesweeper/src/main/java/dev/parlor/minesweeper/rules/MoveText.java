package dev.parlor.minesweeper.rules;

import dev.parlor.api.InputException;
import dev.parlor.api.Texts;
import java.util.Locale;
import java.util.Optional;

/** Describes cells, moves and refusals to the player. */
public final class MoveText {
  static final Texts TEXTS = Texts.of(MoveText.class);

  private MoveText() {}

  /** Says why a move is refused. */
  public static String whyNot(Field field, String typed) {
    Optional<CellMove> read = CellMove.parse(typed);
    if (field.status().isEnded()) {
      return TEXTS.get("refused.ended");
    }
    if (read.isEmpty()) {
      return TEXTS.get("refused.unread", InputException.quote(typed));
    }
    CellMove move = read.get();
    Size size = field.size();
    int cell = move.cell(size);
    if (cell == Size.NOWHERE) {
      return TEXTS.get("refused.outside", move.x() + 1, move.y() + 1, size.width(), size.height());
    }
    String name = size.name(cell);
    if (move.action() != Action.CHORD) {
      return TEXTS.get(field.isOpen(cell) ? "refused.open" : "refused.flagged", name);
    }
    if (!field.isOpen(cell)) {
      return TEXTS.get("refused.chord.hidden", name);
    }
    return field.chorded(cell).length == 0
        ? TEXTS.get("refused.chord.done", name)
        : TEXTS.get("refused.chord.flags", name, field.number(cell), field.flagsAround(cell));
  }

  /** Says what a legal move does. */
  public static String describe(Field before, CellMove move) {
    int cell = move.cell(before.size());
    String name = before.size().name(cell);
    Field after = before.play(move.action(), cell).orElse(before);
    int gained = after.opened() - before.opened();
    return switch (move.action()) {
      case FLAG -> TEXTS.get(after.cover(cell) == Cover.FLAG ? "did.flag" : "did.unflag", name);
      case MARK -> TEXTS.get(after.cover(cell) == Cover.QUESTION ? "did.mark" : "did.unmark", name);
      case CHORD -> TEXTS.get("did.chord", name, gained);
      case OPEN ->
          !after.isDealt()
              ? TEXTS.get("did.first", name)
              : gained > 1
                  ? TEXTS.get("did.flood", name, gained)
                  : TEXTS.get("did.open", name, content(after, cell));
    };
  }

  /** Says what the player sees in a cell. */
  public static String content(Field field, int cell) {
    CellLook appearance = CellLook.of(field, cell);
    if (appearance == CellLook.NUMBER || appearance == CellLook.MISSED_NUMBER) {
      int number = field.number(cell);
      String shown = number == 0 ? TEXTS.get("cell.blank") : TEXTS.get("cell.number", number);
      return appearance == CellLook.NUMBER ? shown : TEXTS.get("cell.missed", shown);
    }
    return TEXTS.get("cell." + appearance.name().toLowerCase(Locale.ROOT));
  }

  /** Says how to begin, or how the match ended. */
  public static Optional<String> message(Field field) {
    return switch (field.status()) {
      case WON -> Optional.of(TEXTS.get("message.won"));
      case DEALING -> Optional.empty();
      case LOST -> Optional.of(TEXTS.get("message.lost"));
      default -> beginning(field);
    };
  }

  private static Optional<String> beginning(Field field) {
    if (field.isStudy() && field.moves() == 0) {
      return Optional.of(TEXTS.get("message.study"));
    }
    if (field.hasBegun()) {
      return Optional.empty();
    }
    if (!field.isDealt()) {
      return Optional.of(TEXTS.get("message.first"));
    }
    return Optional.of(
        field.start() == Size.NOWHERE
            ? TEXTS.get("message.given")
            : TEXTS.get("message.start", field.size().name(field.start())));
  }
}
