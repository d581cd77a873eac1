package dev.parlor.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OptionsTest {
  private final Options defaults =
      Options.of(
          List.of(
              Option.flag("fair", "Fair", true),
              Option.number("size", "Size", 5, 3, 9),
              Option.choice("level", "Level", "easy")
                  .withChoice("easy", "Easy")
                  .withChoice("hard", "Hard"),
              Option.text("mark", "Mark", "*", 1)));

  @Test
  void typedValuesAreKeptInTheirPlainForm() {
    Options typed = defaults.with(" FAIR", "Off").with("size", " +07").with("level", "HARD ");
    assertThat(typed.values().toString()).isEqualTo("{fair=false, size=7, level=hard, mark=*}");
  }

  @ParameterizedTest
  @CsvSource({
    "fair, maybe, true or false",
    "size, 10, from 3 to 9",
    "size, 99999999999999999999, from 3 to 9",
    "level, odd, 'easy, hard'",
    "mark, ab, 1 character"
  })
  void aBadValueIsRefusedWithItsOptionAndWhatItTakes(String key, String value, String takes) {
    assertThatThrownBy(() -> defaults.with(key, value))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll(key, value, takes);
  }

  @Test
  void anUnknownOptionIsRefusedWithThoseThatExist() {
    assertThatThrownBy(() -> defaults.with("colour", "red"))
        .hasMessageContainingAll("colour", "fair, size");
  }

  @Test
  void textTakesNoTerminalEscape() {
    assertThatThrownBy(() -> defaults.with("mark", "\u001B")).hasMessageNotContaining("\u001B");
    assertThat(CharGrid.of("a\u001B[2J\u202Eb").toString()).isEqualTo("a\uFFFD[2J\uFFFDb");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "../up", "a/b", "a.b", "Golf", "<html>", "-a", "a--b"})
  void anIdCannotBeAPathOrMarkup(String id) {
    assertThatIllegalArgumentException().isThrownBy(() -> GameInfo.of(id, "Game"));
  }

  @Test
  void aDefaultOrPresetThatItsOptionCannotTakeIsTheGamesFault() {
    GameInfo info = GameInfo.of("golf", "Golf");
    assertThatIllegalArgumentException()
        .isThrownBy(
            () -> info.withOptions(Option.choice("level", "Level", "2").withChoice("1", "One")))
        .withMessageContaining("level");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> info.withPreferences(Option.number("n", "N", 99, 1, 5)));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> info.withPresets(Preset.of("long", "Long").with("holes", 18)))
        .withMessageContaining("holes");
  }
}
