package dev.parlor.app.journal;

import dev.parlor.api.Excerpt;
import dev.parlor.api.Source;
import dev.parlor.app.store.CheckedLines;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The lines of a journal that may have come by mail: with text around it, the quote marks of a
 * reply, and long lines wrapped. Lines are joined only where a checksum proves the result.
 */
final class JournalLines {
  /** The most lines of a greeting or a last word, and of the header. */
  static final int MOST_OTHER_LINES = 1000;

  /** The deal of a board of a million cells, wrapped at 40 columns, has fewer pieces. */
  private static final int MOST_PIECES = 100_000;

  private static final int MOST_CHARACTERS = 4_000_000;

  private static final Pattern CHECKSUM = Pattern.compile("(?:^| )#\\p{XDigit}{4}$");
  private static final int CHECKSUM_LENGTH = " #0000".length();

  private final Iterator<String> lines;
  private int lineNumber;

  /** The last line with its white space, which tells where a cut fell. */
  private String raw = "";

  JournalLines(Source source) {
    lines = source.lines();
  }

  /** Returns the number of the line that {@link #next} last gave. */
  int lineNumber() {
    return lineNumber;
  }

  /** Returns the next line that is not blank, or an empty text at the end. */
  String next() {
    while (lines.hasNext()) {
      lineNumber++;
      raw = lines.next();
      String line = CheckedLines.oneLine(Excerpt.unquoted(raw));
      if (!line.isEmpty()) {
        return line;
      }
    }
    return "";
  }

  /** Skips a greeting, and returns the line that starts the journal, or an empty text. */
  String firstOfJournal() {
    for (int skipped = 0; skipped <= MOST_OTHER_LINES; skipped++) {
      String line = next();
      if (line.isEmpty() || Journal.isFirstLine(line)) {
        return line;
      }
    }
    return "";
  }

  static boolean endsInChecksum(String line) {
    return CHECKSUM.matcher(line.substring(Math.max(0, line.length() - CHECKSUM_LENGTH))).find();
  }

  /** Reads the rest of a line that was wrapped, and returns it whole and without its checksum. */
  Optional<String> unwrap(String first) {
    List<String> pieces = new ArrayList<>(List.of(first));
    List<String> rawPieces = new ArrayList<>(List.of(raw));
    String tail = first;
    long length = first.length();
    // A hard cut may fall inside the checksum, so the pieces' joint end is what counts.
    while (!endsInChecksum(tail) && !endsInChecksum(pieces.get(pieces.size() - 1))) {
      String piece = next();
      length += raw.length();
      if (piece.isEmpty() || pieces.size() == MOST_PIECES || length > MOST_CHARACTERS) {
        return Optional.empty();
      }
      pieces.add(piece);
      rawPieces.add(raw);
      tail = tail.substring(Math.max(0, tail.length() - CHECKSUM_LENGTH)) + spaced(piece);
    }
    return Stream.of(String.join(" ", pieces), joinCutWords(pieces), joinCutLines(rawPieces))
        .flatMap(line -> CheckedLines.withoutChecksum(line).stream())
        .findFirst();
  }

  private static String spaced(String piece) {
    return piece.startsWith("#") ? " " + piece : piece;
  }

  private static int width(List<String> pieces) {
    return pieces.stream().mapToInt(String::length).max().orElseThrow();
  }

  /** Undoes breaks at spaces, and inside each word that is longer than the page is wide. */
  private static String joinCutWords(List<String> pieces) {
    int width = width(pieces);
    StringBuilder line = new StringBuilder(pieces.get(0));
    for (int i = 1; i < pieces.size(); i++) {
      boolean cut = pieces.get(i - 1).length() == width && !pieces.get(i - 1).contains(" ");
      line.append(cut ? spaced(pieces.get(i)) : " " + pieces.get(i));
    }
    return line.toString();
  }

  /** Undoes cuts at a fixed column, where a shorter piece has lost a space at its end. */
  private static String joinCutLines(List<String> pieces) {
    int width = width(pieces);
    StringBuilder line = new StringBuilder();
    pieces.forEach(piece -> line.append(piece).append(piece.length() < width ? " " : ""));
    return CheckedLines.oneLine(line.toString());
  }

  /** Joins the header's lines again. Only an option can be long, and its value has no spaces. */
  static List<String> unwrapHeader(List<String> lines) {
    List<String> whole = new ArrayList<>();
    for (String line : lines) {
      String previous = whole.isEmpty() ? "" : whole.get(whole.size() - 1);
      boolean starts = line.equals("option") || line.startsWith("option ");
      if (starts || !previous.startsWith("option")) {
        whole.add(line);
      } else {
        whole.set(whole.size() - 1, previous + (previous.equals("option") ? " " : "") + line);
      }
    }
    return whole;
  }
}
