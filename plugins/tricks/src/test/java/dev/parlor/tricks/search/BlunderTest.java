package dev.parlor.tricks.search;

import static dev.parlor.hearts.player.HeartsRules.JACK_OF_DIAMONDS;
import static dev.parlor.hearts.player.HeartsRules.QUEEN_OF_SPADES;
import static dev.parlor.tricks.search.CardSets.has;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.api.cards.Decks;
import dev.parlor.hearts.player.HeartsDeal;
import dev.parlor.hearts.player.HeartsPlayer;
import dev.parlor.hearts.player.HeartsRules;
import dev.parlor.spades.player.SpadesDeal;
import dev.parlor.spades.player.SpadesPlayer;
import dev.parlor.spades.player.SpadesRules;
import dev.parlor.tricks.Tables;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/**
 * Finds positions in seeded play where players of other programs blunder, and asks the strong one.
 */
class BlunderTest {
  private static final int CASES = 3;
  private static final HeartsRules JACK =
      new HeartsRules(100, Sides.SOLO, true, false, false, false, false);

  /**
   * Checks that the choice is right in the first few positions that offer a right and a wrong one.
   */
  private static <D extends Deal> void check(
      Supplier<D> fresh,
      Function<SeatView, SeatPlayer> player,
      Predicate<D> position,
      BiPredicate<D, Integer> right) {
    int found = 0;
    for (int seed = 0; found < CASES && seed < 20_000; seed++) {
      Rng rng = Rng.of(seed);
      D deal = fresh.get();
      PolicyTraining.dealTo(deal, rng);
      int first = deal.turn;
      List<Integer> history = new ArrayList<>();
      while (!deal.isOver()) {
        if (deal.tricksLeft() <= 4 && position.test(deal) && isOpen(deal, right)) {
          SeatView view =
              new SeatView(deal.turn, deal.hands[deal.turn], first, history, 0, deal.turn);
          int choice = player.apply(view).choose(Level.STRONG, Progress.NONE).choice();
          assertThat(right.test(deal, choice)).as("seed %d, card %d", seed, choice).isTrue();
          found++;
          break;
        }
        history.add(next(deal, rng));
        deal.apply(history.get(history.size() - 1));
      }
    }
    assertThat(found).isEqualTo(CASES);
  }

  private static int next(Deal deal, Rng rng) {
    long choices = deal.distinct();
    for (int skip = rng.nextInt(Long.bitCount(choices)); skip > 0; skip--) {
      choices &= choices - 1;
    }
    return CardSets.lowest(choices);
  }

  private static <D extends Deal> boolean isOpen(D deal, BiPredicate<D, Integer> right) {
    return CardSets.stream(deal.distinct())
            .mapToObj(card -> right.test(deal, card))
            .distinct()
            .count()
        == 2;
  }

  private static void hearts(
      HeartsRules rules, Predicate<HeartsDeal> position, BiPredicate<HeartsDeal, Integer> right) {
    check(
        () -> new HeartsDeal(rules, new int[4], 0, 0),
        view -> new HeartsPlayer(rules, new int[4], 0, view),
        position,
        right);
  }

  private static void spades(
      Predicate<SpadesDeal> position, BiPredicate<SpadesDeal, Integer> right) {
    SpadesRules rules = SpadesRules.STANDARD;
    check(
        () -> new SpadesDeal(rules, new int[2], new int[2], 0),
        view -> new SpadesPlayer(rules, new int[2], new int[2], view),
        position,
        right);
  }

  private static boolean isSplit(HeartsDeal deal) {
    return IntStream.range(0, Deal.SEATS).noneMatch(deal::canShoot);
  }

  private static boolean isLast(Deal deal) {
    return deal.seatsAfter() == 0;
  }

  @Test
  void theLastPlayerDucksTheQueen() {
    hearts(
        HeartsRules.STANDARD,
        deal -> isLast(deal) && isSplit(deal) && has(deal.trick, QUEEN_OF_SPADES),
        (deal, card) -> !deal.beatsTrick(card));
  }

