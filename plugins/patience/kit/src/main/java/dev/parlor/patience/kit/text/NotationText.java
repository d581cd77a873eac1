package dev.parlor.patience.kit.text;

import dev.parlor.patience.kit.play.Dealing;
import dev.parlor.patience.kit.rules.Build;
import dev.parlor.patience.kit.rules.Group;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.rules.Stock;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.StringJoiner;

/** Lists the ways to type the moves that a patience has. */
public final class NotationText {
  private NotationText() {}

  /** Returns a line for each kind of move. */
  public static String of(Rules rules) {
    List<String> keys = new ArrayList<>();
    if (rules.stock() != Stock.NONE) {
      keys.add(Dealing.hasStockCards(rules) ? "stock" : "redeal");
    }
    keys.add(
        switch (rules.foundations()) {
          case PAIRS_OF_THIRTEEN -> "thirteen";
          case TOUCHING_PAIRS -> "pair";
          case GAPS, ACCORDION -> "place";
          case ROWS_BY_THREES -> "threes";
          case UP_OR_DOWN_ON_WASTE -> rules.columns() > 0 ? "golf" : "peaks";
          case OSMOSIS -> "osmosis";
          case FINISHED_SUITS -> "column";
          default -> "home";
        });
    if (rules.build() == Build.FROM_WASTE) {
      keys.add("waste");
    } else if (rules.build() != Build.NONE) {
      keys.add("column");
      keys.add(rules.group() == Group.ONE_CARD ? "onto" : "count");
    }
    if (rules.cells() > 0) {
      keys.add("cell");
    }
    keys.add("click");
    StringJoiner lines = new StringJoiner("\n");
    for (String key : new LinkedHashSet<>(keys)) {
      lines.add(Phrases.TEXTS.get("notation." + key));
    }
    return lines.toString();
  }
}
