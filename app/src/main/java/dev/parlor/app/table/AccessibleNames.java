package dev.parlor.app.table;

import dev.parlor.api.Fact;
import dev.parlor.api.Texts;
import dev.parlor.api.cards.Cards;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Run;
import dev.parlor.api.table.Sign;
import java.util.Locale;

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
    return pile.isLit() ? withCaption(text, pile) : text;
  }

  public static String sign(Sign sign) {
    StringBuilder text = new StringBuilder(sign.title());
    for (int i = 0; i < sign.lines().size(); i++) {
      Fact line = sign.lines().get(i);
      text.append(
          TEXTS.get(i == sign.lit() ? "sign.lit" : "sign.line", line.label(), line.value()));
    }
    return text.toString();
  }

  public static String pickedUp(Run run) {
    return TEXTS.get(
        run.size() == 1 ? "held" : "held.run", Cards.name(run.bottom()), run.size() - 1);
  }

  private static String capital(String text) {
    return text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
  }
}
