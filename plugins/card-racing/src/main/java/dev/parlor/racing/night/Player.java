package dev.parlor.racing.night;

import dev.parlor.api.cards.Suit;
import dev.parlor.racing.odds.Chances;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Someone at a race night.
 *
 * @param seat the player's number, from 1
 * @param name the name that is shown
 * @param moveName the name by which a move refers to the player, in lower case. Saved matches hold
 *     it, so it never comes from a text that could be reworded or translated.
 * @param rival how the computer plays this seat, unless a person does
 * @param loans what the bank has lent, which counts against the player in the standings
 * @param bets the open bets, at most one on each horse
 * @param opening the {@link #chips} with which this race began
 */
public record Player(
    int seat,
    String name,
    String moveName,
    Optional<Rival> rival,
    long purse,
    long loans,
    List<Bet> bets,
    long opening) {

  public static Player of(
      int seat, String name, String moveName, Optional<Rival> rival, long purse) {
    return new Player(seat, name, moveName, rival, purse, 0, List.of(), purse);
  }

  public boolean isPerson() {
    return rival.isEmpty();
  }

  /** Returns the purse less the loans. */
  public long chips() {
    return purse - loans;
  }

  /** Returns the figure that the standings go by: the chips, if every bet were cashed out now. */
  public long worth(Chances chances) {
    return chips() + cashValue(chances);
  }

  /** Returns what a finished race has won or lost. */
  public long gain() {
    return chips() - opening;
  }

  public long staked() {
    return bets.stream().mapToLong(Bet::stake).sum();
  }

  public long cashValue(Chances chances) {
    return bets.stream().mapToLong(bet -> cashValue(bet.horse(), chances)).sum();
  }

  public long cashValue(Suit horse, Chances chances) {
    return Prices.cashValue(betOn(horse).payout(), chances.of(horse));
  }

  /** Returns the bet on a horse, which is of no chips if there is none. */
  public Bet betOn(Suit horse) {
    return bets.stream().filter(b -> b.horse() == horse).findFirst().orElse(new Bet(horse, 0, 0));
  }

  Player placing(Bet bet) {
    Bet held = betOn(bet.horse());
    Bet sum = new Bet(bet.horse(), held.stake() + bet.stake(), held.payout() + bet.payout());
    List<Bet> all = Stream.concat(betsBut(bet.horse()), Stream.of(sum)).toList();
    return new Player(seat, name, moveName, rival, purse - bet.stake(), loans, all, opening);
  }

  Player cashing(Suit horse, Chances chances) {
    long more = purse + cashValue(horse, chances);
    return new Player(seat, name, moveName, rival, more, loans, betsBut(horse).toList(), opening);
  }

  Player settled(Suit winner) {
    long more = purse + betOn(winner).payout();
    return new Player(seat, name, moveName, rival, more, loans, List.of(), opening);
  }

  Player beginningRace(long leastPurse) {
    long loan = Math.max(0, leastPurse - purse);
    return new Player(seat, name, moveName, rival, purse + loan, loans + loan, bets, chips());
  }

  private Stream<Bet> betsBut(Suit horse) {
    return bets.stream().filter(bet -> bet.horse() != horse);
  }
}
