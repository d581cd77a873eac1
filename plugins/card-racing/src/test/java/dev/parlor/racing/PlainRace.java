package dev.parlor.racing;

import dev.parlor.api.Rng;
import dev.parlor.racing.race.Race;
import dev.parlor.racing.race.Round;
import dev.parlor.racing.race.Variant;
import java.util.Arrays;

/**
 * The rules as they are played on a table, with real piles and a flag for each side card. It shares
 * no logic with {@link Race} or the odds, so that it can check them.
 */
public final class PlainRace {
  public final int[] rows = new int[4];

  private final Variant variant;
  private final int[] sides;
  private final boolean[] turned;
  private final int[] discards = new int[48];
  private int discarded;
  private int[] pile;
  private int drawn;
  private boolean reshuffled;

  /** Lays out the cards of a race as they lie now. */
  public PlainRace(Race race) {
    variant = race.variant();
    sides = race.sides().stream().mapToInt(card -> card).toArray();
    pile = race.pile().stream().mapToInt(card -> card).toArray();
    turned = new boolean[sides.length];
    race.discards().forEach(card -> discards[discarded++] = card);
    for (Round round : race.rounds()) {
      reshuffled |= round.reshuffled();
      rows[round.card() / 13]++;
      if (round.hasSetback()) {
        turned[round.sideRow() - 1] = true;
        rows[round.sideCard() / 13] = Math.max(0, rows[round.sideCard() / 13] - 1);
      }
    }
  }

  private PlainRace(PlainRace other) {
    variant = other.variant;
    sides = other.sides.clone();
    turned = other.turned.clone();
    pile = Arrays.copyOfRange(other.pile, other.drawn, other.pile.length);
    System.arraycopy(other.discards, 0, discards, 0, 48);
    System.arraycopy(other.rows, 0, rows, 0, 4);
    discarded = other.discarded;
    reshuffled = other.reshuffled;
  }

  /** Returns one of the layouts that a spectator cannot tell from this one. */
  public PlainRace withUnseenShuffled(Rng rng) {
    PlainRace copy = new PlainRace(this);
    int[] down = new int[sides.length];
    int count = 0;
    for (int row = 0; row < sides.length; row++) {
      if (!turned[row] && !variant.sidesShown()) {
        down[count++] = sides[row];
      }
    }
    // After a reshuffle everyone has seen which cards went into the pile.
    int mixed = reshuffled ? 0 : copy.pile.length;
    int[] unseen = Arrays.copyOf(down, count + mixed);
    System.arraycopy(copy.pile, 0, unseen, count, mixed);
    rng.shuffle(unseen);
    System.arraycopy(unseen, count, copy.pile, 0, mixed);
    if (reshuffled) {
      rng.shuffle(copy.pile);
    }
    for (int row = 0; row < sides.length; row++) {
      if (!turned[row] && !variant.sidesShown()) {
        copy.sides[row] = unseen[--count];
      }
    }
    return copy;
  }

  /** Returns a race with the same rounds as another, and this layout's hidden cards. */
  public Race hiddenCardsIn(Race race) {
    return new Race(
        variant,
        Arrays.stream(sides).boxed().toList(),
        Arrays.stream(pile).boxed().toList(),
        race.reshuffle(),
        race.rounds());
  }

  public void draw(Rng rng) {
    if (drawn == pile.length) {
      pile = Arrays.copyOf(discards, discarded);
      rng.shuffle(pile);
      drawn = 0;
      discarded = 0;
    }
    discards[discarded++] = pile[drawn];
    rows[pile[drawn++] / 13]++;
    for (int row = 1; row <= sides.length; row++) {
      if (!turned[row - 1] && flips(row)) {
        turned[row - 1] = true;
        discards[discarded++] = sides[row - 1];
        rows[sides[row - 1] / 13] = Math.max(0, rows[sides[row - 1] / 13] - 1);
        return;
      }
    }
  }

  private boolean flips(int row) {
    int behind = 0;
    int on = 0;
    for (int at : rows) {
      behind += at < row ? 1 : 0;
      on += at == row ? 1 : 0;
    }
    return switch (variant.flipRule()) {
      case LAST -> behind == 0 && on == 1;
      case ALL -> behind == 0;
      case LEADER -> behind < 4;
      case NEVER -> false;
    };
  }

  /** Plays to the end, and returns the winning suit's number. */
  public int finish(Rng rng) {
    while (true) {
      for (int horse = 0; horse < 4; horse++) {
        if (rows[horse] > sides.length) {
          return horse;
        }
      }
      draw(rng);
    }
  }

  /** Returns each horse's share of the wins, over races played on from here. */
  public double[] simulate(int races, Rng rng) {
    double[] shares = new double[4];
    for (int i = 0; i < races; i++) {
      shares[withUnseenShuffled(rng).finish(rng)] += 1.0 / races;
    }
    return shares;
  }
}
