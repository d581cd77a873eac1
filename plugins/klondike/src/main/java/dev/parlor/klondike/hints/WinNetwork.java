package dev.parlor.klondike.hints;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Objects;

/**
 * Estimates the log-odds of winning draw three with unlimited passes, once the whole stock has been
 * seen. For one thread at a time.
 *
 * <p>It is a neural network with one hidden layer. Each feature has a row of weights, and the rows
 * of a position's features are added up. The first sum goes straight to the output, and the others
 * count only when positive. The last row holds the output's weights. {@code WinNetworkTrainer}, in
 * the test sources, learns the rows by self-play.
 *
 * <p>Adding the rows is most of the work, so three weights share a {@code long}, as signed digits
 * of 21 bits. No sum comes near that size, so one addition does for all three.
 */
final class WinNetwork {
  static final String FILE = "network-draw3.bin";
  static final int WIDTH = 32;
  static final int OUTPUT_ROW = NetworkInputs.COUNT;

  /** The file holds the rows as big-endian shorts, in these parts of a unit. */
  static final float SCALE = 2048;

  private static final int DIGIT_BITS = 21;
  private static final int DIGITS = 3;
  private static final int LONGS_PER_ROW = 11;

  private final NetworkInputs inputs = new NetworkInputs();
  private final long[] sums = new long[LONGS_PER_ROW];

  static boolean knowsRules(SeenStock talon) {
    return talon.draw == 3 && !talon.isLimited();
  }

  double of(SeenPosition position) {
    addRows(inputs.describe(position));
    float output = 0;
    for (int j = 0; j < WIDTH; j++) {
      long digit = sums[j / DIGITS] << (Long.SIZE - DIGIT_BITS) >> (Long.SIZE - DIGIT_BITS);
      sums[j / DIGITS] = (sums[j / DIGITS] - digit) >> DIGIT_BITS;
      output += j == 0 ? digit / SCALE : Math.max(0, digit) / SCALE * LearntRows.OUTPUT[j];
    }
    return output;
  }

  /** Local sums stay in registers, which an inner loop over the row would not allow. */
  private void addRows(int count) {
    long[] rows = LearntRows.PACKED;
    long s0 = 0;
    long s1 = 0;
    long s2 = 0;
    long s3 = 0;
    long s4 = 0;
    long s5 = 0;
    long s6 = 0;
    long s7 = 0;
    long s8 = 0;
    long s9 = 0;
    long s10 = 0;
    for (int i = 0; i < count; i++) {
      int row = inputs.active[i] * LONGS_PER_ROW;
      s0 += rows[row];
      s1 += rows[row + 1];
      s2 += rows[row + 2];
      s3 += rows[row + 3];
      s4 += rows[row + 4];
      s5 += rows[row + 5];
      s6 += rows[row + 6];
      s7 += rows[row + 7];
      s8 += rows[row + 8];
      s9 += rows[row + 9];
      s10 += rows[row + 10];
    }
    sums[0] = s0;
    sums[1] = s1;
    sums[2] = s2;
    sums[3] = s3;
    sums[4] = s4;
    sums[5] = s5;
    sums[6] = s6;
    sums[7] = s7;
    sums[8] = s8;
    sums[9] = s9;
    sums[10] = s10;
  }

  /** Reads the file when it is first needed. */
  private static final class LearntRows {
    static final long[] PACKED = new long[OUTPUT_ROW * LONGS_PER_ROW];
    static final float[] OUTPUT = new float[WIDTH];

    static {
      load(read());
    }

    private static short[] read() {
      try (InputStream in = Objects.requireNonNull(WinNetwork.class.getResourceAsStream(FILE))) {
        short[] numbers = new short[(OUTPUT_ROW + 1) * WIDTH];
        byte[] bytes = in.readAllBytes();
        if (bytes.length != numbers.length * Short.BYTES) {
          throw new IllegalStateException(FILE + " was learnt for other features");
        }
        ByteBuffer.wrap(bytes).asShortBuffer().get(numbers);
        return numbers;
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    private static void load(short[] numbers) {
      long[] packed = PACKED;
      for (int j = 0; j < WIDTH; j++) {
        for (int row = 0; row < OUTPUT_ROW; row++) {
          packed[row * LONGS_PER_ROW + j / DIGITS] +=
              (long) numbers[row * WIDTH + j] << (j % DIGITS * DIGIT_BITS);
        }
        OUTPUT[j] = numbers[OUTPUT_ROW * WIDTH + j] / SCALE;
      }
    }
  }
}
