package dev.parlor.patience.kit.format;

import dev.parlor.api.InputException;
import dev.parlor.api.cards.Cards;
import dev.parlor.api.cards.Suit;
import dev.parlor.api.table.Fan;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Run;
import dev.parlor.api.table.Table;
import dev.parlor.patience.kit.play.FoundationMoves;
import dev.parlor.patience.kit.play.Piles;
import dev.parlor.patience.kit.play.Play;
import dev.parlor.patience.kit.rules.Extra;
import dev.parlor.patience.kit.rules.Foundations;
import dev.parlor.patience.kit.rules.Rules;
import java.util.Arrays;
import java.util.OptionalInt;

/** Refuses a position that breaks a patience's rules, and says how. */
final class PositionCheck {
  private PositionCheck() {}

  /** Returns the table, with its base rank set if the deal gives one. */
  static Table checked(Play play, Table table) {
    if (!play.isOpen()) {
      throw fault("position.hidden");
    }
    checkCards(play, table);
    Rules rules = play.rules();
    Table based = table;
    if (rules.has(Extra.BASE_FROM_DEAL)) {
      Pile started =
          table.piles(Role.FOUNDATION).stream()
              .filter(pile -> !pile.isEmpty())
              .findFirst()
              .orElseThrow(() -> fault("position.base"));
      based = table.withCounter(Rules.BASE, Cards.rank(started.card(0)));
    }
    for (Pile pile : table.piles()) {
      if (pile.size() > room(play, pile)) {
        throw fault("position.full", pile.label(), pile.size(), room(play, pile));
      }
      if (pile.role() == Role.FOUNDATION && !pile.isEmpty() && !isBuilt(play, based, pile)) {
        throw fault("position.foundation", pile.label());
      }
    }
    return rules.foundations() == Foundations.ACCORDION ? withoutGaps(based) : based;
  }

  private static InputException fault(String key, Object... details) {
    return new InputException(BoardFormat.TEXTS.get(key, details));
  }

  /** Returns the cards of the deck that are not on a table. */
  static int[] missing(Play play, Table table) {
    int[] held = new int[Cards.JOKER + 2];
    table.piles().stream().flatMapToInt(Pile::cards).forEach(card -> held[card]++);
    return Arrays.stream(play.deck()).filter(card -> held[card]-- <= 0).toArray();
  }

  private static void checkCards(Play play, Table table) {
    int[] left = new int[Cards.JOKER + 2];
    Arrays.stream(play.deck()).forEach(card -> left[card]++);
    OptionalInt extra =
        table.piles().stream()
            .flatMapToInt(Pile::cards)
            .filter(card -> --left[card] < 0)
            .findFirst();
    int[] missing = missing(play, table);
    if (extra.isPresent()) {
      String name = Cards.name(extra.getAsInt());
      throw missing.length == 0
          ? fault("position.extra", name)
          : fault("position.swapped", name, Cards.name(missing[0]));
    }
    if (missing.length > 0) {
      throw fault(
          missing.length == 1 ? "position.missing" : "position.short",
          Cards.name(missing[0]),
          missing.length);
    }
  }

  private static int room(Play play, Pile pile) {
    return switch (pile.role()) {
      case STOCK, WASTE -> 0;
      case CELL -> 1;
      case TABLEAU -> pile.fan() == Fan.NONE ? 1 : Integer.MAX_VALUE;
      case FOUNDATION -> Integer.MAX_VALUE;
      default -> play.dealing().share(pile.name()).length;
    };
  }

  /** Plays a foundation's cards onto it again, one by one. */
  private static boolean isBuilt(Play play, Table table, Pile foundation) {
    Foundations kind = play.rules().foundations();
    if (kind == Foundations.GAPS) {
      return foundation.size() == Suit.ALL.size() && foundation.cards().allMatch(Cards::isAce);
    }
    if (kind == Foundations.UP_OR_DOWN || kind == Foundations.ACCORDION) {
      // A board gives no order for the cards beneath the top one.
      return true;
    }
    Pile source = table.piles(Role.TABLEAU).get(0);
    if (kind == Foundations.FINISHED_SUITS) {
      Run suit = Run.at(source.withCards(0, foundation.cards().toArray()), 0);
      return play.refusal(table, suit, foundation.withCards(0)) == null;
    }
    boolean clock = kind == Foundations.CLOCK;
    if (clock && foundation.card(0) != FoundationMoves.clockBase(Piles.index(foundation) + 1)) {
      return false;
    }
    for (int i = clock ? 1 : 0; i < foundation.size(); i++) {
      Run card = Run.at(source.withCards(0, foundation.card(i)), 0);
      if (play.refusal(table, card, foundation.withCards(0, foundation.cards().limit(i).toArray()))
          != null) {
        return false;
      }
    }
    return true;
  }

  private static Table withoutGaps(Table table) {
    if (table.piles(Role.TABLEAU).stream()
        .dropWhile(place -> !place.isEmpty())
        .anyMatch(place -> !place.isEmpty())) {
      throw fault("position.gap");
    }
    return table;
  }
}
