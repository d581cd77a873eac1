package dev.parlor.api;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeyLayoutsTest {
  @ParameterizedTest
  @CsvSource({"а, f", "А, f", "φ, f", "я, z", "ζ, z", "н, y", "ь, m", "μ, m", "F, f", "?, ?"})
  void aLetterStandsForTheLatinOneOnItsKey(char typed, char latin) {
    assertThat(KeyLayouts.latin(typed)).isEqualTo(latin);
  }

  @Test
  void theTopRowOfAnAzertyKeyboardGivesDigits() {
    assertThat("&é\"'(-è_çà7x".chars().map(typed -> KeyLayouts.digit((char) typed)))
        .containsExactly(1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 7, -1);
  }
}
