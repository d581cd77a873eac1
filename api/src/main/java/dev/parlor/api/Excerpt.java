package dev.parlor.api;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;

/**
 * The lines of a text that hold a deck or a board, without what people put around one: a title, a
 * greeting, comments, a code fence, the quote marks of a reply, and a last word. Immutable.
 *
 * <p>A {@link Format} says which lines are data. A line of another kind between two of those is
 * kept, so that the format can refuse it by name and nothing is dropped in silence.
 *
 * @since 1.1
 */
public final class Excerpt {
  /** The search gives up after this many other lines in a row, so a wrong file costs little. */
  private static final int MOST_OTHER_LINES = 1000;

  private static final String ROW_SEPARATORS = ",;\"\u001A\u200B";

  private final List<String> lines;
  private final List<Integer> numbers;

  private Excerpt(List<String> lines, List<Integer> numbers) {
    this.lines = List.copyOf(lines);
    this.numbers = List.copyOf(numbers);
  }

  /**
   * Finds the lines from the first that is data to the last, leaving out {@link #isFiller fillers}
   * that are not data. The excerpt is empty for a binary file, and if the first 1,000 lines hold no
   * data.
   *
   * @param isData gets each line that is not blank, {@link #unquoted}
   * @throws InputException if a line is longer than {@link Source#lines} allows
   */
  public static Excerpt of(Source source, Predicate<String> isData) {
    List<String> lines = new ArrayList<>();
    List<Integer> numbers = new ArrayList<>();
    int kept = 0;
    int lastData = 0;
    Iterator<String> rest = source.isBinary() ? List.<String>of().iterator() : source.lines();
    for (int number = 1; number - lastData <= MOST_OTHER_LINES && rest.hasNext(); number++) {
      String line = unquoted(rest.next());
      boolean data = !line.isEmpty() && isData.test(line);
      if (data || (kept > 0 && !isFiller(line))) {
        lines.add(line);
        numbers.add(number);
      }
      if (data) {
        kept = lines.size();
        lastData = number;
      }
    }
    return new Excerpt(lines.subList(0, kept), numbers.subList(0, kept));
  }

  /**
   * Returns a line without white space at its ends, the {@code >} marks of a reply, and backticks
   * around it. A code fence on a line of its own stays as it is.
   */
  public static String unquoted(String line) {
    int start = 0;
    while (start < line.length()
        && (line.charAt(start) == '>' || Character.isWhitespace(line.charAt(start)))) {
      start++;
    }
    String bare = line.substring(start).strip();
    int end = bare.length();
    while (end > 0 && bare.charAt(end - 1) == '`') {
      end--;
    }
    int open = 0;
    while (open < end && bare.charAt(open) == '`') {
      open++;
    }
    return open > 0 && end < bare.length() ? bare.substring(open, end).strip() : bare;
  }

  /**
   * Returns whether a line is blank, a spreadsheet's empty row, a code fence, or a comment that
   * starts with {@code #} or {@code //}.
   */
  public static boolean isFiller(String line) {
    int start = 0;
    while (start < line.length()
        && (Character.isWhitespace(line.charAt(start))
            || ROW_SEPARATORS.indexOf(line.charAt(start)) >= 0)) {
      start++;
    }
    return start == line.length()
        || line.startsWith("#", start)
        || line.startsWith("//", start)
        || line.startsWith("```", start)
        || line.startsWith("~~~", start);
  }

  /** Returns whether no line is data. */
  public boolean isEmpty() {
    return lines.isEmpty();
  }

  /** Returns the lines, each {@link #unquoted}. */
  public List<String> lines() {
    return lines;
  }

  /** Returns where one of the {@link #lines} stands in the source, counted from 1. */
  public int lineNumber(int index) {
    return numbers.get(index);
  }

  /** Returns the lines, with a line end between them. */
  public String text() {
    return String.join("\n", lines);
  }
}
