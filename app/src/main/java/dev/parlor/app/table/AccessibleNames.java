package dev.parlor.app.table;

import dev.parlor.api.Texts;
import dev.parlor.api.cards.Cards;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Run;
import dev.parlor.api.table.Sign;
import dev.parlor.api.table.Table;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;

/** Names what is on a masked table, for a screen reader. */
public final class AccessibleNames {
  public static final Texts TEXTS = Texts.of(AccessibleNames.class);

  private AccessibleNames() {}

  public static String pile(Pile pile) {
    String text = capital(contents(pile));
    return withCaption(text, pile);
  }

  private static String withCaption(String text, Pile pile) {
    String remark = pile.caption().isEmpty() && pile.isLit() ? TEXTS.get("lit") : pile.caption();
    return remark.isEmpty() ? text : TEXTS.get("pile.caption", text, remark);
  }

  private static String contents(Pile pile) {
    int up = pile.size() - pile.faceDown();
    if (pile.isEmpty()) {
      String key =
          switch (pile.mark()) {
            case "" -> "pile.empty";
            case Pile.REFILL -> "pile.refill";
            case Pile.SPENT -> "pile.spent";
            default -> "pile.takes";
          };
      return TEXTS.get(key, pile.label(), pile.mark());
    }
    if (up > 0 && pile.faceDown() > 0) {
      return TEXTS.get("pile.mixed", pile.label(), pile.faceDown(), up);
    }
    return TEXTS.get(up > 0 ? "pile.up" : "pile.down", pile.label(), pile.size());
  }

  /** A face-up card by name and place, or else its pile. */
  public static String spot(Pile pile, int index) {
    if (index < pile.faceDown()) {
      return pile(pile);
    }
    String key = pile.size() == 1 ? "card.alone" : "card";
    String text =
        capital(TEXTS.get(key, Cards.name(pile.card(index)), pile.label(), index + 1, pile.size()));
    String marked = pile.isMarked(index) ? TEXTS.get("card.marked", text) : text;
    return pile.isLit() ? withCaption(marked, pile) : marked;
  }

  public static String sign(Sign sign) {
    StringBuilder text = new StringBuilder(sign.title());
    List<List<String>> rows = sign.rows();
    for (int i = 0; i < rows.size(); i++) {
      List<String> row = rows.get(i);
      StringJoiner values = new StringJoiner(", ");
      for (int column = 1; column < row.size(); column++) {
        values.add(headed(sign, column, row.get(column)));
      }
      text.append(
          TEXTS.get(
              i == sign.lit() ? "sign.lit" : "sign.line", headed(sign, 0, row.get(0)), values));
    }
    return text.toString();
  }

  private static String headed(Sign sign, int column, String cell) {
    return sign.headings().isEmpty() ? cell : (sign.headings().get(column) + " " + cell).strip();
  }

  /** Everything on a table that a button shows, as one text. */
  public static String whole(Table table) {
    StringJoiner text = new StringJoiner(". ");
    table.signs().forEach(sign -> text.add(sign(sign)));
    for (Pile pile : table.piles()) {
      if (!pile.isEmpty()) {
        text.add(pile(pile));
        for (int i = Math.max(pile.faceDown(), PileGeometry.firstShown(pile));
            i < pile.size();
            i++) {
          String name = capital(Cards.name(pile.card(i)));
          text.add(pile.isMarked(i) ? TEXTS.get("card.marked", name) : name);
        }
      }
    }
    return (table.message() + " " + text).strip();
  }

  public static String pickedUp(Run run) {
    return TEXTS.get(
        run.size() == 1 ? "held" : "held.run", Cards.name(run.bottom()), run.size() - 1);
  }

  private static String capital(String text) {
    return text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
  }
}
