package dev.parlor.app.store;

import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.Properties;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The text of {@code settings.properties}. Reading never fails, and a bad line costs no other. */
final class SettingsText {
  private static final Pattern DRIVE = Pattern.compile("[=\\s\"][A-Za-z]:\\\\(?!\\\\)");

  private SettingsText() {}

  static Properties parse(byte[] content) throws IOException {
    StringBuilder text = new StringBuilder();
    for (String line : StoredText.lines(content)) {
      // Windows puts quotes around a path that is copied.
      boolean path = hasLiteralBackslashes(line);
      text.append(path ? line.replace("\\", "\\\\").replace("\"", "") : line).append('\n');
    }
    Properties values = new Properties();
    values.load(new StringReader(text.toString()));
    return values;
  }

  /**
   * Returns whether someone typed a Windows path into a line. Parlor writes a drive's colon as
   * {@code \:}, and no escapes but those of {@link Properties#store}.
   */
  private static boolean hasLiteralBackslashes(String line) {
    for (int at = line.indexOf('\\'); at >= 0; at = line.indexOf('\\', at + 2)) {
      if (at + 1 < line.length() && !isEscape(line, at + 1)) {
        return true;
      }
    }
    return DRIVE.matcher(line).find();
  }

  private static boolean isEscape(String line, int at) {
    if (line.charAt(at) == 'u') {
      return at + 5 <= line.length()
          && line.substring(at + 1, at + 5).chars().allMatch(HexFormat::isHexDigit);
    }
    return "tnrf\\:=#! ".indexOf(line.charAt(at)) >= 0;
  }

  /** Returns the values as UTF-8, in the order of their keys. */
  static byte[] format(Properties values) throws IOException {
    StringWriter text = new StringWriter();
    values.store(text, null);
    return text.toString()
        .lines()
        .filter(line -> !line.startsWith("#"))
        .sorted()
        .collect(Collectors.joining("\n", "", "\n"))
        .getBytes(StandardCharsets.UTF_8);
  }
}
