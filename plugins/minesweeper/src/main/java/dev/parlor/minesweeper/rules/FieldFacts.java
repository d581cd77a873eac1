package dev.parlor.minesweeper.rules;

import dev.parlor.api.Fact;
import dev.parlor.api.Tally;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The mine counter, and at the end the figures that speed players compare. */
public final class FieldFacts {
  private FieldFacts() {}

  public static List<Fact> of(Field field, Tally tally) {
    List<Fact> facts = new ArrayList<>();
    facts.add(fact("mines left", field.minesLeft()));
    // Part of a study was opened by someone else, so its speed would mean nothing.
    if (!field.status().isEnded() || field.isStudy()) {
      return facts;
    }
    BoardRating rating = BoardRating.of(field);
    long millis = tally.elapsed().toMillis();
    int clicks = field.moves() + tally.count(OptionKeys.WASTED_CLICK);
    boolean whole = rating.solved() == rating.threeBv();
    facts.add(fact("time", seconds(millis) + " s"));
    facts.add(fact("3bv", (whole ? "" : rating.solved() + "/") + rating.threeBv()));
    if (millis > 0) {
      facts.add(fact("3bv/s", String.format(Locale.ROOT, "%.2f", 1e3 * rating.solved() / millis)));
    }
    facts.add(fact("clicks", clicks));
    facts.add(fact("efficiency", Math.round(100.0 * rating.solved() / clicks) + "%"));
    if (tally.count(OptionKeys.LEFT_CHORD_USED) > 0) {
      facts.add(fact("left-click chords", tally.count(OptionKeys.LEFT_CHORD_USED)));
    }
    return facts;
  }

  /** Returns a time in seconds with three decimals. */
  public static String seconds(long millis) {
    return BigDecimal.valueOf(millis, 3).toPlainString();
  }

  /** The key is stored in results and printed for scripts, so it must never change. */
  private static Fact fact(String key, Object value) {
    String label = MoveText.TEXTS.get("fact." + key.replace(' ', '.'));
    return Fact.of(label, value.toString()).withKey(key);
  }
}
