package dev.parlor.patience.kit.text;

import dev.parlor.api.Texts;
import dev.parlor.patience.kit.rules.Rules;
import java.util.Locale;

/** The phrases that the rules page and the refusals share. */
final class Phrases {
  static final Texts TEXTS = Texts.of(Phrases.class);

  private Phrases() {}

  /** Returns the text of a rule word, which is filed under a prefix and the word's name. */
  static String of(String prefix, Enum<?> word, Object... arguments) {
    return TEXTS.get(prefix + "." + word.name().toLowerCase(Locale.ROOT), arguments);
  }

  /** Returns a rank with its article, such as "an ace" or "a 7". */
  static String rank(int rank) {
    return TEXTS.get("rank." + rank);
  }

  /** Returns "column", "row" or "fan". */
  static String column(Rules rules) {
    return of("column", rules.shape());
  }
}
