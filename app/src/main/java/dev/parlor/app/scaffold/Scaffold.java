package dev.parlor.app.scaffold;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.api.GameInfo;
import dev.parlor.api.InputException;
import dev.parlor.api.Texts;
import dev.parlor.app.store.DataFolder;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A Maven project with a small patience, its test, and the API in a file repository. Each jar has a
 * class loader of its own, so every project can use the same package and class names.
 */
public final class Scaffold {
  private static final Texts TEXTS = Texts.of(Scaffold.class);
  private static final String API_VERSION = "1.0.0";
  private static final String API = "parlor-api-" + API_VERSION;
  private static final String REPOSITORY = "sdk/dev/parlor/parlor-api/" + API_VERSION + "/";

  /** Each file of the project, with the template that it is made from. */
  private static final Map<String, String> TEMPLATES =
      Map.of(
          ".gitignore", "gitignore",
          "README.md", "README.md",
          "pom.xml", "pom.xml",
          "src/main/java/example/Rules.java", "Rules.java",
          "src/main/resources/META-INF/services/dev.parlor.api.CardGame", "services",
          "src/test/java/example/RulesTest.java", "RulesTest.java");

  private static final Pattern RESERVED_BY_WINDOWS =
      Pattern.compile("con|prn|aux|nul|(com|lpt)[0-9]");

  private final String id;
  private final Path sdk;

  /**
   * Plans a project.
   *
   * @param sdk the folder with the API's jars and POM
   * @throws InputException if no game can have this id
   */
  public Scaffold(String id, Path sdk) {
    try {
      this.id = GameInfo.of(id, "New game").id();
    } catch (IllegalArgumentException e) {
      throw new InputException(String.valueOf(e.getMessage()), e);
    }
    if (RESERVED_BY_WINDOWS.matcher(this.id).matches()) {
      throw new InputException(TEXTS.get("reserved", this.id));
    }
    this.sdk = sdk;
  }

  /**
   * Writes the project into a folder, which may hold other files.
   *
   * @throws InputException if that fails, or would overwrite a file; then nothing is overwritten
   */
  public void writeTo(Path folder) {
    try {
      Map<String, byte[]> files = files();
      for (String name : files.keySet()) {
        if (Files.exists(folder.resolve(name), LinkOption.NOFOLLOW_LINKS)) {
          throw new InputException(TEXTS.get("exists", folder.resolve(name)));
        }
      }
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        Path path = folder.toAbsolutePath().resolve(file.getKey());
        if (!Files.isDirectory(path.resolveSibling(""))) {
          Files.createDirectories(path.resolveSibling(""));
        }
        Files.write(path, file.getValue(), StandardOpenOption.CREATE_NEW);
      }
    } catch (IOException e) {
      throw new InputException(TEXTS.get("unwritable", folder, DataFolder.cause(e)), e);
    }
  }

  private Map<String, byte[]> files() throws IOException {
    Map<String, byte[]> files = new TreeMap<>();
    for (Map.Entry<String, String> template : TEMPLATES.entrySet()) {
      files.put(template.getKey(), fillTemplate(template.getValue()));
    }
    for (String ending : List.of(".jar", ".pom", "-sources.jar", "-javadoc.jar")) {
      Path part = sdk.resolve(API + ending);
      if (Files.isRegularFile(part)) {
        byte[] content = Files.readAllBytes(part);
        files.put(REPOSITORY + API + ending, content);
        files.put(REPOSITORY + API + ending + ".sha1", checksum(content));
      } else if (ending.startsWith(".")) {
        throw new InputException(TEXTS.get("noSdk", part));
      }
    }
    return files;
  }

  private byte[] fillTemplate(String template) throws IOException {
    try (InputStream in = Scaffold.class.getResourceAsStream(template + ".template")) {
      return new String(Objects.requireNonNull(in, template).readAllBytes(), UTF_8)
          .replace("@id@", id)
          .replace("@name@", name())
          .replace("@api@", API_VERSION)
          .getBytes(UTF_8);
    }
  }

  private String name() {
    return Arrays.stream(id.split("-"))
        .map(word -> Character.toUpperCase(word.charAt(0)) + word.substring(1))
        .collect(Collectors.joining(" "));
  }

  /** Maven warns of, and from version 4 refuses, a file that has no checksum. */
  private static byte[] checksum(byte[] content) {
    try {
      byte[] digest = MessageDigest.getInstance("SHA-1").digest(content);
      return HexFormat.of().formatHex(digest).getBytes(UTF_8);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every JDK has SHA-1", e);
    }
  }
}
