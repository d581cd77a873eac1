package dev.parlor.patience.kit.text;

import dev.parlor.api.Fact;
import dev.parlor.api.cards.Cards;
import dev.parlor.api.table.Move;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Table;
import dev.parlor.patience.kit.play.Dealing;
import dev.parlor.patience.kit.play.Piles;
import dev.parlor.patience.kit.play.Play;
import dev.parlor.patience.kit.play.Scores;
import dev.parlor.patience.kit.rules.Extra;
import dev.parlor.patience.kit.rules.Foundations;
import dev.parlor.patience.kit.rules.Goal;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.rules.Scoring;
import dev.parlor.patience.kit.rules.Stock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Words what happens in play: the figures of the status bar, and the moves that are not plain. */
public final class PlayText {
  private PlayText() {}

  /** Returns the figures that a patience has. */
  public static List<Fact> facts(Play play, Table table) {
    Rules rules = play.rules();
    List<Fact> facts = new ArrayList<>();
    int stock = table.cardsOn(Role.STOCK);
    if (table.isDealDue()) {
      return facts;
    }
    if (rules.goal() != Goal.ALL_CARDS_HOME) {
      facts.add(fact("left", play.cardsToGo(table)));
    }
    if (Dealing.hasStockCards(rules)) {
      facts.add(fact("stock", stock));
    }
    if (rules.stock() == Stock.ROW && !rules.has(Extra.REFILL_FROM_STOCK)) {
      facts.add(fact("deals", (stock + rules.columns() - 1) / rules.columns()));
    }
    if (rules.reserves() == 1) {
      facts.add(fact("reserve", table.pile(Piles.RESERVE).size()));
    }
    if (rules.passes() > 1 && rules.passes() != Rules.UNLIMITED) {
      facts.add(fact("redeals", rules.redealsLeft(table)));
    }
    if (rules.scoring() == Scoring.STREAKS) {
      facts.add(fact("streak", table.counter(Scores.STREAK)));
    }
    return facts;
  }

  private static Fact fact(String key, int value) {
    return Fact.of(Phrases.TEXTS.get("fact." + key), value).withKey(key);
  }

  /** Returns the words for a move, or nothing if the usual ones will do. */
  public static Optional<String> describe(Rules rules, Move move) {
    if (move.target().isEmpty()) {
      return Optional.empty();
    }
    Pile target = move.target().get();
    if (move.run().isEmpty()) {
      return switch (rules.stock()) {
        case NONE, DRAW, DRAW_WHEN_PLAYED -> Optional.empty();
        case ROW, CLOSE_UP -> Optional.of(Phrases.of("say", rules.stock()));
        default -> Optional.of(Phrases.TEXTS.get("say.redeal"));
      };
    }
    boolean pairs =
        rules.foundations() == Foundations.PAIRS_OF_THIRTEEN
            || rules.foundations() == Foundations.TOUCHING_PAIRS;
    String card = Cards.name(move.run().get().bottom());
    return pairs && target.role() != Role.FOUNDATION
        ? Optional.of(Phrases.TEXTS.get("say.pair", card, Cards.name(target.top())))
        : Optional.empty();
  }
}
