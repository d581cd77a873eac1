package dev.parlor.poker;

import static dev.parlor.poker.Poker.TEXTS;

import dev.parlor.api.Coach;
import dev.parlor.api.Hint;
import dev.parlor.api.History;
import dev.parlor.api.Progress;
import dev.parlor.api.cards.Cards;
import dev.parlor.api.cards.Decks;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Table;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds the hold that pays most on average, by trying every draw from the 47 unseen cards. */
final class BestHoldCoach implements Coach<Table> {
  private int[] cachedHand = {};
  private int bestHold;
  private double bestPay;

  @Override
  public Hint hint(History<Table> history, Progress progress) {
    Table table = history.current().masked();
    if (!Poker.isHolding(table)) {
      return Hint.of("bet 1", TEXTS.get("hint.bet"));
    }
    int[] hand = Poker.hand(table);
    findBestHold(hand, progress);
    String names =
        Arrays.stream(kept(hand, bestHold))
            .mapToObj(Cards::shortName)
            .collect(Collectors.joining(" "));
    String pay = String.format(Locale.ROOT, "%.2f", bestPay);
    String reason = TEXTS.get("hint.hold", bestHold == 0 ? TEXTS.get("hint.nothing") : names, pay);
    List<Pile> cards = table.piles(Role.CELL);
    for (int i = 0; i < hand.length; i++) {
      if (Poker.isHeld(table, cards.get(i)) != ((bestHold >> i & 1) == 1)) {
        return Hint.of(cards.get(i).name(), reason);
      }
    }
    return Hint.of("draw", reason);
  }

  private void findBestHold(int[] hand, Progress progress) {
    if (Arrays.equals(hand, cachedHand)) {
      return;
    }
    int[] unseen =
        Arrays.stream(Decks.standard())
            .filter(card -> Arrays.stream(hand).noneMatch(own -> own == card))
            .toArray();
    cachedHand = new int[0];
    bestPay = -1;
    for (int hold = 0; hold < 1 << hand.length; hold++) {
      progress.checkCancelled();
      long[] paidAndDraws = new long[2];
      int[] kept = kept(hand, hold);
      drawAll(Arrays.copyOf(kept, hand.length), kept.length, unseen, 0, paidAndDraws);
      double pay = (double) paidAndDraws[0] / paidAndDraws[1];
      if (pay > bestPay) {
        bestHold = hold;
        bestPay = pay;
      }
    }
    cachedHand = hand;
  }

  private static int[] kept(int[] hand, int hold) {
    return IntStream.range(0, hand.length)
        .filter(i -> (hold >> i & 1) == 1)
        .map(i -> hand[i])
        .toArray();
  }

  private static void drawAll(int[] hand, int filled, int[] unseen, int from, long[] paidAndDraws) {
    if (filled == hand.length) {
      paidAndDraws[0] += PokerHand.of(hand).pays;
      paidAndDraws[1]++;
      return;
    }
    for (int i = from; i < unseen.length; i++) {
      hand[filled] = unseen[i];
      drawAll(hand, filled + 1, unseen, i + 1, paidAndDraws);
    }
  }
}
