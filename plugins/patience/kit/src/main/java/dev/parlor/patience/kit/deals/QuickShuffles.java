package dev.parlor.patience.kit.deals;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.api.Rng;
import dev.parlor.api.cards.Decks;
import dev.parlor.api.table.TableGame;
import dev.parlor.patience.kit.rules.Rules;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.StringTokenizer;

/**
 * The seeds of shuffles that the solver wins quickly, for a game in which those are rare. They lie
 * beside the game's class in the resource {@code ID.seeds}: a line of comment, and then numbers. A
 * shuffle from here is proven again before it is dealt, so a stale list costs only time.
 *
 * @since 1.1
 */
public final class QuickShuffles {
  /** The ending of a list's name. */
  public static final String ENDING = ".seeds";

  private QuickShuffles() {}

  /** Returns the deal that a seed stands for. */
  public static String deal(Rules rules, int seed) {
    return Decks.format(Decks.shuffled(rules.deck(), Rng.of(seed)));
  }

  /** Returns the solver's nodes within which a listed shuffle is won. */
  public static long budget(Rules rules) {
    return rules.packs() == 1 ? 100_000 : 1_000_000;
  }

  /** Returns a game's seeds, or none if it has no list. */
  public static int[] of(TableGame game) {
    try (InputStream in = game.getClass().getResourceAsStream(game.info().id() + ENDING)) {
      if (in == null) {
        return new int[0];
      }
      String text = new String(in.readAllBytes(), UTF_8);
      StringTokenizer numbers = new StringTokenizer(text.substring(text.indexOf('\n')));
      int[] seeds = new int[numbers.countTokens()];
      for (int i = 0; i < seeds.length; i++) {
        seeds[i] = Integer.parseInt(numbers.nextToken());
      }
      return seeds;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
