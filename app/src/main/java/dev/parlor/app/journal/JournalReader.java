package dev.parlor.app.journal;

import static dev.parlor.app.journal.Journal.TEXTS;

import dev.parlor.api.GameInfo;
import dev.parlor.api.InputException;
import dev.parlor.api.Source;
import dev.parlor.app.store.CheckedLines;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Reads a journal once, passing over blank lines and extra white space. */
final class JournalReader {
  private static final int MOST_HEADER_LINES = 1000;
  private static final int LONGEST_TIME = 12;

  private final String name;
  private final String text;
  private final Iterator<String> lines;
  private int lineNumber;

  JournalReader(Source source) {
    name = source.name().isEmpty() ? TEXTS.get("pasted") : source.name();
    text = source.text();
    lines = text.lines().iterator();
  }

  /** Returns the next line that is not blank, or an empty text at the end. */
  private String nextLine() {
    while (lines.hasNext()) {
      lineNumber++;
      String line = CheckedLines.oneLine(lines.next());
      if (!line.isEmpty()) {
        return line;
      }
    }
    return "";
  }

  Journal read() {
    Header header = header();
    List<Event> events = new ArrayList<>();
    for (String line = nextLine(); !line.isEmpty(); line = nextLine()) {
      Optional<Event> event = CheckedLines.withoutChecksum(line).flatMap(this::event);
      if (event.isEmpty()) {
        String damage = TEXTS.get("line.damaged", name, lineNumber);
        return new Journal(header, List.copyOf(events), Optional.of(damage));
      }
      if (events.size() == Journal.MOST_EVENTS) {
        throw new InputException(TEXTS.get("file.long", name, Journal.MOST_EVENTS));
      }
      events.add(event.get());
    }
    return new Journal(header, events);
  }

  private Optional<Event> event(String line) {
    String[] parts = line.split(" ", 3);
    if (parts.length < 2 || !isNumber(parts[0], LONGEST_TIME)) {
      return Optional.empty();
    }
    // The checksum is right, so an unknown kind was written by a newer Parlor.
    Event.Kind kind = Event.Kind.of(parts[1]).orElseThrow(this::newerFormat);
    return Optional.of(new Event(Long.parseLong(parts[0]), kind, parts.length > 2 ? parts[2] : ""));
  }

  private static boolean isNumber(String word, int longest) {
    return !word.isEmpty()
        && word.length() <= longest
        && word.chars().allMatch(c -> c >= '0' && c <= '9');
  }

  private NewerFormatException newerFormat() {
    return new NewerFormatException(TEXTS.get("file.newer", name));
  }

  private Header header() {
    String line = nextLine();
    String version = line.substring(Math.min(line.length(), Journal.MAGIC.length() + 1));
    if (!line.startsWith(Journal.MAGIC + " ") || !isNumber(version, 9)) {
      throw new InputException(TEXTS.get(text.isBlank() ? "file.empty" : "file.other", name));
    }
    if (Integer.parseInt(version) > Journal.FORMAT) {
      throw newerFormat();
    }
    List<String> fields = new ArrayList<>();
    while (!line.isEmpty() && !line.startsWith("begin") && fields.size() < MOST_HEADER_LINES) {
      fields.add(line);
      line = nextLine();
    }
    if (!line.equals("begin #" + CheckedLines.check(String.join("\n", fields) + "\n"))) {
      throw new InputException(TEXTS.get("header.damaged", name));
    }
    try {
      return header(fields);
    } catch (IllegalArgumentException | DateTimeException e) {
      throw new InputException(TEXTS.get("header.damaged", name), e);
    }
  }

  private static Header header(List<String> lines) {
    Map<String, String> fields = new HashMap<>();
    Map<String, String> options = new LinkedHashMap<>();
    for (String line : lines) {
      int space = line.indexOf(' ');
      int equals = line.indexOf('=');
      if (line.startsWith("option ") && equals > 0) {
        options.put(
            line.substring(space + 1, equals), CheckedLines.unescaped(line.substring(equals + 1)));
      } else if (space > 0) {
        fields.put(line.substring(0, space), line.substring(space + 1));
      }
    }
    String id = fields.getOrDefault("id", "");
    String game = fields.getOrDefault("game", "");
    if (!Header.ID.matcher(id).matches()) {
      throw new IllegalArgumentException("Bad match id");
    }
    return new Header(
        id,
        GameInfo.of(game, game).id(),
        Integer.parseInt(fields.getOrDefault("rules", "")),
        Instant.parse(fields.getOrDefault("started", "")),
        Long.parseLong(fields.getOrDefault("seed", "")),
        DealOrigin.valueOf(fields.getOrDefault("origin", "").toUpperCase(Locale.ROOT)),
        Boolean.parseBoolean(fields.get("known-deal")),
        Collections.unmodifiableMap(options));
  }
}
