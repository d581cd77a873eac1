package dev.parlor.klondike.hints;

import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.api.cards.Decks;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/**
 * Learns the rows of {@link WinNetwork} by seeded self-play with TD(λ), starting from the linear
 * weights, and writes them into the folder that its argument names: the resources of this package.
 *
 * <p>Playing a game costs far more than learning from it, so recent games are learnt from again.
 */
public final class WinNetworkTrainer {
  private static final int GAMES = 300_000;
  private static final int REPORT_EVERY = 10_000;
  private static final int REPLAYS = 3;
  private static final double LAMBDA = 0.5;
  private static final double FIRST_RATE = 0.0012;

  private final Rng rng = Rng.of(20_240_301);
  private final float[][] rows = new float[WinNetwork.OUTPUT_ROW + 1][WinNetwork.WIDTH];
  private final NetworkInputs inputs = new NetworkInputs();
  private final float[] sums = new float[WinNetwork.WIDTH];
  private final SelfPlay[] recent = new SelfPlay[40_000];

  private int activeCount;

  private WinNetworkTrainer() {
    float[] linear = WinEstimate.weights(3, false);
    for (int i = 0; i < rows.length; i++) {
      rows[i][0] = i < linear.length ? linear[i] : 0;
      for (int j = 1; j < WinNetwork.WIDTH; j++) {
        float noise = (rng.nextInt(2001) - 1000) / 1000f;
        rows[i][j] = i == WinNetwork.OUTPUT_ROW ? 0.25f * Math.signum(noise) : 0.02f * noise;
      }
    }
  }

  public static void main(String[] args) throws IOException {
    new WinNetworkTrainer().train(Path.of(args[0]));
  }

  private void train(Path folder) throws IOException {
    int won = 0;
    for (int game = 0; game < GAMES; game++) {
      int breadth = game < GAMES * 0.7 ? 100 : 250;
      Planner planner = new Planner(this::logOdds, breadth, Progress.NONE).lookingThroughStock();
      int[] deck = Decks.shuffled(Decks.standard(), rng);
      SelfPlay played = SelfPlay.of(new HiddenDeal(deck, 3, SeenStock.NO_LIMIT), planner);
      recent[game % recent.length] = played;
      won += played.end().isWon() ? 1 : 0;
      double left = 1 - (double) game / GAMES;
      double rate = FIRST_RATE * (0.02 + left * left);
      learn(played, rate);
      for (int i = 0; i < Math.min(REPLAYS, game / 5_000); i++) {
        learn(recent[rng.nextInt(Math.min(game + 1, recent.length))], rate);
      }
      if ((game + 1) % REPORT_EVERY == 0) {
        System.out.printf("%d games: won %.1f%%%n", game + 1, 100.0 * won / REPORT_EVERY);
        won = 0;
        write(folder);
      }
    }
  }

  /** Works the network out on the unrounded rows, and keeps its sums. */
  private double logOdds(SeenPosition position) {
    activeCount = inputs.describe(position);
    int[] active = inputs.active;
    Arrays.fill(sums, 0);
    int at = 0;
    for (; at + 4 <= activeCount; at += 4) {
      addRows(rows[active[at]], rows[active[at + 1]], rows[active[at + 2]], rows[active[at + 3]]);
    }
    for (; at < activeCount; at++) {
      for (int j = 0; j < sums.length; j++) {
        sums[j] += rows[active[at]][j];
      }
    }
    float output = sums[0];
    for (int j = 1; j < sums.length; j++) {
      output += sums[j] > 0 ? sums[j] * rows[WinNetwork.OUTPUT_ROW][j] : 0;
    }
    return output;
  }

  /** Four rows at a time share the cost of starting so short a loop. */
  private void addRows(float[] a, float[] b, float[] c, float[] d) {
    float[] total = sums;
    for (int j = 0; j < WinNetwork.WIDTH; j++) {
      total[j] += (a[j] + b[j]) + (c[j] + d[j]);
    }
  }

  private void learn(SelfPlay game, double rate) {
    List<SeenPosition> positions = game.reveals();
    double target = game.end().isWon() ? 1 : 0;
    float[] output = rows[WinNetwork.OUTPUT_ROW];
    float[] change = new float[WinNetwork.WIDTH];
    for (int i = positions.size() - 1; i >= 0 && positions.get(i).talon.unseen == 0; i--) {
      double estimate = 1 / (1 + StrictMath.exp(-logOdds(positions.get(i))));
      float step = (float) (rate * (target - estimate));
      change[0] = step / 2;
      for (int j = 1; j < change.length; j++) {
        change[j] = sums[j] > 0 ? 4 * step * output[j] : 0;
        output[j] += step * Math.max(0, sums[j]) / 4;
      }
      for (int k = 0; k < activeCount; k++) {
        float[] row = rows[inputs.active[k]];
        for (int j = 0; j < WinNetwork.WIDTH; j++) {
          row[j] += change[j];
        }
      }
      target = LAMBDA * target + (1 - LAMBDA) * estimate;
    }
  }

  private void write(Path folder) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(rows.length * WinNetwork.WIDTH * Short.BYTES);
    for (float[] row : rows) {
      for (float weight : row) {
        bytes.putShort((short) Math.round(weight * WinNetwork.SCALE));
      }
    }
    Files.write(folder.resolve(WinNetwork.FILE), bytes.array());
  }
}
