package dev.parlor.klondike.solver;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/**
 * Klondike by the rule book, sharing nothing with the solver. A pile is a string with a character
 * for each card id, bottom first, and {@link #DOWN} is added to a face-down card in a column.
 */
record PlainGame(List<String> piles, int draw, int redeals) {
  static final int FIRST_FOUNDATION = 7;
  static final int WASTE = 11;
  static final int STOCK = 12;
  static final int DOWN = 64;
  static final Step DRAW = new Step(STOCK, 0, WASTE);

  private static final List<String> NAMES =
      List.of("t1", "t2", "t3", "t4", "t5", "t6", "t7", "f1", "f2", "f3", "f4", "w");
  private static final String RANKS = "A23456789TJQK";
  private static final String SUITS = "CDHS";

  /** A move of some cards from one pile to another. */
  record Step(int from, int count, int to) {
    static Step parse(String move) {
      if (move.equals("s")) {
        return DRAW;
      }
      String[] parts = move.split("[:>]");
      int count = parts.length == 3 ? Integer.parseInt(parts[1]) : 1;
      return new Step(NAMES.indexOf(parts[0]), count, NAMES.indexOf(parts[parts.length - 1]));
    }

    boolean goesUp() {
      return isFoundation(to);
    }

    boolean comesBack() {
      return isFoundation(from);
    }
  }

  /**
   * Reads {@code columns / foundation tops / waste / stock}, each pile bottom first. Bars separate
   * the columns, and a face-down card is in lower case.
   */
  static PlainGame parse(String text, int draw, int redeals) {
    String[] parts = text.split("/", -1);
    String[] piles = new String[STOCK + 1];
    Arrays.fill(piles, "");
    String[] columns = parts[0].split("\\|", -1);
    for (int column = 0; column < columns.length; column++) {
      piles[column] = pileOf(columns[column]);
    }
    String tops = pileOf(parts[1]);
    for (int i = 0; i < tops.length(); i++) {
      piles[FIRST_FOUNDATION + i] = suitUpTo(tops.charAt(i));
    }
    piles[WASTE] = pileOf(parts[2]);
    piles[STOCK] = pileOf(parts[3]);
    return new PlainGame(List.of(piles), draw, redeals);
  }

  static PlainGame deal(int[] deck, int draw, int redeals) {
    String[] piles = new String[STOCK + 1];
    Arrays.fill(piles, "");
    int next = 0;
    for (int row = 0; row < FIRST_FOUNDATION; row++) {
      for (int column = row; column < FIRST_FOUNDATION; column++) {
        piles[column] += (char) (deck[next++] + (column == row ? 0 : DOWN));
      }
    }
    while (next < deck.length) {
      piles[STOCK] = (char) deck[next++] + piles[STOCK];
    }
    return new PlainGame(List.of(piles), draw, redeals);
  }

  static String suitUpTo(int top) {
    StringBuilder pile = new StringBuilder();
    for (int card = top - top % 13; card <= top; card++) {
      pile.append((char) card);
    }
    return pile.toString();
  }

  static boolean isRed(int card) {
    return card / 13 == 1 || card / 13 == 2;
  }

  Position position() {
    int[][] columns = new int[FIRST_FOUNDATION][];
    int[] faceDown = new int[FIRST_FOUNDATION];
    for (int column = 0; column < FIRST_FOUNDATION; column++) {
      columns[column] = cards(column);
      faceDown[column] = (int) piles.get(column).chars().filter(card -> card >= DOWN).count();
    }
    int[] tops = {top(7), top(8), top(9), top(10)};
    return new Position(columns, faceDown, tops, cards(STOCK), cards(WASTE), draw, redeals);
  }

  /** The top card of a pile, or -1. */
  int top(int pile) {
    String cards = piles.get(pile);
    return cards.isEmpty() ? -1 : cards.charAt(cards.length() - 1);
  }

  boolean isWon() {
    return top(7) % 13 == 12 && top(8) % 13 == 12 && top(9) % 13 == 12 && top(10) % 13 == 12;
  }

