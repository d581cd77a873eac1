package dev.parlor.app.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.parlor.api.view.Sound;
import java.lang.reflect.Proxy;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;
import org.junit.jupiter.api.Test;

class SoundPlayerTest {
  private final BlockingQueue<Thread> writers = new LinkedBlockingQueue<>();

  private SourceDataLine line() {
    return (SourceDataLine)
        Proxy.newProxyInstance(
            getClass().getClassLoader(),
            new Class<?>[] {SourceDataLine.class},
            (line, method, arguments) -> {
              boolean writes =
                  method.getName().equals("write") && writers.add(Thread.currentThread());
              return writes ? arguments[2] : null;
            });
  }

  @Test
  void everySoundOfTheApiIsShortAudibleAndEndsInSilence() {
    assertThat(Sound.class.getFields())
        .isNotEmpty()
        .allSatisfy(
            sound -> {
              float[] samples = SoundEffect.valueOf(sound.getName()).synthesise();
              double peak =
                  IntStream.range(0, samples.length)
                      .mapToDouble(i -> Math.abs(samples[i]))
                      .max()
                      .orElse(0);
              assertThat(samples.length).isLessThan(SoundSamples.SAMPLES_PER_SECOND * 3 / 2);
              assertThat(peak).isBetween(0.1, 1.0);
              assertThat(samples[samples.length - 1]).isCloseTo(0, within(0.001f));
            });
  }

  @Test
  void aSoundIsPlayedOnAnotherThread() throws InterruptedException {
    new SoundPlayer(format -> line()).play(Sound.CLICK);
    assertThat(writers.poll(30, TimeUnit.SECONDS)).isNotNull().isNotSameAs(Thread.currentThread());
  }

  @Test
  void aMutedPlayerStartsNoThread() {
    Set<Thread> before = Thread.getAllStackTraces().keySet();
    SoundPlayer player = new SoundPlayer(format -> line());
    player.setMuted(true);
    player.play(Sound.WIN);
    assertThat(Thread.getAllStackTraces().keySet())
        .filteredOn(thread -> thread.getName().equals("parlor-sound"))
        .allMatch(before::contains);
  }

  @Test
  void withNoDeviceItIsSilentAndPlaysAgainOnceThereIsOne() throws InterruptedException {
    Iterator<Integer> attempts = IntStream.range(0, 9).iterator();
    SoundPlayer player =
        new SoundPlayer(
            format ->
                switch (attempts.next()) {
                  case 0 -> throw new IllegalArgumentException("No line matches");
                  case 1 -> throw new LineUnavailableException();
                  default -> line();
                });
    List.of(Sound.DEAL, Sound.FLIP, Sound.PLACE).forEach(player::play);
    assertThat(writers.poll(30, TimeUnit.SECONDS)).isNotNull();
  }
}
