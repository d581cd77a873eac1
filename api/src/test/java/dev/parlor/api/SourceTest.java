package dev.parlor.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SourceTest {
  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void textReadsTheSameHoweverItWasSaved(String charset) {
    for (String mark : new String[] {"", "\uFEFF"}) {
      byte[] saved = (mark + "AS\u00A0Q♦\r\n2C\r3C\n").getBytes(Charset.forName(charset));
      assertThat(Source.of("deck", saved).text()).isEqualTo("AS Q♦\n2C\n3C\n");
    }
  }

  @Test
  void aFileThatCannotBeUsedIsNamedWithTheCause(@TempDir Path folder) throws IOException {
    Path huge = folder.resolve("huge.txt");
    try (RandomAccessFile sparse = new RandomAccessFile(huge.toFile(), "rw")) {
      sparse.setLength((64 << 20) + 1);
    }
    assertThatThrownBy(() -> Source.read(huge)).hasMessageContainingAll("huge.txt", "64 MiB");
    assertThatThrownBy(() -> Source.read(folder)).hasMessageContaining("is a folder");
    assertThatThrownBy(() -> Source.ofArgument("@" + folder.resolve("gone.txt")))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("no file", "gone.txt");
  }
}
