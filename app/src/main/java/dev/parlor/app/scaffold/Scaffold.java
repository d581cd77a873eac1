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
 * A Maven project with a small game, its test, and the API in a file repository. Each jar has a
 * class loader of its own, so every project can use the same package and class names.
 */
public final class Scaffold {
  static final Texts TEXTS = Texts.of(Scaffold.class);
  private static final String API_VERSION = "1.1.0";

  /** Each file that every project has, with the template that it is made from. */
  private static final Map<String, String> TEMPLATES =
      Map.of(
          ".gitignore", "gitignore",
          "README.md", "README.md",
          "pom.xml", "pom.xml",
          "src/main/resources/META-INF/services/dev.parlor.api.CardGame", "services");

  private static final Pattern RESERVED_BY_WINDOWS =
      Pattern.compile("con|prn|aux|nul|(com|lpt)[0-9]");

  private final String id;
  private final ProjectKind kind;
  private final Path sdk;

  /**
   * Plans a project.
   *
   * @param sdk the folder with the jars and POMs of the API and the patience kit
   * @throws InputException if no game can have this id
   */
  public Scaffold(String id, ProjectKind kind, Path sdk) {
    try {
      this.id = GameInfo.of(id, "New game").id();
    } catch (IllegalArgumentException e) {
      throw new InputException(String.valueOf(e.getMessage()), e);
    }
    if (RESERVED_BY_WINDOWS.matcher(this.id).matches()) {
      throw new InputException(TEXTS.get("reserved", this.id));
    }
    this.kind = kind;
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
    Map<String, String> templates = new TreeMap<>(TEMPLATES);
    templates.putAll(kind.sources());
    for (Map.Entry<String, String> template : templates.entrySet()) {
      files.put(template.getKey(), fillTemplate(template.getValue()));
    }
    addLibrary("parlor-api", files);
    if (kind == ProjectKind.PATIENCE) {
      addLibrary("parlor-patience-kit", files);
    }
    return files;
  }

  private void addLibrary(String artifact, Map<String, byte[]> files) throws IOException {
    String folder = "sdk/dev/parlor/" + artifact + "/" + API_VERSION + "/";
    for (String ending : List.of(".jar", ".pom", "-sources.jar", "-javadoc.jar")) {
      String name = artifact + "-" + API_VERSION + ending;
      Path part = sdk.resolve(name);
      if (Files.isRegularFile(part)) {
        byte[] content = Files.readAllBytes(part);
        files.put(folder + name, content);
        files.put(folder + name + ".sha1", checksum(content));
      } else if (ending.startsWith(".")) {
        throw new InputException(TEXTS.get("noSdk", part));
      }
    }
  }

  private byte[] fillTemplate(String template) throws IOException {
    boolean onKit = kind == ProjectKind.PATIENCE;
    return read(template)
        .replace("@dependency@\n", onKit ? read("patience/dependency.xml") : "")
        .replace("@plugin@\n", onKit ? read("patience/plugin.xml") : "")
        .replace("@start@", TEXTS.get("start." + kind.word()))
        .replace("@reload@", TEXTS.get(onKit ? "reload.jar" : "reload.classes", id))
        .replace("@class@", kind.gameClass())
        .replace("@id@", id)
        .replace("@name@", name())
        .replace("@api@", API_VERSION)
        .getBytes(UTF_8);
  }

  private static String read(String template) throws IOException {
    try (InputStream in = Scaffold.class.getResourceAsStream(template + ".template")) {
      return new String(Objects.requireNonNull(in, template).readAllBytes(), UTF_8);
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
