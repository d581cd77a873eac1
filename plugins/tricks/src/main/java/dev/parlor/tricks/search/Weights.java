package dev.parlor.tricks.search;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** A game's learned weights. The file has one signed byte for each slot, in 32nds of a unit. */
public final class Weights {
  static final float STEP = 1f / 32;

  final float[] values = new float[Features.SLOTS];

  Weights() {}

  /** Reads {@code weights.bin} from beside a class. */
  public static Weights beside(Class<?> neighbour) {
    try (InputStream in = neighbour.getResourceAsStream("weights.bin")) {
      if (in == null) {
        throw new IOException("No weights.bin beside " + neighbour.getName());
      }
      return of(in.readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static Weights of(byte[] bytes) {
    Weights weights = new Weights();
    for (int slot = 0; slot < Features.SLOTS; slot++) {
      weights.values[slot] = bytes[slot] * STEP;
    }
    return weights;
  }
}
