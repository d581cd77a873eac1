package dev.parlor.installer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Makes an installer for this system, with a Java runtime of its own, from the staged folder. */
public final class Installer {
  /**
   * The modules that the docs promise to games, the bridge to screen readers on Windows, {@code
   * java.management} for Orca's bridge, and signals for the terminal.
   */
  private static final String MODULES =
      "java.base,java.datatransfer,java.desktop,java.logging,java.prefs,java.xml,"
          + "jdk.accessibility,java.management,jdk.unsupported";

  private static final int TRAINING_SECONDS = 12;
  private static final Path JDK_TOOLS = Path.of(System.getProperty("java.home"), "bin");

  private enum Platform {
    LINUX("parlor", "deb", "png", "parlor", "lib/app"),
    MAC("Parlor", "dmg", "icns", "Parlor.app", "Contents/app"),
    WINDOWS("Parlor", "msi", "ico", "Parlor", "app");

    final String launcher;
    final String installer;
    final String icon;
    final String image;
    final String appFolder;

    Platform(String launcher, String installer, String icon, String image, String appFolder) {
      this.launcher = launcher;
      this.installer = installer;
      this.icon = icon;
      this.image = image;
      this.appFolder = appFolder;
    }

    static Platform here() {
      String name = System.getProperty("os.name").toLowerCase(Locale.ROOT);
      return name.startsWith("mac") ? MAC : name.startsWith("windows") ? WINDOWS : LINUX;
    }
  }

  private final Platform platform = Platform.here();
  private final Path module;
  private final Path staged;
  private final Path work;
  private final Path icon;
  private final String version;

  private Installer(Path module, String version) {
    this.module = module;
    this.version = version;
    staged = module.resolve("target/parlor");
    work = module.resolve("target/native");
    icon = work.resolve("parlor." + platform.icon);
  }

  /** Takes this module's folder, the folder for the installer, and the version. */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    Installer installer = new Installer(Path.of(arguments[0]), arguments[2]);
    installer.pack(installer.image(), Path.of(arguments[1]));
  }

  private Path image() throws IOException, InterruptedException {
    delete(work);
    // jpackage puts every jar of its input on the class path, so the games are added afterwards.
    Path input = Files.createDirectories(work.resolve("input"));
    Files.copy(staged.resolve("parlor.jar"), input.resolve("parlor.jar"));
    IconFile.write(icon);
    List<Object> options = new ArrayList<>(List.of("--type", "app-image", "--dest", work));
    options.addAll(List.of("--input", input, "--main-jar", "parlor.jar", "--add-modules", MODULES));
    // The java command stays in: "parlor check" starts a second JVM.
    options.addAll(List.of("--jlink-options", "--strip-debug --no-header-files --no-man-pages"));
    options.addAll(imageOptions());
    jpackage(options);
    Path app = work.resolve(platform.image).resolve(platform.appFolder);
    for (String part : List.of("plugins", "examples", "sdk", "LICENSE", "NOTICE", "licenses")) {
      copy(staged.resolve(part), app.resolve(part));
    }
    if (platform == Platform.LINUX) {
      listClasses(app.resolve("parlor.classes"));
    }
    return work.resolve(platform.image);
  }

  /** macOS reads the file type and the bundle's id from Info.plist, which is part of the image. */
  private List<Object> imageOptions() throws IOException {
    return switch (platform) {
      case LINUX ->
          List.of(
              "--java-options", "-XX:SharedArchiveFile=$APPDIR/parlor.jsa",
              "--java-options", "-Xlog:disable");
      case MAC ->
          List.of("--file-associations", association(), "--mac-package-identifier", "dev.parlor");
      case WINDOWS -> {
        // A Windows program has either a console or none, so the commands get a launcher of their
        // own.
        Path console =
            Files.writeString(
                work.resolve("console.properties"), "win-console=true\nwin-menu=false");
        yield List.of("--add-launcher", "parlor-console=" + console);
      }
    };
  }

  private Path association() throws IOException {
    return Files.writeString(
        work.resolve("match.properties"),
        "extension=parlor\nmime-type=application/x-parlor-match\ndescription=Parlor match\nicon="
            + icon.toString().replace("\\", "/"));
  }

  /**
   * Opens the window on a virtual display, and notes the classes that it loads. An archive fits
   * only the path that it was made for, so the package's own script makes it from this list.
   */
  private void listClasses(Path list) throws IOException, InterruptedException {
    ProcessBuilder builder =
        new ProcessBuilder(
            module.resolve("src/display/bin/java").toString(),
            "-XX:DumpLoadedClassList=" + list,
            "-jar",
            staged.resolve("parlor.jar").toString());
    builder.environment().put("TEST_JAVA", JDK_TOOLS.resolve("java").toString());
    builder.environment().put("PARLOR_HOME", work.resolve("home").toString());
    Process display = builder.inheritIO().start();
    if (display.waitFor(TRAINING_SECONDS, TimeUnit.SECONDS)) {
      System.err.println(
          "With no virtual display, the package will start without a class archive.");
      return;
    }
    display
        .descendants()
        .filter(child -> child.info().command().orElse("").endsWith("/java"))
        .forEach(ProcessHandle::destroy);
    display.waitFor();
  }

  private void pack(Path image, Path destination) throws IOException, InterruptedException {
    List<Object> options = new ArrayList<>(List.of("--type", platform.installer));
    options.addAll(List.of("--dest", destination, "--app-image", image));

    options.addAll(List.of("--license-file", staged.resolve("LICENSE")));
    options.addAll(
        switch (platform) {
          case LINUX ->
              List.of(
                  "--file-associations",
                  association(),
                  "--resource-dir",
                  module.resolve("src/debian"),
                  "--linux-shortcut",
                  "--linux-app-category",
                  "games",
                  "--linux-package-deps",
                  "fontconfig, fonts-dejavu-core");
          case WINDOWS ->
              List.of("--file-associations", association(), "--win-menu", "--win-dir-chooser");
          case MAC -> List.of();
        });
    jpackage(options);
  }

  private void jpackage(List<Object> options) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of(JDK_TOOLS.resolve("jpackage").toString()));
    command.addAll(List.of("--name", platform.launcher, "--app-version", version));
    command.addAll(List.of("--vendor", "Parlor", "--description", "Card and table games"));
    command.addAll(List.of("--icon", icon.toString()));
    options.forEach(option -> command.add(option.toString()));
    int status = new ProcessBuilder(command).inheritIO().start().waitFor();
    if (status != 0) {
      throw new IOException("Status " + status + " from " + String.join(" ", command));
    }
  }

  private static void copy(Path from, Path to) throws IOException {
    try (Stream<Path> files = Files.walk(from)) {
      for (Path file : files.toList()) {
        Files.copy(file, to.resolve(from.relativize(file)));
      }
    }
  }

  private static void delete(Path folder) throws IOException {
    if (Files.exists(folder)) {
      try (Stream<Path> files = Files.walk(folder)) {
        for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(file);
        }
      }
    }
  }
}
