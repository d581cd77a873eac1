package dev.parlor.tricks.advise;

import static dev.parlor.tricks.advise.RequestFields.refusal;

import dev.parlor.api.InputException;
import dev.parlor.hearts.player.HeartsDeal;
import dev.parlor.hearts.player.HeartsPlayer;
import dev.parlor.hearts.player.HeartsRules;
import dev.parlor.spades.player.SpadesDeal;
import dev.parlor.spades.player.SpadesPlayer;
import dev.parlor.spades.player.SpadesRules;
import dev.parlor.tricks.advise.RequestFields.Played;
import dev.parlor.tricks.search.CardOrder;
import dev.parlor.tricks.search.CardSets;
import dev.parlor.tricks.search.Deal;
import dev.parlor.tricks.search.SeatPlayer;
import dev.parlor.tricks.search.SeatView;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Turns a line of the {@code advise} tools into the player who is to answer it. */
public final class Requests {
  /** By how many seats to the left the cards go. */
  private static final List<String> PASSES = List.of("hold", "left", "across", "right");

  private Requests() {}

  /** Reads a request for Hearts, or throws an {@link InputException} that says what is wrong. */
  public static SeatPlayer hearts(String line) {
    RequestFields fields = new RequestFields(line);
    int seat = fields.seat("seat");
    int distance = fields.oneOf("pass", PASSES);
    long passed = fields.cards("passed");
    long hand = fields.cards("hand");
    int[] scores = fields.scores(Deal.SEATS);
    List<Played> played = fields.played();
    boolean passing = distance != 0 && passed == 0;
    if ((passing && !played.isEmpty()) || (passed & hand) != 0 || !isPass(passed, distance)) {
      throw refusal("pass");
    }
    int first = played.isEmpty() ? seat : played.get(0).seat();
    Deal deal = new HeartsDeal(HeartsRules.STANDARD, scores, 0, first);
    List<Integer> history = replay(deal, played, seat, hand);
    long opening = history.isEmpty() ? hand : CardSets.bit(history.get(0));
    if (!passing && !CardSets.has(opening, HeartsRules.TWO_OF_CLUBS)) {
      throw refusal("opening");
    }
    SeatView view = new SeatView(seat, hand, first, history, passed, (seat + distance) % 4);
    return possible(new HeartsPlayer(HeartsRules.STANDARD, scores, passing ? distance : 0, view));
  }

  private static boolean isPass(long passed, int distance) {
    return passed == 0 || (distance != 0 && Long.bitCount(passed) == HeartsDeal.PASS_SIZE);
  }

  /** Reads a request for Spades, or throws an {@link InputException} that says what is wrong. */
  public static SeatPlayer spades(String line) {
    RequestFields fields = new RequestFields(line);
    int seat = fields.seat("seat");
    int first = fields.seat("first");
    int[] bids = fields.bids();
    int[] scores = fields.scores(2);
    int[] bags = fields.numbers("bags", 2, 0, SpadesRules.BAG_LIMIT - 1);
    long hand = fields.cards("hand");
    Deal deal = new SpadesDeal(SpadesRules.STANDARD, scores, bags, first);
    List<Integer> history = new ArrayList<>();
    while (!deal.isPlaying() && bids[deal.turn] != SpadesDeal.NO_BID) {
      history.add(bids[deal.turn]);
      deal.apply(bids[deal.turn]);
    }
    List<Played> played = fields.played();
    long made = Arrays.stream(bids).filter(bid -> bid != SpadesDeal.NO_BID).count();
    if (made != history.size() || (!deal.isPlaying() && !played.isEmpty())) {
      throw refusal("bids");
    }
    history.addAll(replay(deal, played, seat, hand));
    SeatView view = new SeatView(seat, hand, first, history, 0, seat);
    return possible(new SpadesPlayer(SpadesRules.STANDARD, scores, bags, view));
  }

  /**
   * Plays the cards, checks that they lead to this seat's turn with this hand, and returns them.
   */
  private static List<Integer> replay(Deal deal, List<Played> played, int seat, long hand) {
    long seen = hand;
    for (Played play : played) {
      seen = RequestFields.plus(seen, play.card());
      if (play.seat() != deal.turn) {
        throw refusal("order", CardOrder.ACES.id(play.card()), deal.turn);
      }
      deal.apply(play.card());
    }
    if (deal.tricksLeft() == 0) {
      throw refusal("over");
    }
    if (deal.turn != seat) {
      throw refusal("turn", deal.turn, seat);
    }
    if (Long.bitCount(hand) != deal.tricksLeft()) {
      throw refusal("size", "hand", deal.tricksLeft(), Long.bitCount(hand));
    }
    return played.stream().map(Played::card).toList();
  }

  private static SeatPlayer possible(SeatPlayer player) {
    if (!player.isPossible()) {
      throw refusal("impossible");
    }
    return player;
  }
}
