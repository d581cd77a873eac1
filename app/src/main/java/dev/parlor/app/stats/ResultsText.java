package dev.parlor.app.stats;

import dev.parlor.app.journal.Header;
import dev.parlor.app.store.CheckedLines;
import dev.parlor.app.store.StoredText;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Matcher;

/** Reads the results file, also after an editor or a spreadsheet has saved it. */
final class ResultsText {
  private ResultsText() {}

  /** Returns the lines. Release 1.0 added UTF-8 lines to the end of a UTF-16 file. */
  static List<String> lines(byte[] content) {
    if (StoredText.isUtf16(content)) {
      Matcher added = Header.ID.matcher(new String(content, StandardCharsets.ISO_8859_1));
      if (added.find()) {
        int split = added.start();
        List<String> lines = new ArrayList<>();
        lines.addAll(StoredText.lines(Arrays.copyOf(content, split - split % 2)));
        lines.addAll(StoredText.lines(Arrays.copyOfRange(content, split, content.length)));
        return lines;
      }
    }
    return StoredText.lines(content);
  }

  /** Returns a line's result, or nothing if the line is damaged. */
  static Optional<Result> parse(String line) {
    try {
      return CheckedLines.withoutChecksum(line.strip())
          .or(() -> CheckedLines.withoutChecksum(unquoted(line).strip()))
          .map(Result::parse);
    } catch (IllegalArgumentException e) {
      return Optional.empty();
    }
  }

  /** A spreadsheet puts quotes around a field that has a comma in it. */
  private static String unquoted(String line) {
    StringJoiner fields = new StringJoiner("\t");
    for (String field : line.split("\t", -1)) {
      boolean quoted = field.length() > 1 && field.startsWith("\"") && field.endsWith("\"");
      fields.add(quoted ? field.substring(1, field.length() - 1).replace("\"\"", "\"") : field);
    }
    return fields.toString();
  }
}
