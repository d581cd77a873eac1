package dev.parlor.patience.kit.solver;

import dev.parlor.patience.kit.rules.Extra;
import dev.parlor.patience.kit.rules.Rules;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;

/**
 * Finds the tuning for some rules in {@code tunings.txt}. A row is known by rule words and not by a
 * game's name, so a new game gets the row of the game that is most like it.
 */
final class TuningTable {
  /** What a match counts for, word by word. The kernel outweighs all the rest. */
  private static final int[] IMPORTANCE = {1000, 40, 16, 12, 20, 6, 10, 2, 3, 3, 2, 5, 1, 1, 1};

  private static final String[] ROWS = read();

  private TuningTable() {}

  private static String[] read() {
    try (InputStream in = TuningTable.class.getResourceAsStream("tunings.txt")) {
      return new String(Objects.requireNonNull(in).readAllBytes(), StandardCharsets.UTF_8)
          .split("\n", -1);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns the words that name the row for some rules. */
  static List<String> words(Rules rules) {
    return List.of(
        Kernels.kind(rules).name(),
        rules.foundations().name(),
        rules.build().name(),
        rules.group().name(),
        rules.stock().name(),
        rules.spaces().name(),
        String.valueOf(rules.packs()),
        String.valueOf(rules.columns()),
        String.valueOf(rules.cells()),
        String.valueOf(rules.reserves()),
        String.valueOf(rules.draw()),
        rules.passes() == Rules.UNLIMITED ? "-" : String.valueOf(rules.passes()),
        String.valueOf(rules.suits().size()),
        rules.preparation().name(),
        rules.has(Extra.WRAP) ? "WRAP" : "-");
  }

  /** Returns the numbers of the nearest row. */
  static int[] numbers(Rules rules) {
    List<String> wanted = words(rules);
    String[] best = {};
    int bestScore = -1;
    for (String row : ROWS) {
      if (row.isBlank() || row.startsWith("#")) {
        continue;
      }
      String[] fields = row.strip().split(" ", -1);
      int score = 0;
      for (int i = 0; i < IMPORTANCE.length; i++) {
        score += fields[i].equals(wanted.get(i)) ? IMPORTANCE[i] : 0;
      }
      if (score > bestScore) {
        bestScore = score;
        best = fields;
      }
    }
    int[] numbers = new int[best.length - IMPORTANCE.length];
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = Integer.parseInt(best[IMPORTANCE.length + i]);
    }
    return numbers;
  }
}
