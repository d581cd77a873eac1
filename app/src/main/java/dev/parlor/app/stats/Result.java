package dev.parlor.app.stats;

import dev.parlor.api.Fact;
import dev.parlor.app.store.CheckedLines;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.StringJoiner;

/**
 * A match that counts: one line of the results file.
 *
 * @param rules the options that split the statistics, packed by {@link #pack}
 * @param packedFacts the last facts, packed likewise and read only when they are shown
 * @param packedKeys the key of each fact whose key is not its label in lower case
 */
public record Result(
    String matchId,
    String gameId,
    Instant ended,
    Outcome outcome,
    Duration time,
    int moves,
    OptionalLong score,
    Set<NoRecordReason> marks,
    String rules,
    String packedFacts,
    String packedKeys) {

  private static final int FIELDS = 10;

  /** Returns pairs as one word: {@code key=value} with commas between them. */
  public static String pack(Map<String, String> pairs) {
    StringJoiner word = new StringJoiner(",");
    pairs.forEach(
        (key, value) -> word.add(CheckedLines.escaped(key) + "=" + CheckedLines.escaped(value)));
    return word.toString();
  }

  static Map<String, String> unpack(String word) {
    Map<String, String> pairs = new LinkedHashMap<>();
    for (String pair : word.split(",")) {
      String[] sides = pair.split("=", 2);
      if (sides.length == 2) {
        pairs.put(CheckedLines.unescaped(sides[0]), CheckedLines.unescaped(sides[1]));
      }
    }
    return pairs;
  }

  /** Returns each fact's label and value, packed. */
  public static String packValues(List<Fact> facts) {
    Map<String, String> values = new LinkedHashMap<>();
    facts.forEach(fact -> values.put(fact.label(), fact.value()));
    return pack(values);
  }

  /** Returns the labels and keys of the facts whose key does not follow from the label, packed. */
  public static String packKeys(List<Fact> facts) {
    Map<String, String> keys = new LinkedHashMap<>();
    for (Fact fact : facts) {
      if (!fact.equals(Fact.of(fact.label(), fact.value()))) {
        keys.put(fact.label(), fact.key());
      }
    }
    return pack(keys);
  }

  /** Returns the facts of the match's last state. */
  public List<Fact> facts() {
    Map<String, String> keys = unpack(packedKeys);
    List<Fact> facts = new ArrayList<>();
    unpack(packedFacts)
        .forEach(
            (label, value) -> {
              String key = keys.getOrDefault(label, "").toLowerCase(Locale.ROOT);
              Fact fact = Fact.of(label, value);
              facts.add(key.isBlank() ? fact : fact.withKey(key));
            });
    return facts;
  }

  Result withGameId(String other) {
    return new Result(
        matchId, other, ended, outcome, time, moves, score, marks, rules, packedFacts, packedKeys);
  }

  /** Returns whether the match may set a record. */
  public boolean isUnaided() {
    return marks.isEmpty();
  }

  String line() {
    StringJoiner marked = new StringJoiner(",");
    marks.stream().sorted().forEach(mark -> marked.add(mark.name()));
    return CheckedLines.withChecksum(
        String.join(
            "\t",
            matchId,
            gameId,
            Long.toString(ended.toEpochMilli()),
            outcome.name(),
            Long.toString(time.toMillis()),
            Integer.toString(moves),
            score.isPresent() ? Long.toString(score.getAsLong()) : "",
            marked.toString(),
            rules,
            packedKeys.isEmpty() ? packedFacts : packedFacts + "\t" + packedKeys));
  }

  /** Reads a line's text, or throws {@link IllegalArgumentException}. */
  static Result parse(String text) {
    String[] fields = text.split("\t", -1);
    if (fields.length < FIELDS) {
      throw new IllegalArgumentException("A result has " + FIELDS + " fields");
    }
    return new Result(
        fields[0],
        fields[1],
        Instant.ofEpochMilli(Long.parseLong(fields[2])),
        Outcome.valueOf(fields[3]),
        Duration.ofMillis(Long.parseLong(fields[4])),
        Integer.parseInt(fields[5]),
        fields[6].isEmpty() ? OptionalLong.empty() : OptionalLong.of(Long.parseLong(fields[6])),
        fields[7].isEmpty() ? Set.of() : marks(fields[7]),
        fields[8],
        fields[9],
        fields.length > FIELDS ? fields[FIELDS] : "");
  }

  private static Set<NoRecordReason> marks(String words) {
    Set<NoRecordReason> marks = EnumSet.noneOf(NoRecordReason.class);
    for (String word : words.split(",")) {
      marks.add(NoRecordReason.valueOf(word));
    }
    return marks;
  }
}
