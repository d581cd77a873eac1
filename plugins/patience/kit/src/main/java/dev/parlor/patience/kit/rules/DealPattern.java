package dev.parlor.patience.kit.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringTokenizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Where each card of a deal goes. Immutable. What the pattern leaves is the stock.
 *
 * <table>
 *   <caption>The words of a pattern, which are separated by spaces</caption>
 *   <tr><td>{@code r1}<td>a card to that pile
 *   <tr><td>{@code t1..8}, {@code t8..1}<td>a card to each, from the left or from the right
 *   <tr><td>{@code -t1..8}<td>the same, face down
 *   <tr><td>{@code t1..8*6}, {@code (-t1..4 t5..7)*3}<td>so many rounds
 *   <tr><td>{@code stairs}<td>one card in the first column, two in the second and so on, with only
 *       the top cards face up
 *   <tr><td>{@code stairs-from-right}<td>the same, with each round dealt from the right
 * </table>
 *
 * @since 1.1
 */
public final class DealPattern {
  private static final Pattern ROUNDS = Pattern.compile("\\(([^()]*)\\)\\*(\\d{1,3})");
  private static final Pattern WORD =
      Pattern.compile("(-?)([a-z])(?:(\\d{1,3})(?:\\.\\.(\\d{1,3}))?)?(?:\\*(\\d{1,3}))?");

  private final List<String> piles = new ArrayList<>();
  private final List<Boolean> faceDown = new ArrayList<>();

  DealPattern(String text, int columns, boolean allFaceUp) {
    String plain =
        ROUNDS
            .matcher(text)
            .replaceAll(
                group ->
                    Matcher.quoteReplacement(group.group(1) + " ")
                        .repeat(Integer.parseInt(group.group(2))));
    StringTokenizer words = new StringTokenizer(plain);
    while (words.hasMoreTokens()) {
      add(words.nextToken(), columns);
    }
    if (allFaceUp) {
      Collections.fill(faceDown, false);
    }
  }

  private void add(String word, int columns) {
    if (word.equals("stairs") || word.equals("stairs-from-right")) {
      boolean fromLeft = word.equals("stairs");
      for (int round = 1; round <= columns; round++) {
        int leftmost = round % columns + 1;
        addRound("t", fromLeft ? leftmost : columns, fromLeft ? columns : leftmost, leftmost > 1);
      }
      return;
    }
    Matcher parts = WORD.matcher(word);
    if (!parts.matches()) {
      throw new IllegalArgumentException(
          "A deal's pattern has words like t1..8*6, -r1 or stairs, not " + word);
    }
    int first = number(parts.group(3), 0);
    for (int round = number(parts.group(5), 1); round > 0; round--) {
      addRound(parts.group(2), first, number(parts.group(4), first), !parts.group(1).isEmpty());
    }
  }

  private static int number(@Nullable String digits, int otherwise) {
    return digits == null ? otherwise : Integer.parseInt(digits);
  }

  private void addRound(String family, int first, int last, boolean down) {
    int step = last < first ? -1 : 1;
    for (int number = first; number != last + step; number += step) {
      piles.add(number == 0 ? family : family + number);
      faceDown.add(down);
    }
  }

  /** Returns the number of cards that are dealt. */
  public int size() {
    return piles.size();
  }

  /** Returns the name of the pile that gets a card, counted from 0 in the order of dealing. */
  public String pile(int index) {
    return piles.get(index);
  }

  /** Returns whether a card is dealt face down. */
  public boolean isFaceDown(int index) {
    return faceDown.get(index);
  }

  /** Returns the number of cards that a pile is dealt. */
  public int cardsFor(String pile) {
    return Collections.frequency(piles, pile);
  }

  /** Returns whether any card is dealt face down. */
  public boolean hidesCards() {
    return faceDown.contains(true);
  }
}
