package dev.parlor.app.journal;

import static dev.parlor.app.journal.Journal.TEXTS;

import dev.parlor.api.GameInfo;
import dev.parlor.api.InputException;
import dev.parlor.api.Source;
import dev.parlor.app.store.CheckedLines;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Reads a journal once. It skips blank lines, extra white space and text around the journal. */
final class JournalReader {
  private static final int LONGEST_TIME = 12;

  private final String name;
  private final Source source;
  private final JournalLines lines;

  JournalReader(Source source) {
    this.source = source;
    name = source.name().isEmpty() ? TEXTS.get("pasted") : source.name();
    lines = new JournalLines(source);
  }

  Journal read() {
    Header header = header();
    List<Event> events = new ArrayList<>();
    for (String line = lines.next(); !line.isEmpty(); line = lines.next()) {
      int lineNumber = lines.lineNumber();
      Optional<Event> event = CheckedLines.withoutChecksum(line).flatMap(this::event);
      if (event.isEmpty() && startsLikeEvent(line)) {
        event = lines.unwrap(line).flatMap(this::event);
      } else if (event.isEmpty() && isLastWord(line)) {
        break;
      }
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

  /** Returns whether a line has a time and then a kind of event, as far as it goes. */
  private static boolean startsLikeEvent(String line) {
    String[] parts = line.split(" ", 3);
    return isNumber(parts[0], LONGEST_TIME)
        && (parts.length == 1
            || Arrays.stream(Event.Kind.values())
                .anyMatch(
                    kind -> kind.name().regionMatches(true, 0, parts[1], 0, parts[1].length())));
  }

  /**
   * Returns whether the rest of the text is only what a person wrote under the match. It is damage
   * if it has the bytes that a crash leaves, or anything that looks like an event.
   */
  private boolean isLastWord(String first) {
    if (first.chars().anyMatch(c -> Character.isISOControl(c) && c != 0x1A)) {
      return false;
    }
    String line = first;
    for (int count = 0; !line.isEmpty(); count++) {
      if (count == JournalLines.MOST_OTHER_LINES || JournalLines.endsInChecksum(line)) {
        return false;
      }
      line = lines.next();
    }
    return true;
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
    String line = Journal.hasFirstLine(source) ? lines.firstOfJournal() : "";
    String version = line.substring(Math.min(line.length(), Journal.MAGIC.length() + 1));
    if (!line.startsWith(Journal.MAGIC + " ") || !isNumber(version, 9)) {
      throw new InputException(
          TEXTS.get(source.head().isBlank() ? "file.empty" : "file.other", name));
    }
    if (Integer.parseInt(version) > Journal.FORMAT) {
      throw newerFormat();
    }
    List<String> fields = new ArrayList<>();
    while (!line.isEmpty()
        && !line.startsWith("begin")
        && fields.size() < JournalLines.MOST_OTHER_LINES) {
      fields.add(line);
      line = lines.next();
    }
    if (!line.equals(endOfHeader(fields))) {
      fields = JournalLines.unwrapHeader(fields);
    }
    if (!line.equals(endOfHeader(fields))) {
      throw new InputException(TEXTS.get("header.damaged", name));
    }
    try {
      return header(fields);
    } catch (IllegalArgumentException | DateTimeException e) {
      throw new InputException(TEXTS.get("header.damaged", name), e);
    }
  }

  private static String endOfHeader(List<String> fields) {
    return "begin #" + CheckedLines.check(String.join("\n", fields) + "\n");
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
    String publisher = fields.getOrDefault("publisher", "");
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
        Collections.unmodifiableMap(options),
        publisher.isEmpty() ? "" : GameInfo.of(publisher, publisher).id());
  }
}
