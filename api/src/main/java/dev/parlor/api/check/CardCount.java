package dev.parlor.api.check;

import dev.parlor.api.Step;
import dev.parlor.api.cards.Cards;
import dev.parlor.api.cards.Decks;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableGame;
import java.util.Arrays;

/** Checks that a table holds exactly the cards of its last deal. */
final class CardCount {
  private int[] dealt = {};

  /** Checks the table after the latest step. A game that is not of piles has nothing to count. */
  void check(Playout<?> playout) {
    if (playout.game instanceof TableGame
        && playout.current() instanceof Table table
        && !playout.steps.isEmpty()) {
      Step step = playout.steps.get(playout.steps.size() - 1);
      // A redeal of some piles names only their cards, and leaves the table with the same ones.
      if (step.isDeal() && (dealt.length == 0 || !Arrays.equals(dealt, held(table)))) {
        dealt = Decks.parse(step.text());
        Arrays.sort(dealt);
      }
      compare(held(table));
    }
  }

  private static int[] held(Table table) {
    int[] held = new int[table.piles().stream().mapToInt(Pile::size).sum()];
    int count = 0;
    for (Pile pile : table.piles()) {
      for (int i = 0; i < pile.size(); i++) {
        held[count++] = pile.card(i);
      }
    }
    Arrays.sort(held);
    return held;
  }

  private void compare(int[] held) {
    int at = Arrays.mismatch(dealt, held);
    if (at >= 0) {
      boolean lost = at == held.length || (at < dealt.length && dealt[at] < held[at]);
      String card = Cards.name(lost ? dealt[at] : held[at]);
      throw new ContractViolation(
          lost ? "cards.lost" : "cards.made", card, held.length, dealt.length);
    }
  }
}
