package dev.parlor.klondike.hints;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Objects;
import java.util.StringTokenizer;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Estimates how well fair play does from a position, as log-odds: the sum of a weight for each of
 * its {@link Features}. The weights are learnt by self-play; {@code WinEstimateTrainer}, in the
 * test sources, writes them. For one thread at a time.
 */
final class WinEstimate {
  /** The files hold whole numbers, in these parts of a unit. */
  static final float SCALE = 1000;

  private static final Map<String, float[]> LEARNT = new ConcurrentHashMap<>();

  private final Features features = new Features();
  private final float[] weights;

  WinEstimate(float[] weights) {
    this.weights = weights;
  }

  static String fileName(int draw, boolean limitedPasses) {
    return "weights-draw" + draw + (limitedPasses ? "-limited" : "") + ".txt";
  }

  static WinEstimate learnt(int draw, boolean limitedPasses) {
    return new WinEstimate(weights(draw, limitedPasses));
  }

  static float[] weights(int draw, boolean limitedPasses) {
    return LEARNT.computeIfAbsent(fileName(draw, limitedPasses), WinEstimate::read);
  }

  /** The first line of a file is a comment. */
  private static float[] read(String name) {
    try (InputStream in =
        Objects.requireNonNull(WinEstimate.class.getResourceAsStream(name), name)) {
      String text = new String(in.readAllBytes(), UTF_8);
      StringTokenizer numbers = new StringTokenizer(text.substring(text.indexOf('\n')));
      if (numbers.countTokens() != Features.COUNT) {
        throw new IllegalStateException(name + " was learnt for other features");
      }
      float[] weights = new float[Features.COUNT];
      for (int i = 0; i < weights.length; i++) {
        weights[i] = Integer.parseInt(numbers.nextToken()) / SCALE;
      }
      return weights;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  double of(SeenPosition position) {
    features.describe(position);
    float sum = 0;
    for (int i = 0; i < features.size(); i++) {
      sum += weights[features.get(i)];
    }
    return sum;
  }
}
