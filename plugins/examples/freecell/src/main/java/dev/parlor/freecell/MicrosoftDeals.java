package dev.parlor.freecell;

import dev.parlor.api.InputException;
import dev.parlor.api.cards.Decks;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The numbered deals of Microsoft's FreeCell, typed as {@code ms:617}. */
final class MicrosoftDeals {
  private MicrosoftDeals() {}

  /** Returns the deal's text, or nothing if the text is not meant as a deal number. */
  static Optional<String> read(String typed) {
    String text = typed.strip().toLowerCase(Locale.ROOT);
    if (!text.startsWith("ms")) {
      return Optional.empty();
    }
    String digits = text.substring(2).replaceAll("[\\s:#,_]", "");
    long number = digits.matches("[0-9]{1,10}") ? Long.parseLong(digits) : 0;
    if (number < 1 || number > Integer.MAX_VALUE) {
      throw new InputException(FreeCell.TEXTS.get("number.bad", InputException.quote(typed)));
    }
    return Optional.of(Decks.format(deal((int) number)));
  }

  /** Draws from a deck in order of rank, with the C library's generator of the time. */
  private static int[] deal(int number) {
    int[] left = new int[52];
    Arrays.setAll(left, i -> i % 4 * 13 + i / 4);
    int[] dealt = new int[52];
    int state = number;
    for (int count = 52; count > 0; count--) {
      state = (214013 * state + 2531011) & Integer.MAX_VALUE;
      int pick = (state >> 16) % count;
      dealt[52 - count] = left[pick];
      left[pick] = left[count - 1];
    }
    return dealt;
  }
}
