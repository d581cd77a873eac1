package dev.parlor.app.journal;

import dev.parlor.api.Excerpt;
import dev.parlor.api.InputException;
import dev.parlor.api.Source;
import dev.parlor.api.Texts;
import dev.parlor.app.store.CheckedLines;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A match as it is saved: a header, then a line for each event.
 *
 * @param damage a sentence on the first bad line, if the events stop short of the file's end
 */
public record Journal(Header header, List<Event> events, Optional<String> damage) {
  /** The ending of a match file. */
  public static final String EXTENSION = "parlor";

  /** The most events that a journal may hold. */
  public static final int MOST_EVENTS = 1_000_000;

  /** The most bytes that its events may take. A file may hold 64 MiB, with its header. */
  public static final int MOST_BYTES = 60 << 20;

  static final Texts TEXTS = Texts.of(Journal.class);
  static final String MAGIC = "parlor-match";
  static final int FORMAT = 1;

  private static final Pattern FIRST_LINE = Pattern.compile(MAGIC + "\\s*+\\S*+");

  /** Makes a whole journal. */
  public Journal(Header header, List<Event> events) {
    this(header, List.copyOf(events), Optional.empty());
  }

  /** Returns whether a file or a pasted text is meant as a journal, whole or not. */
  public static boolean isJournal(Source source) {
    return source.hasEnding(List.of(EXTENSION)) || hasFirstLine(source);
  }

  static boolean hasFirstLine(Source source) {
    return source.head().lines().map(Excerpt::unquoted).anyMatch(Journal::isFirstLine);
  }

  static boolean isFirstLine(String line) {
    return FIRST_LINE.matcher(line).matches();
  }

  /**
   * Reads up to the last good line.
   *
   * @throws NewerFormatException if a newer Parlor wrote it
   * @throws InputException that names the file, if it has no whole header or is past the limits
   */
  public static Journal read(Source source) {
    return new JournalReader(source).read();
  }

  /** Returns the text of the file. */
  public String text() {
    StringBuilder text = new StringBuilder();
    text.append(MAGIC).append(' ').append(FORMAT).append('\n');
    text.append("id ").append(header.id()).append('\n');
    text.append("game ").append(header.gameId()).append('\n');
    if (!header.publisher().isEmpty()) {
      text.append("publisher ").append(header.publisher()).append('\n');
    }
    text.append("rules ").append(header.rulesVersion()).append('\n');
    text.append("started ").append(header.started()).append('\n');
    text.append("seed ").append(header.seed()).append('\n');
    text.append("origin ").append(header.origin().word()).append('\n');
    text.append("known-deal ").append(header.knownDeal()).append('\n');
    header
        .values()
        .forEach(
            (key, value) ->
                text.append("option " + key + "=" + CheckedLines.escaped(value) + "\n"));
    String check = CheckedLines.check(text.toString());
    text.append("begin #").append(check).append('\n');
    events.forEach(event -> text.append(event.line()));
    return text.toString();
  }

  /** Returns the content of the file. */
  public byte[] bytes() {
    return text().getBytes(StandardCharsets.UTF_8);
  }
}
