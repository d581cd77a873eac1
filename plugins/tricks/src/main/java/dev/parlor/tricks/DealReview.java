package dev.parlor.tricks;

import static dev.parlor.tricks.FourHandedGame.TEXTS;

import dev.parlor.api.Progress;
import dev.parlor.api.cards.Cards;
import dev.parlor.api.seats.Seat;
import dev.parlor.api.seats.Trick;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Sign;
import dev.parlor.api.table.Table;
import dev.parlor.tricks.search.CardOrder;
import dev.parlor.tricks.search.Deal;
import dev.parlor.tricks.search.Level;
import dev.parlor.tricks.search.Plan;
import dev.parlor.tricks.search.SeatPlayer;
import dev.parlor.tricks.search.Sides;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Looks back over the player's cards in a deal. A card is judged by what the player knew when they
 * played it, and not by how the hands lay.
 */
final class DealReview {
  /** A loss below this many units of the game is within the search's noise. */
  private static final double NOISE = 0.3;

  /** A card that the strongest player would not have played, with the points that it cost. */
  record Slip(int trick, int played, int better, double cost) {
    String sentence() {
      return TEXTS.get(
          "review.cost",
          Cards.shortName(played),
          trick + 1,
          String.format(Locale.ROOT, "%.1f", cost),
          Cards.shortName(better));
    }
  }

  private final MatchState state;
  private final Variant variant;

  DealReview(MatchState state, Variant variant) {
    this.state = state;
    this.variant = variant;
  }

  /** Judges a card that the player played from a hand, after so many cards of the deal. */
  Optional<Slip> judge(IntStream hand, int cardsPlayed, int played, Progress progress) {
    CardOrder order = variant.order();
    SeatPlayer player = variant.player(state, state.view(Seat.SOUTH, hand, cardsPlayed, order));
    Plan best = player.choose(Level.STRONG, progress);
    if (best.choice() == order.card(played) || Long.bitCount(player.known().distinct()) == 1) {
      return Optional.empty();
    }
    double cost = player.advantage(best, order.card(played), progress);
    return cost < NOISE * player.known().unit()
        ? Optional.empty()
        : Optional.of(new Slip(cardsPlayed / Deal.SEATS, played, order.id(best.choice()), cost));
  }

  /** Returns the card of a finished deal that cost most, if any cost anything. */
  Optional<Slip> worst(Progress progress) {
    int[] own = handOf(Seat.SOUTH);
    List<Slip> slips = new ArrayList<>();
    for (int trick = 0; trick < own.length; trick++) {
      progress.report((double) trick / own.length);
      int before = state.tricks().played().indexOf(own[trick]);
      judge(Arrays.stream(own).skip(trick), before, own[trick], progress).ifPresent(slips::add);
    }
    return slips.stream().max(Comparator.comparingDouble(Slip::cost));
  }

  private int[] handOf(Seat seat) {
    return state.tricks().taken().stream().mapToInt(trick -> trick.cardOf(seat)).toArray();
  }

  /** Lays out the four hands and the tricks of a finished deal, with the costliest card marked. */
  Table table(Table bare, Progress progress) {
    Optional<Slip> worst = worst(progress);
    Table table = bare;
    for (Seat seat : Seat.values()) {
      Pile hand =
          state
              .tricks()
              .seats()
              .hand(seat, 0, 0)
              .withPlace(0, 1.05 * ((seat.number() + 3) % Deal.SEATS))
              .withCards(0, handOf(seat))
              .sorted(state.tricks().ranking().handOrder());
      table = table.with(hand.withMarkedCards(worst.stream().mapToInt(Slip::played).toArray()));
    }
    return table
        .with(tricks().withLit(worst.map(Slip::trick).orElse(-1)))
        .withMessage(
            worst
                .map(slip -> TEXTS.get("review.worst", slip.sentence()))
                .orElse(TEXTS.get("review.none")));
  }

  private Sign tricks() {
    Sign sign =
        Sign.of(TEXTS.get("review.tricks"), 5.3, 0, 2.1)
            .withHeadings(
                ScoreSigns.row("", Sides.SOLO, seat -> state.name(Seat.of(seat)).substring(0, 3)));
    for (Trick trick : state.tricks().taken()) {
      String number = String.valueOf(sign.rows().size() + 1);
      sign =
          sign.withRow(
              (Object[])
                  ScoreSigns.row(
                      number, Sides.SOLO, seat -> Cards.shortName(trick.cardOf(Seat.of(seat)))));
    }
    return sign;
  }
}
