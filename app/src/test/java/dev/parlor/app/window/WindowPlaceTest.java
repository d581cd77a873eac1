package dev.parlor.app.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Dimension;
import java.awt.Rectangle;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WindowPlaceTest {
  private static final Dimension USUAL = new Dimension(1000, 720);
  private static final Rectangle LAPTOP = new Rectangle(0, 0, 1280, 800);
  private static final Rectangle TO_THE_LEFT = new Rectangle(-1920, 0, 1920, 1080);

  @Test
  void aWindowComesBackWhereItWas() {
    assertThat(WindowPlace.fit("-1500 40 900 700", USUAL, List.of(LAPTOP, TO_THE_LEFT)))
        .isEqualTo(new Rectangle(-1500, 40, 900, 700));
  }

  @Test
  void aWindowWhoseScreenHasGoneIsFittedToTheMiddleOfTheFirst() {
    assertThat(WindowPlace.fit("-1500 40 900 1000", USUAL, List.of(LAPTOP)))
        .isEqualTo(new Rectangle(190, 0, 900, 800));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "1 2 3", "a b c d", "0 0 -5 -5", "0 0 99999999999 1"})
  void aPlaceThatMakesNoSenseGivesTheUsualOne(String kept) {
    assertThat(WindowPlace.fit(kept, USUAL, List.of(LAPTOP)))
        .isEqualTo(new Rectangle(140, 40, 1000, 720));
  }
}
