package dev.parlor.app.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.Option;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SettingsTest {
  @TempDir Path root;
  private final List<String> warnings = new ArrayList<>();

  private Settings changed(String key, String value) {
    DataFolder folder = new DataFolder(root);
    folder.onWarning(warnings::add);
    Settings settings = new Settings(folder);
    settings.put(key, value);
    folder.diskTasks().flush();
    return new Settings(new DataFolder(root));
  }

  @Test
  void twoCopiesKeepEachOthersChanges() {
    DataFolder first = new DataFolder(root);
    Settings early = new Settings(first);
    changed("look.theme", "night");
    early.put("look.back", "♦ = #");
    first.diskTasks().flush();
    assertThat(new Settings(first).section("look"))
        .isEqualTo(Map.of("theme", "night", "back", "♦ = #"));
  }

  @Test
  void aKeptOptionThatNoLongerFitsFallsBackAlone() throws IOException {
    String edited = "options.golf.holes=99\r\noptions.golf.wrap = YES\r\noptions.golf.gone=1\r\n";
    Files.writeString(root.resolve("settings.properties"), edited, StandardCharsets.UTF_16);
    List<Option> declared =
        List.of(Option.number("holes", "Holes", 9, 1, 18), Option.flag("wrap", "Wrap", false));
    assertThat(changed("a", "b").lastOptions("golf", declared).values())
        .isEqualTo(Map.of("holes", "9", "wrap", "true"));
  }

  @Test
  void settingsOfANewerParlorAreLeftUntouched() throws IOException {
    Path file = Files.writeString(root.resolve("settings.properties"), "format=2\na=1\n");
    changed("a", "2");
    assertThat(file).hasContent("format=2\na=1\n");
    assertThat(warnings).singleElement().asString().contains("newer Parlor");
  }

  @Test
  void unreadableSettingsAreKeptAsideAndNewOnesAreSaved() throws IOException {
    Files.writeString(root.resolve("settings.properties"), "a=\\u12");
    assertThat(changed("b", "1").get("b", "")).isEqualTo("1");
    assertThat(root.resolve("settings.damaged")).hasContent("a=\\u12");
    assertThat(warnings).singleElement().asString().contains("cannot be read");
  }

  @Test
  void eachPlatformHasItsUsualFolder() {
    Path home = Path.of("home");
    assertThat(DataFolder.locate(Map.of(), "Linux", home))
        .isEqualTo(home.resolve(".local/share/parlor"));
    assertThat(DataFolder.locate(Map.of("XDG_DATA_HOME", "x"), "Linux", home))
        .isEqualTo(Path.of("x/parlor"));
    assertThat(DataFolder.locate(Map.of(), "Mac OS X", home))
        .isEqualTo(home.resolve("Library/Application Support/Parlor"));
    assertThat(DataFolder.locate(Map.of("APPDATA", "r"), "Windows 11", home))
        .isEqualTo(Path.of("r/Parlor"));
    assertThat(DataFolder.locate(Map.of("PARLOR_HOME", "p"), "Windows 11", home))
        .isEqualTo(Path.of("p"));
  }
}
