package dev.parlor.racing;

import dev.parlor.api.Options;
import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.api.Status;
import dev.parlor.api.cards.Decks;
import dev.parlor.racing.match.RaceMatch;
import dev.parlor.racing.race.FlipRule;
import dev.parlor.racing.race.Race;
import dev.parlor.racing.race.Variant;
import java.util.ArrayList;
import java.util.List;

/** Races and matches for tests to start from. */
public final class TestRaces {
  public static final CardRacing GAME = new CardRacing();

  /** Clubs comes from last place to win in round 21, after three setbacks. */
  public static final String WORKED =
      "9 28 29 27 19 23 49 31 50 15 10 20 11 21 34 4 37 40 22 3 7 43 6 33 32 8"
          + " 1 2 5 12 14 16 17 18 24 25 30 35 36 38 41 42 44 45 46 47 48 51";

  private TestRaces() {}

  public static List<Variant> variants() {
    List<Variant> variants = new ArrayList<>();
    for (int sides = Variant.FEWEST_SIDE_CARDS; sides <= Variant.MOST_SIDE_CARDS; sides++) {
      for (FlipRule rule : FlipRule.values()) {
        variants.add(new Variant(sides, rule, false));
        variants.add(new Variant(sides, rule, true));
      }
    }
    return variants;
  }

  public static Race shuffled(Variant variant, Rng rng) {
    return Race.of(variant, Decks.shuffled(Race.deck(), rng))
        .withReshuffle(Decks.shuffled(Race.deck(), rng));
  }

  public static Options options(String... settings) {
    Options options = GAME.info().defaults();
    for (String setting : settings) {
      options = options.with(setting.split("=")[0], setting.split("=", 2)[1]);
    }
    return options;
  }

  /** Returns a match on the worked deal, at the first point where a person is to move. */
  public static RaceMatch worked(String... settings) {
    return settled(GAME.dealt(GAME.start(options(settings)), WORKED), Rng.of(1));
  }

  /** Deals, and lets the rivals move, as the shell does. */
  public static RaceMatch settled(RaceMatch from, Rng rng) {
    RaceMatch match = from;
    while (match.status() == Status.DEALING || match.status() == Status.AUTOMATIC) {
      match =
          match.status() == Status.DEALING
              ? GAME.dealt(match, GAME.deal(match, rng, Progress.NONE))
              : GAME.play(match, GAME.automaticMove(match, rng)).orElseThrow();
    }
    return match;
  }

  public static RaceMatch play(RaceMatch from, String... moves) {
    RaceMatch match = from;
    for (String move : moves) {
      String why = GAME.whyNot(match, move);
      RaceMatch next = GAME.play(match, move).orElseThrow(() -> new AssertionError(why));
      match = settled(next, Rng.of(2));
    }
    return match;
  }

  public static RaceMatch draw(RaceMatch from, int cards) {
    return cards == 0 ? from : draw(play(from, "draw"), cards - 1);
  }
}
