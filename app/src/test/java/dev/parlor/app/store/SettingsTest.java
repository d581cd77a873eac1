package dev.parlor.app.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.api.GameInfo;
import dev.parlor.api.Option;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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
    assertThat(
            changed("a", "b")
                .lastOptions(
                    GameInfo.of("golf", "Golf").withOptions(declared.toArray(Option[]::new)))
                .values())
        .isEqualTo(Map.of("holes", "9", "wrap", "true"));
  }

  @Test
  void settingsOfANewerParlorAreLeftUntouched() throws IOException {
    Path file = Files.writeString(root.resolve("settings.properties"), "format=2\na=1\n");
    changed("a", "2");
    assertThat(file).hasContent("format=2\na=1\n");
    assertThat(warnings).singleElement().asString().contains("newer Parlor");
  }

  @ParameterizedTest
  @ValueSource(strings = {"windows-1252", "UTF-8", "UTF-16", "UTF-16LE", "x-UTF-16LE-BOM"})
  void accentsOutlastAnEditorAndTheNextSave(String charset) throws IOException {
    Files.writeString(
        root.resolve("settings.properties"), "name=Zoë’s café\r\n", Charset.forName(charset));
    assertThat(changed("a", "b").get("name", "")).isEqualTo("Zoë’s café");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "C:\\users\\me\\a.png",
        "C:\\temp\\new.tif",
        "D:\\pics\\",
        "\\\\nas\\pics\\a.png",
        "\\u12"
      })
  void aTypedWindowsPathIsKeptAndCostsNoOtherSetting(String path) throws IOException {
    Files.writeString(root.resolve("settings.properties"), "a=1\npicture=" + path + "\nz=2\n");
    Settings settings = changed("b", "3");
    assertThat(Stream.of("a", "picture", "z").map(key -> settings.get(key, "")))
        .containsExactly("1", path, "2");
    assertThat(warnings).isEmpty();
  }

  @Test
  void aCopiedWindowsPathLosesItsQuotes() throws IOException {
    assertThat(SettingsText.parse("a=\"C:\\my pics\\a.png\"".getBytes(UTF_8)))
        .containsEntry("a", "C:\\my pics\\a.png");
  }

  @Test
  void anyValueComesBackAndAnyDamageToOneLineCostsNoOther() throws IOException {
    Random random = new Random(13);
    String letters = "C:\\\\u0 =#!\"\t\n\r\féß♦tnx";
    for (int round = 0; round < 3000; round++) {
      StringBuilder value = new StringBuilder();
      random
          .ints(random.nextInt(12), 0, letters.length())
          .forEach(i -> value.append(letters.charAt(i)));
      Properties values = new Properties();
      values.setProperty("key", value.toString());
      byte[] written = SettingsText.format(values);
      assertThat(SettingsText.parse(written)).as("%s", value).isEqualTo(values);

      byte[] junk = new byte[random.nextInt(40)];
      random.nextBytes(junk);
      ByteArrayOutputStream damaged = new ByteArrayOutputStream();
      damaged.write(written);
      damaged.write(("typed=" + value.toString().replace("\r", "")).getBytes(UTF_8));
      damaged.write(junk);
      damaged.write(".\nlast=1\n".getBytes(UTF_8));
      assertThat(SettingsText.parse(damaged.toByteArray()))
          .containsAllEntriesOf(values)
          .containsEntry("last", "1");
    }
  }

  @Test
  void aSettingThatCouldNotBeSavedIsSavedAtTheEnd() throws IOException {
    DataFolder folder = new DataFolder(root.resolve("data"));
    Path obstacle = Files.writeString(folder.root(), "in the way");
    new Settings(folder).put("a", "1");
    folder.diskTasks().flush();
    Files.delete(obstacle);
    folder.diskTasks().flush();
    assertThat(new Settings(folder).get("a", "")).isEqualTo("1");
  }

  @Test
  void workOnAFileThatIsHeldForAMomentIsTriedAgain() throws IOException {
    AtomicInteger tries = new AtomicInteger();
    HeldFiles.change(
        root.resolve("held"),
        () -> {
          if (tries.incrementAndGet() < 3) {
            throw new AccessDeniedException("held");
          }
        });
    assertThat(tries).hasValue(3);
  }

  @Test
  void eachPlatformHasItsUsualFolder() {
    Path home = Path.of("home");
    assertThat(DataFolder.locate(Map.of(), "Linux", home))
        .isEqualTo(home.resolve(".local/share/parlor"));
    assertThat(DataFolder.locate(Map.of("XDG_DATA_HOME", "x"), "Linux", home))
        .isEqualTo(home.resolve(".local/share/parlor"));
    assertThat(DataFolder.locate(Map.of("XDG_DATA_HOME", "/x"), "Linux", home))
        .isEqualTo(Path.of("/x/parlor"));
    assertThat(DataFolder.locate(Map.of(), "Mac OS X", home))
        .isEqualTo(home.resolve("Library/Application Support/Parlor"));
    assertThat(DataFolder.locate(Map.of("APPDATA", "r"), "Windows 11", home))
        .isEqualTo(Path.of("r/Parlor"));
    assertThat(DataFolder.locate(Map.of("PARLOR_HOME", "p"), "Windows 11", home))
        .isEqualTo(Path.of("p"));
  }
}
