package dev.parlor.api.check;

import dev.parlor.api.Rng;
import dev.parlor.api.Status;
import dev.parlor.api.Step;
import dev.parlor.api.cards.Decks;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableGame;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Looks for hidden cards that show. It plays the same moves on a twin deal, in which the cards that
 * have lain face down and unmoved are shuffled among themselves. Wherever the same cards are face
 * up in both, the player must be shown the same. A card that has moved is left alone, as it may
 * have been shown in passing.
 */
final class LeakCheck {
  /** A shorter deal, such as one card's id, may turn up in a text by chance. */
  private static final int SHORTEST_SECRET_DEAL = 20;

  private LeakCheck() {}

  static <S> void check(Playout<S> playout, List<VisibleText> shown) {
    int deal = -1;
    for (int i = 0; i < playout.steps.size(); i++) {
      deal = playout.steps.get(i).isDeal() ? i : deal;
    }
    if (deal < 0) {
      return;
    }
    if (playout.game instanceof TableGame) {
      int last = playout.steps.size();
      // An early twin hides the most cards, and a late one has seen the most moves.
      for (int reach = 0; deal + 1 + reach < last; reach = 2 * reach + 1) {
        compareWithTwin(playout, shown, deal, deal + 1 + reach);
      }
      compareWithTwin(playout, shown, deal, last);
    } else if (playout.game.info().hasSecretDeal()) {
      lookForDeal(playout, shown, deal);
    }
  }

  private static <S> void lookForDeal(Playout<S> playout, List<VisibleText> shown, int deal) {
    String text = playout.steps.get(deal).text();
    for (int i = deal + 1; i < shown.size() && text.length() >= SHORTEST_SECRET_DEAL; i++) {
      if (!playout.game.status(playout.states.get(i)).isEnded()
          && shown.get(i).parts().values().stream().anyMatch(part -> part.contains(text))) {
        throw new ContractViolation("leak.deal");
      }
    }
  }

  private static <S> void compareWithTwin(
      Playout<S> playout, List<VisibleText> shown, int deal, int last) {
    Set<Integer> unseen = unseen(playout.states.subList(deal + 1, last + 1));
    S twin = playout.states.get(deal);
    for (int i = deal; i < last; i++) {
      Step step = playout.steps.get(i);
      Optional<S> next = playout.again(twin, i == deal ? shuffled(step, unseen, last) : step);
      if (next.isEmpty() || !looksAlike(playout, next.get(), playout.states.get(i + 1))) {
        return;
      }
      twin = next.get();
      if (i + 1 > deal + (last - deal) / 2) {
        Optional<String> leak = shown.get(i + 1).difference(VisibleText.of(playout.game, twin));
        if (leak.isPresent()) {
          throw new ContractViolation("leak.shown", leak.get());
        }
      }
    }
  }

  /** The rules may fairly turn on a hidden card: a dealer's blackjack ends the hand. */
  private static <S> boolean looksAlike(Playout<S> playout, S one, S other) {
    Status status = playout.game.status(one);
    return status == playout.game.status(other)
        && !status.isEnded()
        && faces((Table) one).equals(faces((Table) other));
  }

  private static List<String> faces(Table table) {
    return table.masked().piles().stream().map(Pile::toString).toList();
  }

  /** Returns the cards of which every copy has stayed face down in the place it was dealt to. */
  private static Set<Integer> unseen(List<?> tables) {
    Set<Integer> unseen = new HashSet<>();
    List<Integer> seen = new ArrayList<>();
    for (Pile pile : ((Table) tables.get(0)).piles()) {
      int still = pile.faceDown();
      for (Object later : tables) {
        Pile then = ((Table) later).pile(pile.name());
        int same = 0;
        while (same < Math.min(still, then.faceDown()) && then.card(same) == pile.card(same)) {
          same++;
        }
        still = same;
      }
      pile.cards().limit(still).forEach(unseen::add);
      pile.cards().skip(still).forEach(seen::add);
    }
    seen.forEach(unseen::remove);
    return unseen;
  }

  private static Step shuffled(Step deal, Set<Integer> unseen, long seed) {
    int[] deck = Decks.parse(deal.text());
    int[] places = IntStream.range(0, deck.length).filter(i -> unseen.contains(deck[i])).toArray();
    int[] cards = Decks.shuffled(Arrays.stream(places).map(i -> deck[i]).toArray(), Rng.of(seed));
    for (int i = 0; i < places.length; i++) {
      deck[places[i]] = cards[i];
    }
    return Step.deal(Decks.format(deck));
  }
}