  @Test
  void aMoonIsStopped() {
    // Seat 0 has taken all eleven tricks, and leads the last heart but two. Seat 3 holds those two.
    String played =
        "2C AC 3C 4C KC 5C 6C 7C QC 8C 9C 10C AD 2D 3D 4D KD 5D 6D 7D QD 8D 9D 10D"
            + " AS 2S 3S QS KS 4S 5S 6S AH 3H 4H 5H KH 6H 7H 8H JH 7S 8S 9H 10H JC JD";
    List<Integer> history =
        IntStream.of(Decks.parse(played)).map(CardOrder.ACES::card).boxed().toList();
    SeatView view = new SeatView(3, Tables.cards("2H QH"), 3, history, 0, 3);
    HeartsRules queenBreaks = new HeartsRules(100, Sides.SOLO, false, true, false, false, false);
    Plan plan =
        new HeartsPlayer(queenBreaks, new int[4], 0, view).choose(Level.STRONG, Progress.NONE);
    assertThat(plan.choices()).isEqualTo(Tables.cards("QH"));
  }

  @Test
  void aDeadSuitIsNotLedWhileTheQueenIsOut() {
    hearts(
        HeartsRules.STANDARD,
        deal -> deal.trick == 0 && isSplit(deal) && has(deal.unseen(), QUEEN_OF_SPADES),
        (deal, card) -> (deal.unseen() & CardSets.ofSuit(CardSets.suit(card))) != 0);
  }

  @Test
  void theJackOfDiamondsIsTakenUnderItsHouseRule() {
    hearts(
        JACK,
        deal ->
            isLast(deal)
                && isSplit(deal)
                && has(deal.trick, JACK_OF_DIAMONDS)
                && has(deal.gone, QUEEN_OF_SPADES),
        Deal::beatsTrick);
  }

  @Test
  void theLowestHeartIsNotPassed() {
    long hand = Tables.cards("2H 9H KH 3C 8C QC 4D 9D KD 2S 5S 7S JS");
    Plan pass =
        new HeartsPlayer(
                HeartsRules.STANDARD, new int[4], 1, new SeatView(0, hand, 0, List.of(), 0, 1))
            .search(Search.BUDGET / 8, Progress.NONE);
    assertThat(Long.bitCount(pass.choices() & ~Tables.cards("2H"))).isEqualTo(3);
  }

  @Test
  void pointsOnTheLeaderAreWorthMoreThanPointsOnTheLast() {
    double[] values = new double[Deal.SEATS];
    for (int victim = 1; victim <= 2; victim++) {
      HeartsDeal deal = new HeartsDeal(HeartsRules.STANDARD, new int[] {30, 10, 70, 40}, 0, 0);
      deal.taken[3] = HeartsRules.HEARTS;
      deal.taken[victim] = CardSets.bit(QUEEN_OF_SPADES);
      values[victim] = deal.value(0);
    }
    assertThat(values[1]).isGreaterThan(values[2] + 2);
  }

  @Test
  void aPartnersNilIsCovered() {
    spades(
        deal ->
            isLast(deal)
                && deal.winningSeat == (deal.turn ^ 2)
                && deal.isOnNil(deal.winningSeat)
                && !deal.isOnNil(deal.turn),
        Deal::beatsTrick);
  }

  @Test
  void aRivalsNilIsLeftToWinItsTrick() {
    spades(
        deal ->
            isLast(deal)
                && deal.winningSeat != (deal.turn ^ 2)
                && deal.isOnNil(deal.winningSeat)
                && deal.needed(deal.turn) <= 0,
        (deal, card) -> !deal.beatsTrick(card));
  }

  @Test
  void theLastTrickThatTheBidNeedsIsTakenWhileItCanBe() {
    spades(
        deal ->
            isLast(deal)
                && deal.tricksLeft() == 2
                && deal.needed(deal.turn) == 1
                && deal.winningSeat != (deal.turn ^ 2)
                && hasNoNil(deal)
                && CardSets.stream(deal.hands[deal.turn])
                    .allMatch(card -> deal.higherUnseen(card) > 0),
        Deal::beatsTrick);
  }

  @Test
  void aSideThatHasMadeItsBidLeavesTheBagsToTheOther() {
    spades(
        deal ->
            isLast(deal)
                && deal.tricksLeft() == 2
                && deal.needed(0) <= 0
                && deal.needed(1) <= 0
                && deal.winningSeat != (deal.turn ^ 2)
                && hasNoNil(deal),
        (deal, card) -> !deal.beatsTrick(card));
  }

  private static boolean hasNoNil(SpadesDeal deal) {
    return IntStream.range(0, Deal.SEATS).noneMatch(seat -> deal.bid(seat) == SpadesRules.NIL);
  }
}
