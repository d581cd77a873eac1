package dev.parlor.app.sound;

import dev.parlor.api.view.Sound;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;

/**
 * Plays effects on a thread of its own, mixing those that overlap. The thread starts with the first
 * sound, and holds the audio device only while there is something to play.
 */
public final class SoundPlayer {
  private static final int CHUNK_SAMPLES = SoundSamples.SAMPLES_PER_SECOND / 100;
  private static final int BUFFER_BYTES = 6 * CHUNK_SAMPLES * Short.BYTES;
  private static final int IDLE_SECONDS = 5;

  /** Opens the audio device. */
  interface AudioDevice {
    SourceDataLine open(AudioFormat format) throws LineUnavailableException;
  }

  private static final class PlayingSound {
    final float[] samples;
    int played;

    PlayingSound(float[] samples) {
      this.samples = samples;
    }
  }

  private final AudioDevice device;
  private final BlockingQueue<SoundEffect> requests = new ArrayBlockingQueue<>(8);
  private final Map<SoundEffect, float[]> synthesised = new EnumMap<>(SoundEffect.class);
  private volatile boolean muted;
  private boolean started;

  /** A player on the system's default device. */
  public SoundPlayer() {
    this(format -> AudioSystem.getSourceDataLine(format));
  }

  SoundPlayer(AudioDevice device) {
    this.device = device;
  }

  /** Muting also cuts off what is playing. */
  public void setMuted(boolean muted) {
    this.muted = muted;
  }

  /** Returns at once. With no audio device, or too many sounds waiting, the effect is dropped. */
  public synchronized void play(Sound sound) {
    SoundEffect effect = SoundEffect.valueOf(sound.name().toUpperCase(Locale.ROOT));
    if (!muted && requests.offer(effect) && !started) {
      started = true;
      Thread thread = new Thread(this::playRequests, "parlor-sound");
      thread.setDaemon(true);
      // The first sound may come from a plugin, whose class loader this thread must not keep.
      thread.setContextClassLoader(SoundPlayer.class.getClassLoader());
      thread.start();
    }
  }

  private void playRequests() {
    try {
      while (true) {
        playUntilIdle(requests.take());
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void playUntilIdle(SoundEffect first) throws InterruptedException {
    AudioFormat format =
        new AudioFormat(SoundSamples.SAMPLES_PER_SECOND, Short.SIZE, 1, true, true);
    try (SourceDataLine line = device.open(format)) {
      line.open(format, BUFFER_BYTES);
      line.start();
      for (SoundEffect next = first;
          next != null;
          next = requests.poll(IDLE_SECONDS, TimeUnit.SECONDS)) {
        playOverlapping(next, line);
      }
    } catch (LineUnavailableException | IllegalArgumentException | SecurityException noDevice) {
      // Silence is the right result. The next sound tries again, as a device may be plugged in.
    }
  }

  private void playOverlapping(SoundEffect first, SourceDataLine line) {
    List<PlayingSound> playing = new ArrayList<>(List.of(start(first)));
    while (!playing.isEmpty() && !muted) {
      byte[] chunk = mix(playing);
      line.write(chunk, 0, chunk.length);
      playing.removeIf(sound -> sound.played == sound.samples.length);
      SoundEffect more = requests.poll();
      if (more != null) {
        playing.add(start(more));
      }
    }
  }

  private PlayingSound start(SoundEffect effect) {
    return new PlayingSound(synthesised.computeIfAbsent(effect, SoundEffect::synthesise));
  }

  private static byte[] mix(List<PlayingSound> playing) {
    byte[] chunk = new byte[CHUNK_SAMPLES * Short.BYTES];
    for (int i = 0; i < chunk.length; i += Short.BYTES) {
      double sum = 0;
      for (PlayingSound sound : playing) {
        sum += sound.played < sound.samples.length ? sound.samples[sound.played++] : 0;
      }
      // tanh bends loud overlaps instead of clipping them.
      int sample = (int) (Math.tanh(sum) * Short.MAX_VALUE);
      chunk[i] = (byte) (sample >> 8);
      chunk[i + 1] = (byte) sample;
    }
    return chunk;
  }
}
