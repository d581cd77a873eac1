package dev.parlor.app.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.api.CardGame;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Makes a game's jar. The game is compiled once, and reads its id and its vice from the jar. */
final class GameJar {
  private static final String GAME =
      """
      package toy;
      import dev.parlor.api.*;
      import java.nio.file.*;
      import java.util.*;
      public class Game implements CardGame<Integer> {
        static String read(String name) {
          try (java.io.InputStream in = Game.class.getResource(name).openStream()) {
            return new String(in.readAllBytes(), "UTF-8");
          } catch (java.io.IOException e) { throw new IllegalStateException(e); }
        }
        public Game() throws Exception {
          String[] vice = read("vice").split(" ", 2);
          if (vice.length > 1) { Files.writeString(Path.of(vice[1]), "ran"); }
          switch (vice[0]) {
            case "throw" -> throw new IllegalStateException("no \\033[31mluck");
            case "hang" -> Thread.sleep(Long.MAX_VALUE);
            case "wait" -> { while (Files.exists(Path.of(vice[1]))) { Thread.sleep(10); } }
            case "exit" -> System.exit(7);
            case "halt" -> Runtime.getRuntime().halt(7);
            case "library" -> new Late();
            case "shell" -> Class.forName("dev.parlor.app.plugin.Catalog");
            default -> {}
          }
        }
        public GameInfo info() {
          GameInfo info = GameInfo.of(read("id"), read("name")).withPredecessor(read("predecessor"))
              .withOtherNames(read("other")).withFamily(read("family"));
          return read("publisher").isEmpty() ? info : info.withPublisher(read("publisher"));
        }
        public static class Example extends Game { public Example() throws Exception {} }
        public Integer start(Options options) { return 0; }
        public Status status(Integer state) { return Status.PLAYING; }
        public Iterable<String> moves(Integer state) { return List.of("go"); }
        public Optional<Integer> play(Integer state, String move) { return Optional.of(state + 1); }
        public String text(Integer state) { return new Late().toString(); }
        static class Late { public String toString() { return read("board"); } }
        public static class Needy extends Game { public Needy(int n) throws Exception {} }
      }
      """;

  private static final Map<String, byte[]> CLASSES = compile(Map.of("toy/Game", GAME));

  private final Map<String, byte[]> entries = new TreeMap<>(CLASSES);

  private GameJar() {}

  static GameJar of(String id) {
    return new GameJar()
        .with(JarContents.SERVICES, "toy.Game\n")
        .with("toy/id", id)
        .with("toy/name", id)
        .with("toy/vice", "")
        .with("toy/predecessor", "")
        .with("toy/publisher", "")
        .with("toy/other", "")
        .with("toy/family", "")
        .with("toy/board", "board");
  }

  /** Compiles the game against a first API, which had only the methods that a game must write. */
  static Map<String, byte[]> againstEarlierApi() {
    String earlier =
        """
        package dev.parlor.api;
        public interface CardGame<S> {
          GameInfo info();
          S start(Options options);
          Status status(S state);
          Iterable<String> moves(S state);
          java.util.Optional<S> play(S state, String move);
          String text(S state);
        }
        """;
    return compile(Map.of("toy/Game", GAME, "dev/parlor/api/CardGame", earlier));
  }

  GameJar with(String entry, String text) {
    return with(Map.of(entry, text.getBytes(UTF_8)));
  }

  GameJar with(Map<String, byte[]> more) {
    entries.putAll(more);
    return this;
  }

  GameJar without(String entry) {
    entries.remove(entry);
    return this;
  }

  GameJar withManifest(String... lines) {
    return with("META-INF/MANIFEST.MF", String.join("\n", lines) + "\n");
  }

  GameJar withVersion(String version) {
    return withManifest("Implementation-Version: " + version).with("toy/board", version);
  }

  GameJar withVice(String vice) {
    return with("toy/vice", vice);
  }

  GameJar forNewerJava() {
    byte[] code = entries.get("toy/Game.class").clone();
    code[7] = 0x7F;
    return with(Map.of("toy/Game.class", code));
  }

  byte[] bytes() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
        zip.putNextEntry(new ZipEntry(entry.getKey()));
        zip.write(entry.getValue());
      }
    }
    return bytes.toByteArray();
  }

  Path writeTo(Path file) throws IOException {
    Files.createDirectories(file.getParent());
    return Files.write(file, bytes());
  }

  Path unpackTo(Path folder) throws IOException {
    for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
      Files.createDirectories(folder.resolve(entry.getKey()).getParent());
      Files.write(folder.resolve(entry.getKey()), entry.getValue());
    }
    return folder;
  }

  private static Map<String, byte[]> compile(Map<String, String> sources) {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    Map<String, byte[]> classes = new TreeMap<>();
    List<JavaFileObject> units = new ArrayList<>();
    sources.forEach((name, text) -> units.add(source(name, text)));
    JavaFileManager files =
        new ForwardingJavaFileManager<>(javac.getStandardFileManager(null, null, UTF_8)) {
          @Override
          public JavaFileObject getJavaFileForOutput(
              Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
            return sink(name.replace('.', '/') + ".class", classes);
          }
        };
    URI api = URI.create(CardGame.class.getProtectionDomain().getCodeSource().getLocation() + "");
    List<String> options = List.of("-proc:none", "-cp", Path.of(api).toString());
    if (!javac.getTask(null, files, null, options, null, units).call()) {
      throw new AssertionError("The toy game does not compile");
    }
    return classes;
  }

  private static JavaFileObject source(String name, String text) {
    return new SimpleJavaFileObject(URI.create(name + ".java"), JavaFileObject.Kind.SOURCE) {
      @Override
      public CharSequence getCharContent(boolean lenient) {
        return text;
      }
    };
  }

  private static JavaFileObject sink(String entry, Map<String, byte[]> classes) {
    return new SimpleJavaFileObject(URI.create(entry), JavaFileObject.Kind.CLASS) {
      @Override
      public OutputStream openOutputStream() {
        return new ByteArrayOutputStream() {
          @Override
          public void close() {
            classes.put(entry, toByteArray());
          }
        };
      }
    };
  }
}
