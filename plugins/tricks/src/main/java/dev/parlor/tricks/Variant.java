package dev.parlor.tricks;

import dev.parlor.api.seats.Seat;
import dev.parlor.api.table.Sign;
import dev.parlor.api.table.Table;
import dev.parlor.tricks.search.CardOrder;
import dev.parlor.tricks.search.Deal;
import dev.parlor.tricks.search.Plan;
import dev.parlor.tricks.search.SeatPlayer;
import dev.parlor.tricks.search.SeatView;
import dev.parlor.tricks.search.SideScore;
import dev.parlor.tricks.search.Sides;
import java.util.List;
import java.util.Map;

/** What differs between Hearts and Spades, under the options of one match. */
public interface Variant {
  /** Returns who scores together. */
  Sides sides();

  /** Returns the cards in use. */
  CardOrder order();

  /** Returns the side that has won with these totals, or -1. */
  int winner(int[] totals);

  /** Returns this deal before any public choice, with empty hands. */
  Deal fresh(MatchState state);

  /** Returns the computer player for a seat's decision. */
  SeatPlayer player(MatchState state, SeatView view);

  /** Returns each side's score for a deal that has been played out. */
  List<SideScore> score(MatchState state);

  /** Says why a card that follows suit, or need not, is illegal. */
  String refusal(Deal deal);

  /** Says what the cards of a pass, or a card played, achieve. */
  String reason(Deal known, Plan plan);

  /** Returns the line under a seat's hand. */
  String caption(MatchState state, Seat seat);

  /** Returns the sign that is always in view, with the target and the totals. */
  Sign standings(MatchState state);

  /** Returns, for each part of a side's score that these rules have, its label and its figure. */
  Map<String, String> parts(SideScore score);

  /** Returns the score sheet of the whole match. */
  Table sheet(MatchState state, Table bare);
}
