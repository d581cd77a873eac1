package dev.parlor.app.window.dialog;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class FileDialogsTest {
  private static final FileKind BOARD = new FileKind("Board", List.of("mbf"));
  private static final FileKind POSITION = new FileKind("Position", List.of("mine"));

  private static FileDialogs.Target typed(String name) {
    return FileDialogs.withEnding(Path.of(name), BOARD, List.of(BOARD, POSITION));
  }

  @Test
  void aNameWithNoKnownEndingGetsThatOfTheSelectedKind() {
    assertThat(typed("v1.2")).isEqualTo(new FileDialogs.Target(Path.of("v1.2.mbf"), BOARD));
  }

  @Test
  void aTypedEndingDecidesTheKindInAnyCase() {
    assertThat(typed("hard.MINE"))
        .isEqualTo(new FileDialogs.Target(Path.of("hard.MINE"), POSITION));
  }
}
