package dev.parlor.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.grack.nanojson.JsonObject;
import com.grack.nanojson.JsonParser;
import com.grack.nanojson.JsonParserException;
import dev.parlor.app.match.ClimbGame;
import dev.parlor.app.plugin.Catalog;
import dev.parlor.app.store.DataFolder;
import dev.parlor.app.terminal.StandardStreams;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * Runs command lines in the test's JVM, on one data folder and with the climbing game installed.
 */
final class CommandLineRunner {
  private final Path scratch;
  private boolean terminal;

  record Ran(int status, String out, String err) {
    List<JsonObject> replies() throws JsonParserException {
      List<JsonObject> replies = new ArrayList<>();
      for (String line : out.lines().toList()) {
        replies.add(JsonParser.object().from(line));
      }
      return replies;
    }
  }

  CommandLineRunner(Path scratch) throws IOException {
    this.scratch = scratch;
    Path jar = Files.createDirectories(scratch.resolve("plugins")).resolve("climb.jar");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
      zip.putNextEntry(new ZipEntry("META-INF/services/dev.parlor.api.CardGame"));
      zip.write(ClimbGame.class.getName().getBytes(UTF_8));
      for (Class<?> type : ClimbGame.class.getNestMembers()) {
        String name = type.getName().replace('.', '/') + ".class";
        zip.putNextEntry(new ZipEntry(name));
        try (InputStream bytes = type.getResourceAsStream("/" + name)) {
          bytes.transferTo(zip);
        }
      }
    }
  }

  /** Says whether a person is at the keyboard in the runs that follow. */
  void setTerminal(boolean person) {
    terminal = person;
  }

  Ran run(String input, String line) {
    return run(input.getBytes(UTF_8), line.split(" "));
  }

  Ran run(byte[] input, String... arguments) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    DataFolder data = new DataFolder(scratch.resolve("data"));
    StandardStreams streams =
        new StandardStreams(new ByteArrayInputStream(input), out, err, terminal, false);
    int status =
        CommandRunner.run(
                new CommandContext(data, streams, () -> new Catalog(data, scratch)), arguments)
            .orElseThrow();
    data.diskTasks().flush();
    return new Ran(status, out.toString(UTF_8), err.toString(UTF_8));
  }

  /** Returns the text of every journal and of the results, by file. */
  Map<Path, String> stored() throws IOException {
    Map<Path, String> texts = new TreeMap<>();
    try (Stream<Path> files = Files.walk(scratch)) {
      for (Path file :
          files.filter(path -> path.toString().matches(".*\\.(parlor|tsv)")).toList()) {
        texts.put(scratch.relativize(file), Files.readString(file));
      }
    }
    return texts;
  }
}
