package dev.parlor.patience.kit.solver.families;

import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Table;
import dev.parlor.patience.kit.rules.Rules;
import dev.parlor.patience.kit.solver.kernel.Pruning;
import java.util.Arrays;

/**
 * A kernel whose position is a few stacks of cards, and a stock that is only ever drawn from. The
 * stacks lie end to end in the bytes, after a byte for where each ends, and any counters.
 */
abstract class StackKernel extends FamilyKernel {
  private final int stacks;
  private final int cardsAt;
  private final int[] stock;

  /** The counter bytes start at {@code stacks}. The size of the stock is in {@link #bits}. */
  StackKernel(Rules rules, Pruning pruning, int stacks, int counters) {
    super(rules, pruning, stacks + counters + rules.packs() * PACK);
    this.stacks = stacks;
    cardsAt = stacks + counters;
    stock = new int[rules.packs() * PACK];
  }

  /** Takes the stock and the stacks from a table. */
  final void loadStacks(Table table, String[] names) {
    Arrays.fill(state, (byte) 0);
    for (int stack = 0; stack < stacks; stack++) {
      Pile cards = table.pile(names[stack]);
      for (int i = 0; i < cards.size(); i++) {
        push(stack, cards.card(i));
      }
    }
    Pile cards = table.pile("s");
    for (int i = 0; i < cards.size(); i++) {
      stock[i] = cards.card(i);
    }
    bits = cards.size();
  }

  final int stockSize() {
    return (int) bits;
  }

  /** Returns a card of the stock, counted from its bottom. */
  final int stockCard(int index) {
    return stock[index];
  }

  final int draw() {
    return stock[(int) --bits];
  }

  /** Returns where a stack's bottom card is in the bytes. */
  final int start(int stack) {
    return cardsAt + (stack == 0 ? 0 : state[stack - 1]);
  }

  final int end(int stack) {
    return cardsAt + state[stack];
  }

  final int size(int stack) {
    return end(stack) - start(stack);
  }

  /** Returns a stack's top card, or -1. */
  final int top(int stack) {
    return size(stack) == 0 ? -1 : state[end(stack) - 1];
  }

  final int cardsInStacks() {
    return state[stacks - 1];
  }

  final void push(int stack, int card) {
    int at = end(stack);
    System.arraycopy(state, at, state, at + 1, end(stacks - 1) - at);
    state[at] = (byte) card;
    for (int later = stack; later < stacks; later++) {
      state[later]++;
    }
  }

  final int pop(int stack) {
    int at = end(stack) - 1;
    int card = state[at];
    System.arraycopy(state, at + 1, state, at, end(stacks - 1) - at - 1);
    for (int later = stack; later < stacks; later++) {
      state[later]--;
    }
    return card;
  }

  @Override
  public long key() {
    return keyOf(0, end(stacks - 1), bits);
  }

  @Override
  public int stage() {
    return stock.length - stockSize();
  }

  @Override
  public int nodesPerMove() {
    return 2;
  }
}
