package dev.parlor.app.plugin;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToIntFunction;

/**
 * Finds games by what a player types. Case, accents, spaces and punctuation are ignored, so "idiots
 * delight" and "Free Cell" both find their game.
 */
public final class GameSearch {
  private static final int NO_MATCH = Integer.MAX_VALUE;
  private static final int MOST_NEAREST = 5;
  private static final int LONGEST_TEXT = 100;

  private GameSearch() {}

  /**
   * Returns the games whose name, id, other names or family match a text, the best match first. If
   * none does, it returns those that the text may be a misspelling of.
   */
  public static List<InstalledGame> find(List<InstalledGame> games, String typed) {
    List<String> words = words(typed);
    List<InstalledGame> found = ranked(games, game -> rank(game, words));
    String joined = String.join("", words);
    return found.isEmpty() ? ranked(games, game -> misspelling(game, joined)) : found;
  }

  /** Returns the few games that an unknown id was most likely meant to be. */
  public static List<InstalledGame> nearest(List<InstalledGame> games, String typed) {
    return words(typed).isEmpty()
        ? List.of()
        : find(games, typed).stream().limit(MOST_NEAREST).toList();
  }

  /** Returns the one of a game's other names that a text matches, if its own name does not. */
  public static Optional<String> matchedOtherName(InstalledGame game, String typed) {
    List<String> words = words(typed);
    return game.info().otherNames().stream()
        .filter(name -> rank(game.name(), words) == NO_MATCH && rank(name, words) != NO_MATCH)
        .map(SafeLabel::shortName)
        .findFirst();
  }

  private static List<InstalledGame> ranked(
      List<InstalledGame> games, ToIntFunction<InstalledGame> rank) {
    Map<Integer, List<InstalledGame>> byRank = new TreeMap<>();
    games.forEach(
        game -> byRank.computeIfAbsent(rank.applyAsInt(game), key -> new ArrayList<>()).add(game));
    byRank.remove(NO_MATCH);
    return byRank.values().stream().flatMap(List::stream).toList();
  }

  /** A lower rank is a better match. A name beats another name that matches as well. */
  private static int rank(InstalledGame game, List<String> words) {
    long best = 2L * Math.min(rank(game.name(), words), rank(game.id(), words));
    for (String name : game.info().otherNames()) {
      best = Math.min(best, 2L * rank(name, words) + 1);
    }
    return (int) Math.min(NO_MATCH, Math.min(best, 100L + rank(game.family(), words)));
  }

  private static int rank(String name, List<String> words) {
    List<String> parts = words(name);
    String whole = String.join("", parts);
    String typed = String.join("", words);
    if (whole.startsWith(typed)) {
      return whole.length() == typed.length() ? 0 : 1;
    }
    if (words.stream().allMatch(word -> parts.stream().anyMatch(part -> part.startsWith(word)))) {
      return 2;
    }
    return typed.length() > 1 && whole.contains(typed) ? 3 : NO_MATCH;
  }

  private static int misspelling(InstalledGame game, String typed) {
    List<String> names = new ArrayList<>(game.info().otherNames());
    names.add(game.id());
    names.add(game.name());
    int allowed = (typed.length() + 1) / 4;
    int best = NO_MATCH;
    for (String name : names) {
      String whole = String.join("", words(name));
      int edits = edits(typed, whole);
      int editsOfStart = edits(typed, whole.substring(0, Math.min(whole.length(), typed.length())));
      if (edits <= allowed) {
        best = Math.min(best, 2 * edits);
      } else if (editsOfStart <= allowed && typed.length() > 3) {
        best = Math.min(best, 2 * editsOfStart + 1);
      } else if (whole.length() > 3 && typed.contains(whole)) {
        best = Math.min(best, 2 * allowed + 2);
      }
    }
    return best;
  }

  /**
   * Counts the letters to add, drop, change or swap with a neighbour to turn one text into another.
   */
  private static int edits(String one, String other) {
    int[][] cost = new int[one.length() + 1][other.length() + 1];
    for (int i = 0; i <= one.length(); i++) {
      for (int j = 0; j <= other.length(); j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int change = one.charAt(i - 1) == other.charAt(j - 1) ? 0 : 1;
        cost[i][j] =
            Math.min(cost[i - 1][j - 1] + change, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && one.charAt(i - 1) == other.charAt(j - 2)
            && one.charAt(i - 2) == other.charAt(j - 1)) {
          cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
      }
    }
    return cost[one.length()][other.length()];
  }

  private static List<String> words(String text) {
    String start = text.substring(0, Math.min(text.length(), LONGEST_TEXT));
    List<String> words = new ArrayList<>();
    StringBuilder word = new StringBuilder();
    for (char c : (Normalizer.normalize(start, Normalizer.Form.NFD) + " ").toCharArray()) {
      if (Character.isLetterOrDigit(c)) {
        word.append(Character.toLowerCase(c));
      } else if ("'’`".indexOf(c) < 0
          && Character.getType(c) != Character.NON_SPACING_MARK
          && !word.isEmpty()) {
        words.add(word.toString());
        word.setLength(0);
      }
    }
    return words;
  }
}
