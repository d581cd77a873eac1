package dev.parlor.klondike.hints;

import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.api.cards.Decks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Learns the weights of {@link WinEstimate} by seeded self-play, with TD(λ), and writes them into
 * the folder that its argument names: the resources of this package. It takes a few minutes.
 *
 * <p>With no limit on passes a game is worth 1 if won. With a limit, wins are rare and Vegas pays
 * by the card, so half of its worth is the share of the cards that went up.
 */
public final class WinEstimateTrainer {
  private static final double LAMBDA = 0.7;
  private static final int[] FREE = {SeenStock.NO_LIMIT};

  private final float[] weights;
  private final int draw;
  private final int[] redeals;
  private final Rng rng = Rng.of(20_240_229);
  private final Features features = new Features();
  private final WinEstimate winEstimate;

  private WinEstimateTrainer(float[] from, int draw, int... redeals) {
    weights = from.clone();
    this.draw = draw;
    this.redeals = redeals;
    winEstimate = new WinEstimate(weights);
  }

  public static void main(String[] args) throws IOException {
    Path folder = Path.of(args[0]);
    float[] three =
        new WinEstimateTrainer(new float[Features.COUNT], 3, FREE)
            .play(20_000, 30, 0.003)
            .play(30_000, 120, 0.001)
            .play(20_000, Planner.BREADTH, 0.0004)
            .write(folder);
    adapt(three, 12_000, 1, FREE).write(folder);
    adapt(three, 50_000, 3, 2, 2, 2, 2, 2, 1, 4).write(folder);
    adapt(three, 25_000, 1, 0, 0, 0, 1, 2, 2, 4).write(folder);
  }

  /** Learns other rules, with each number of redeals in turn. */
  private static WinEstimateTrainer adapt(float[] from, int games, int draw, int... redeals) {
    return new WinEstimateTrainer(from, draw, redeals)
        .play(games, 120, 0.0015)
        .play(games / 2, 200, 0.0005);
  }

  private WinEstimateTrainer play(int games, int breadth, double firstRate) {
    Planner planner = new Planner(winEstimate::of, breadth, Progress.NONE);
    int won = 0;
    for (int game = 0; game < games; game++) {
      int[] deck = Decks.shuffled(Decks.standard(), rng);
      SelfPlay played =
          SelfPlay.of(new HiddenDeal(deck, draw, redeals[game % redeals.length]), planner);
      int win = played.end().isWon() ? 1 : 0;
      won += win;
      double worth = isLimited() ? (win + played.end().foundCount() / 52.0) / 2 : win;
      learn(played.reveals(), worth, firstRate * (1.1 - (double) game / games));
    }
    System.out.printf("%s: won %d of %d%n", WinEstimate.fileName(draw, isLimited()), won, games);
    return this;
  }

  private void learn(List<SeenPosition> positions, double worth, double rate) {
    double target = worth;
    for (int i = positions.size() - 1; i >= 0; i--) {
      double estimate = 1 / (1 + StrictMath.exp(-winEstimate.of(positions.get(i))));
      features.describe(positions.get(i));
      for (int k = 0; k < features.size(); k++) {
        weights[features.get(k)] += (float) (rate * (target - estimate));
      }
      target = LAMBDA * target + (1 - LAMBDA) * estimate;
    }
  }

  private boolean isLimited() {
    return redeals[0] != SeenStock.NO_LIMIT;
  }

  private float[] write(Path folder) throws IOException {
    StringBuilder text =
        new StringBuilder("# Written by WinEstimateTrainer: a weight per feature.");
    for (int i = 0; i < weights.length; i++) {
      int rounded = Math.round(weights[i] * WinEstimate.SCALE);
      weights[i] = rounded / WinEstimate.SCALE;
      text.append(i % 20 == 0 ? '\n' : ' ').append(rounded);
    }
    Files.writeString(folder.resolve(WinEstimate.fileName(draw, isLimited())), text.append('\n'));
    return weights;
  }
}
