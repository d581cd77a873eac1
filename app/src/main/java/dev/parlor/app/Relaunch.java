package dev.parlor.app;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.OptionalInt;

/** Starts Parlor again in a way that works, in the places where a JVM cannot run it as it is. */
final class Relaunch {
  private static final String MARKER = "PARLOR_RELAUNCHED";

  private Relaunch() {}

  /**
   * Runs Parlor in a class loader of its own if a folder above its jar ends in {@code !}. The JDK
   * takes that for the end of the jar's name in a resource's URL, unless it is escaped.
   *
   * @return whether it did
   */
  static boolean ifJarPathIsAmbiguous(String[] arguments)
      throws IOException, ReflectiveOperationException {
    String jar = Relaunch.class.getProtectionDomain().getCodeSource().getLocation().toString();
    if (!jar.contains("!/") || jar.endsWith("/")) {
      return false;
    }
    URL[] escaped = {URI.create(jar.replace("!", "%21")).toURL()};
    ClassLoader loader = new URLClassLoader(escaped, ClassLoader.getPlatformClassLoader());
    Thread.currentThread().setContextClassLoader(loader);
    loader
        .loadClass(Parlor.class.getName())
        .getMethod("main", String[].class)
        .invoke(null, (Object) arguments);
    return true;
  }

  /**
   * Runs Parlor in a second JVM with a UTF-8 locale. A JVM in the C locale cannot name a file that
   * is not ASCII, and its encoding is fixed once it has started.
   *
   * @return the exit status, or nothing if this is that second JVM, or the system is not Linux
   */
  static OptionalInt inUtf8Locale() throws IOException, InterruptedException {
    Path commandLine = Path.of("/proc/self/cmdline");
    if (System.getenv(MARKER) != null || !Files.exists(commandLine)) {
      return OptionalInt.empty();
    }
    // Arguments that this JVM passed on itself would be garbled, so their bytes go through a file.
    Path arguments = Files.createTempFile("parlor", ".args");
    arguments.toFile().deleteOnExit();
    Files.writeString(
        arguments, argumentFile(Files.readString(commandLine, ISO_8859_1)), ISO_8859_1);
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    ProcessBuilder builder = new ProcessBuilder(java, "@" + arguments).inheritIO();
    builder.environment().put("LC_ALL", "C.UTF-8");
    builder.environment().put(MARKER, "1");
    Process second = builder.start();
    Runtime.getRuntime().addShutdownHook(new Thread(second::destroy));
    return OptionalInt.of(second.waitFor());
  }

  /** Quotes all but the first of the words of a command line, each of which ends in a zero. */
  private static String argumentFile(String commandLine) {
    String[] words = commandLine.split("\0", -1);
    StringBuilder file = new StringBuilder();
    for (int i = 1; i < words.length - 1; i++) {
      String word =
          words[i]
              .replace("\\", "\\\\")
              .replace("\"", "\\\"")
              .replace("\n", "\\n")
              .replace("\r", "\\r");
      file.append('"').append(word).append("\"\n");
    }
    return file.toString();
  }
}
