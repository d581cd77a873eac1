package dev.parlor.tricks.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Rng;
import dev.parlor.spades.player.SpadesDeal;
import dev.parlor.spades.player.SpadesPlayer;
import dev.parlor.spades.player.SpadesRules;
import dev.parlor.tricks.Tables;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class DealSamplerTest {
  private final Policy policy = new Policy(Weights.beside(SpadesPlayer.class));

  private static Deal spades() {
    return new SpadesDeal(SpadesRules.STANDARD, new int[2], new int[2], 0);
  }

  @Test
  void everySampledDealCouldHaveBeenPlayedAsTheRealOneWas() {
    for (int seed = 0; seed < 20; seed++) {
      Rng rng = Rng.of(seed);
      Deal real = spades();
      PolicyTraining.dealTo(real, rng);
      List<Integer> history = new ArrayList<>();
      long[] played = new long[Deal.SEATS];
      while (history.size() < 10 + 2 * seed) {
        int choice = policy.sample(real, 2, rng);
        played[real.turn] |= real.isPlaying() ? CardSets.bit(choice) : 0;
        history.add(choice);
        real.apply(choice);
      }
      SeatView view = new SeatView(real.turn, real.hands[real.turn], 0, history, 0, real.turn);
      DealSampler sampler = new DealSampler(spades(), view, policy, rng);
      for (int sample = 0; sample < 20; sample++) {
        long[] hands = sampler.next().hands;
        Deal again = spades();
        Arrays.setAll(again.hands, seat -> hands[seat] | played[seat]);
        assertThat(LongStream.of(again.hands).map(Long::bitCount)).containsOnly(13L);
        assertThat(LongStream.of(again.hands).sum()).isEqualTo(real.deck);
        for (int choice : history) {
          assertThat(CardSets.has(again.legal(), choice)).isTrue();
          again.apply(choice);
        }
      }
    }
  }

  @Test
  void aSeatThatBidNilSeldomHoldsTheAceOfSpadesAndAPassedCardIsWhereItWent() {
    long hand = Tables.cards("2C 5C 9C KC 3D 8D QD 4H 7H JH 3S 6S 9S");
    long passed = Tables.cards("2H");
    DealSampler sampler =
        new DealSampler(
            spades(), new SeatView(3, hand, 0, List.of(0, 4, 5), passed, 1), policy, Rng.of(1));
    int aces = 0;
    for (int sample = 0; sample < 600; sample++) {
      long[] hands = sampler.next().hands;
      aces += Long.bitCount(hands[0] & Tables.cards("AS"));
      assertThat(hands[1] & passed).isEqualTo(passed);
    }
    assertThat(aces).isLessThan(600 / 6);
  }
}
