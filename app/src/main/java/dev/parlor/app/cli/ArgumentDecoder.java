package dev.parlor.app.cli;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** Recovers arguments such as {@code Q♦}, which the JVM garbles in a locale that is not UTF-8. */
final class ArgumentDecoder {
  private ArgumentDecoder() {}

  static String[] inUtf8(String[] decoded) {
    if (String.join("", decoded).chars().allMatch(c -> c < 128)) {
      return decoded;
    }
    try {
      byte[] raw = Files.readAllBytes(Path.of("/proc/self/cmdline"));
      return recovered(decoded, new String(raw, StandardCharsets.UTF_8));
    } catch (IOException notLinux) {
      return decoded;
    }
  }

  /** Takes the last words of the raw line, if their ASCII parts are those of the arguments. */
  static String[] recovered(String[] decoded, String rawLine) {
    String[] words = rawLine.split("\0", -1);
    int end = words.length - 1;
    if (end < decoded.length || rawLine.contains("\uFFFD")) {
      return decoded;
    }
    String[] last = Arrays.copyOfRange(words, end - decoded.length, end);
    return ascii(last).equals(ascii(decoded)) ? last : decoded;
  }

  private static String ascii(String[] words) {
    return String.join("\0", words).replaceAll("[^\\x00-\\x7F]", "");
  }
}
