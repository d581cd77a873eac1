package dev.parlor.racing.match;

import dev.parlor.api.InputException;
import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.api.cards.Decks;
import dev.parlor.api.cards.Suit;
import dev.parlor.racing.odds.Chances;
import dev.parlor.racing.odds.RaceOdds;
import dev.parlor.racing.race.Race;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;

/**
 * A race with the odds for each of its rounds: the second deal of every race, after the deck.
 *
 * <p>Working out odds can take a second, which only a deal may. Recording them as a deal also means
 * that nobody can type a price, and that a saved night pays the same chips in every later version.
 * Each round's odds come from what will have been seen by then, and only that round shows them.
 *
 * <p>The text is {@code odds}, four chances for the start and for each round with commas between
 * the rounds, and then, on a track where the pile can run out, {@code reshuffle} and a deck.
 */
record RoundOdds(Race race, List<Chances> odds) {
  private static final String ODDS = "odds ";
  private static final String RESHUFFLE = " reshuffle ";
  private static final int DECIMALS = 12;
  private static final String FOUR_CHANCES = "[01]\\.[0-9]{1,17}( [01]\\.[0-9]{1,17}){3}";

  static String write(Race dealt, Rng rng, Progress progress) {
    int[] order = Decks.shuffled(Race.deck(), rng);
    String end = dealt.variant().canRunOut() ? RESHUFFLE + Decks.format(order) : "";
    StringJoiner text = new StringJoiner(", ", ODDS, end);
    for (Chances chances : RaceOdds.along(dealt.withReshuffle(order), progress)) {
      text.add(chances.format(DECIMALS, " "));
    }
    return text.toString();
  }

  static RoundOdds read(Race dealt, String text) {
    String[] parts = text.split(RESHUFFLE, -1);
    require(text.startsWith(ODDS) && parts.length == (dealt.variant().canRunOut() ? 2 : 1));
    Race race = parts.length == 1 ? dealt : dealt.withReshuffle(Decks.parse(parts[1], Race.deck()));
    List<Chances> odds = new ArrayList<>();
    for (String round : parts[0].replaceFirst(ODDS, "").split(", ", -1)) {
      require(round.matches(FOUR_CHANCES));
      double[] chances = Arrays.stream(round.split(" ")).mapToDouble(Double::parseDouble).toArray();
      require(Math.abs(Arrays.stream(chances).sum() - 1) < 1e-9);
      odds.add(Chances.of(chances));
    }
    List<Race> remainingStates = race.remainingStates();
    Suit winner = remainingStates.get(remainingStates.size() - 1).winner();
    require(odds.size() == remainingStates.size() && odds.get(odds.size() - 1).of(winner) == 1);
    return new RoundOdds(race, List.copyOf(odds));
  }

  private static void require(boolean sound) {
    if (!sound) {
      throw new InputException(RaceText.TEXTS.get("book.bad"));
    }
  }
}
