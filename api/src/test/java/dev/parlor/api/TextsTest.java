package dev.parlor.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TextsTest {
  @Test
  void aListEndsInAnd() {
    assertThat(
            Stream.of(
                    List.<String>of(),
                    List.of("Ann"),
                    List.of("Ann", "Bo"),
                    List.of("Ann", "Bo", "Cy"))
                .map(Texts::list))
        .containsExactly("", "Ann", "Ann and Bo", "Ann, Bo and Cy");
  }

  @Test
  void aPercentageIsNoneOrAllOnlyForACertainty() {
    assertThat(Stream.of(0.0, 0.001, 0.416, 0.999, 1.0).map(Texts::percent))
        .containsExactly("0%", "<1%", "42%", ">99%", "100%");
  }
}
