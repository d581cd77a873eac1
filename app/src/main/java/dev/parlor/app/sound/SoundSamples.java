package dev.parlor.app.sound;

import java.util.Arrays;
import java.util.Random;

/** A short stretch of sound, built by laying bursts of noise and tones on top of each other. */
final class SoundSamples {
  static final int SAMPLES_PER_SECOND = 22_050;

  /** Without a short rise, every burst would start with a click. */
  private static final double ATTACK_SECONDS = 0.002;

  private final Random noise = new Random(1);
  private float[] samples = new float[0];

  /**
   * Adds a burst of hiss that dies away.
   *
   * @param brightness from 0, a rumble, to 1, white noise
   */
  SoundSamples noise(double start, double seconds, double volume, double brightness) {
    int first = reserve(start, seconds);
    int length = count(seconds);
    // A one-pole low-pass filter loses power as it closes, which this gain gives back.
    double gain = Math.sqrt((2 - brightness) / brightness);
    double filtered = 0;
    for (int i = 0; i < length; i++) {
      filtered += brightness * (noise.nextDouble(-1, 1) - filtered);
      samples[first + i] += (float) (filtered * gain * volume * envelope(i, length));
    }
    return this;
  }

  /** Adds a sine tone that slides from one pitch to another, in hertz. */
  SoundSamples tone(double start, double seconds, double volume, double from, double to) {
    return wave(start, seconds, volume, from, to, 0);
  }

  /** Adds a note with overtones, like an old sound card's, in semitones above middle C. */
  SoundSamples note(double start, double seconds, int semitones) {
    double pitch = 261.63 * Math.pow(2, semitones / 12.0);
    return wave(start, seconds, 0.22, pitch, pitch, 1);
  }

  float[] samples() {
    return samples.clone();
  }

  private SoundSamples wave(
      double start, double seconds, double volume, double from, double to, double overtones) {
    int first = reserve(start, seconds);
    int length = count(seconds);
    double phase = 0;
    for (int i = 0; i < length; i++) {
      phase += 2 * Math.PI * (from + (to - from) * i / length) / SAMPLES_PER_SECOND;
      double wave =
          Math.sin(phase) + overtones * (Math.sin(3 * phase) / 3 + Math.sin(5 * phase) / 7);
      samples[first + i] += (float) (wave * volume * envelope(i, length));
    }
    return this;
  }

  private static double envelope(int sample, int length) {
    double left = 1 - sample / (double) length;
    return Math.min(1, sample / (ATTACK_SECONDS * SAMPLES_PER_SECOND)) * left * left;
  }

  private int reserve(double start, double seconds) {
    samples = Arrays.copyOf(samples, Math.max(samples.length, count(start) + count(seconds)));
    return count(start);
  }

  private static int count(double seconds) {
    return (int) (seconds * SAMPLES_PER_SECOND);
  }
}
