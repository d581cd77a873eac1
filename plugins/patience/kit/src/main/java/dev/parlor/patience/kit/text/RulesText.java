package dev.parlor.patience.kit.text;

import dev.parlor.api.cards.Cards;
import dev.parlor.api.cards.Suit;
import dev.parlor.patience.kit.play.Dealing;
import dev.parlor.patience.kit.play.Piles;
import dev.parlor.patience.kit.rules.Build;
import dev.parlor.patience.kit.rules.DealPattern;
import dev.parlor.patience.kit.rules.Extra;
import dev.parlor.patience.kit.rules.Foundations;
import dev.parlor.patience.kit.rules.Goal;
import dev.parlor.patience.kit.rules.Preparation;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.rules.Scoring;
import dev.parlor.patience.kit.rules.Shape;
import dev.parlor.patience.kit.rules.Spaces;
import dev.parlor.patience.kit.rules.Stock;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Writes a patience's rules for someone who has never played it. */
public final class RulesText {
  private final Rules rules;
  private final String column;
  private final List<String> paragraphs = new ArrayList<>();
  private final List<String> sentences = new ArrayList<>();

  private RulesText(Rules rules) {
    this.rules = rules;
    column = Phrases.column(rules);
  }

  /**
   * Returns paragraphs on the aim, the table, the moves, the stock, any exceptions and the score,
   * and a tip.
   */
  public static String of(Rules rules, String exceptions, String tip) {
    RulesText text = new RulesText(rules);
    text.aim();
    text.table();
    text.moves();
    text.stock();
    text.addParagraph("exceptions", exceptions);
    if (rules.scoring() != Scoring.NONE) {
      text.say("scoring", rules.scoring());
      text.endParagraph("score");
    }
    text.addParagraph("tip", tip);
    return String.join("\n\n", text.paragraphs);
  }

  private void addParagraph(String heading, String words) {
    if (!words.isEmpty()) {
      sentences.add(words);
      endParagraph(heading);
    }
  }

  private void say(String prefix, Enum<?> word, Object... details) {
    sentences.add(Phrases.of(prefix, word, details));
  }

  private void say(String key, Object... details) {
    sentences.add(Phrases.TEXTS.get(key, details));
  }

  private void sayIf(Extra extra) {
    if (rules.has(extra)) {
      say("extra", extra, column);
    }
  }

  private void endParagraph(String heading) {
    if (!sentences.isEmpty()) {
      paragraphs.add(Phrases.TEXTS.get("heading." + heading, String.join(" ", sentences)));
      sentences.clear();
    }
  }

  private void aim() {
    int cards = rules.deck().length;
    if (rules.goal() == Goal.ALL_CARDS_HOME) {
      String kind =
          switch (rules.foundations()) {
            case FINISHED_SUITS -> "suits";
            case PAIRS_OF_THIRTEEN, TOUCHING_PAIRS -> "pairs";
            case ROWS_BY_THREES -> "threes";
            case CLOCK -> "clock";
            default -> "foundations";
          };
      say("aim." + kind, cards, cards / Cards.KING);
    } else {
      say("goal", rules.goal(), Phrases.of("tableau", rules.shape()));
    }
    endParagraph("aim");
  }

  private boolean hasColumns() {
    return switch (rules.foundations()) {
      case TOUCHING_PAIRS, GAPS, ACCORDION -> false;
      default -> rules.columns() > 0;
    };
  }

  private void table() {
    DealPattern deal = rules.deal();
    if (rules.packs() > 1) {
      say("table.packs", rules.packs());
    }
    if (rules.suits().size() < Suit.ALL.size()) {
      say("table.suits", rules.suits().size());
    }
    if (rules.foundations() == Foundations.ROWS_BY_THREES) {
      say("table.threes", rules.columns());
    } else if (hasColumns()) {
      long dealt =
          IntStream.range(0, deal.size()).filter(i -> deal.pile(i).startsWith("t")).count();
      boolean hidden =
          IntStream.range(0, deal.size())
              .anyMatch(i -> deal.pile(i).startsWith("t") && deal.isFaceDown(i));
      say(
          dealt == 0 ? "table.empty" : hidden ? "table.hidden" : "table.open",
          dealt,
          rules.columns(),
          column);
    } else if (rules.columns() > 0) {
      say("table", rules.foundations(), rules.columns());
    } else if (rules.shape() != Shape.COLUMNS) {
      say("table", rules.shape());
      say(deal.hidesCards() ? "table.covered.hidden" : "table.covered");
    }
    if (rules.preparation() != Preparation.NONE) {
      say("preparation", rules.preparation());
    }
    if (rules.reserves() > 0) {
      int each = deal.cardsFor(Piles.RESERVE);
      String key = each == 1 ? "single" : rules.reserves() == 1 ? "one" : "several";
      say("table.reserve." + key, rules.reserves(), each);
    }
    if (rules.cells() > 0) {
      say("table.cells", rules.cells());
    }
    endParagraph("table");
  }