  /** Every legal move but from foundation to foundation, those to a foundation first. */
  List<Step> steps() {
    List<Step> steps = new ArrayList<>();
    for (int from = 0; from <= WASTE; from++) {
      String pile = piles.get(from);
      int most = Math.min(pile.length(), from < FIRST_FOUNDATION ? 13 : 1);
      for (int count = 1; count <= most && pile.charAt(pile.length() - count) < DOWN; count++) {
        int card = pile.charAt(pile.length() - count);
        for (int to = 0; to < FIRST_FOUNDATION; to++) {
          if (to != from && builds(card, top(to))) {
            steps.add(new Step(from, count, to));
          }
        }
        for (int to = FIRST_FOUNDATION; to < WASTE && count == 1 && !isFoundation(from); to++) {
          if (top(to) == (card % 13 == 0 ? -1 : card - 1)) {
            steps.add(0, new Step(from, 1, to));
          }
        }
      }
    }
    if (top(STOCK) >= 0 || (top(WASTE) >= 0 && redeals > 0)) {
      steps.add(DRAW);
    }
    return steps;
  }

  PlainGame after(Step step) {
    String[] next = piles.toArray(new String[0]);
    if (step.from() == STOCK && next[STOCK].isEmpty()) {
      next[STOCK] = reversed(next[WASTE]);
      next[WASTE] = "";
      return new PlainGame(
          List.of(next), draw, redeals == Position.UNLIMITED ? redeals : redeals - 1);
    }
    String from = next[step.from()];
    int left = Math.max(0, from.length() - (step.from() == STOCK ? draw : step.count()));
    next[step.to()] += step.from() == STOCK ? reversed(from.substring(left)) : from.substring(left);
    next[step.from()] =
        left == 0 ? "" : from.substring(0, left - 1) + (char) (from.charAt(left - 1) % DOWN);
    return new PlainGame(List.of(next), draw, redeals);
  }

  int[] cards(int pile) {
    return piles.get(pile).chars().map(card -> card % DOWN).toArray();
  }

  @Override
  public String toString() {
    String columns =
        piles.subList(0, FIRST_FOUNDATION).stream()
            .map(PlainGame::textOf)
            .collect(Collectors.joining(" | "));
    StringBuilder tops = new StringBuilder();
    for (int pile = FIRST_FOUNDATION; pile < WASTE; pile++) {
      tops.append(top(pile) < 0 ? "" : String.valueOf((char) top(pile)));
    }
    return String.join(
            " / ",
            columns,
            textOf(tops.toString()),
            textOf(piles.get(WASTE)),
            textOf(piles.get(STOCK)))
        + " (draw %d, redeals %d)".formatted(draw, redeals);
  }

  private static boolean builds(int card, int parent) {
    return parent < 0
        ? card % 13 == 12
        : parent % 13 == card % 13 + 1 && isRed(parent) != isRed(card);
  }

  private static boolean isFoundation(int pile) {
    return pile >= FIRST_FOUNDATION && pile < WASTE;
  }

  private static String reversed(String pile) {
    return new StringBuilder(pile).reverse().toString();
  }

  private static String pileOf(String text) {
    StringBuilder pile = new StringBuilder();
    String names = text.replace(" ", "");
    for (int i = 0; i < names.length(); i += 2) {
      int rank = RANKS.indexOf(Character.toUpperCase(names.charAt(i)));
      int suit = SUITS.indexOf(Character.toUpperCase(names.charAt(i + 1)));
      pile.append(
          (char) (suit * 13 + rank + (Character.isLowerCase(names.charAt(i + 1)) ? DOWN : 0)));
    }
    return pile.toString();
  }

  private static String textOf(String pile) {
    List<String> names = new ArrayList<>();
    for (int card : pile.chars().toArray()) {
      String name = "" + RANKS.charAt(card % DOWN % 13) + SUITS.charAt(card % DOWN / 13);
      names.add(card >= DOWN ? name.toLowerCase(Locale.ROOT) : name);
    }
    return String.join(" ", names);
  }
}