  private void moves() {
    String base = Phrases.TEXTS.get(rules.has(Extra.BASE_FROM_DEAL) ? "base.dealt" : "base.ace");
    say("foundations", rules.foundations(), column, base);
    if (rules.foundations() == Foundations.FINISHED_SUITS) {
      say(rules.has(Extra.LIFT_BY_HAND) ? "lift.by_hand" : "lift.at_once");
    } else if (rules.foundations() == Foundations.UP_OR_DOWN
        || rules.foundations() == Foundations.UP_OR_DOWN_ON_WASTE) {
      say(rules.has(Extra.WRAP) ? "neighbours.wrap" : "neighbours.plain");
      sayIf(Extra.NOTHING_ON_KING);
    }
    sayIf(Extra.TAKE_BACK);
    endParagraph("moves");
    if (hasColumns() && (rules.build() != Build.NONE || rules.spaces() != Spaces.NONE)) {
      columns();
    }
  }

  private void columns() {
    say("build", rules.build(), column);
    if (rules.build() != Build.FROM_WASTE) {
      if (rules.build() != Build.NONE) {
        sayIf(Extra.WRAP);
        say("group", rules.group(), column, Phrases.TEXTS.get(roomKey(), column));
      }
      sayIf(Extra.REFILL_FROM_RESERVE);
      sayIf(Extra.REFILL_FROM_STOCK);
      boolean refills = rules.has(Extra.REFILL_FROM_RESERVE) || rules.has(Extra.REFILL_FROM_STOCK);
      String highest = rules.has(Extra.BASE_FROM_DEAL) ? "highest.dealt" : "highest.king";
      say(refills ? "spaces.later" : "spaces", rules.spaces(), column, Phrases.TEXTS.get(highest));
    }
    paragraphs.add(String.join(" ", sentences));
    sentences.clear();
  }

  private String roomKey() {
    return rules.cells() == 0
        ? "shortcut.spaces"
        : rules.spaces() == Spaces.ANY_CARD ? "shortcut.both" : "shortcut.cells";
  }

  private void stock() {
    if (rules.stock() == Stock.NONE) {
      return;
    }
    boolean endless = rules.passes() == Rules.UNLIMITED;
    if (!Dealing.hasStockCards(rules)) {
      String gaps = rules.has(Extra.RANDOM_GAPS) ? "stock.gaps.random" : "stock.gaps";
      if (rules.foundations() == Foundations.GAPS) {
        say(gaps);
      } else {
        say("stock", rules.stock(), column, rules.deal().cardsFor("t1"));
      }
      say(endless ? "redeals.endless" : "redeals", rules.passes() - 1);
      sayIf(Extra.REDEAL_ONLY_WHEN_STUCK);
      endParagraph("redeal");
      return;
    }
    int cards = rules.deck().length - rules.deal().size();
    say("stock.size", cards);
    if (rules.foundations() == Foundations.UP_OR_DOWN_ON_WASTE) {
      say("stock.golf");
    } else if (rules.stock() == Stock.ROW && cards < rules.columns()) {
      say("stock.short", column, cards);
    } else {
      say("stock", rules.stock(), column, rules.draw());
    }
    sayIf(Extra.STOCK_TOP_IN_PLAY);
    sayIf(Extra.NO_DEAL_WITH_SPACE);
    if (rules.stock() == Stock.DRAW) {
      say(
          endless ? "passes.endless" : rules.passes() == 1 ? "passes.one" : "passes",
          rules.passes());
    }
    endParagraph("stock");
  }
}
