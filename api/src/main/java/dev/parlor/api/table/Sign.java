package dev.parlor.api.table;

import dev.parlor.api.Fact;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A panel of labelled figures that lies on the table, such as a pay table or a score sheet. It is
 * placed like a {@link Pile}. Its title, its headings and each line take a fifth of a row.
 * Immutable.
 *
 * @since 1.0
 */
public final class Sign {
  private final Frame frame;
  private final List<List<String>> rows;
  private final int lit;

  private record Frame(String title, double x, double y, double width, List<String> headings) {}

  private Sign(Frame frame, List<List<String>> rows, int lit) {
    this.frame = frame;
    this.rows = rows;
    this.lit = lit;
  }

  /** Returns a sign with no lines, at a column and row, and so many columns wide. */
  public static Sign of(String title, double x, double y, double width) {
    return new Sign(new Frame(title, x, y, width, List.of()), List.of(), -1);
  }

  /** Returns a copy with one more line: a label on the left, and a value on the right. */
  public Sign withLine(String label, Object value) {
    return withRow(label, value);
  }

  /**
   * Returns a copy with one more line, of any number of columns. The first column is set to the
   * left, and the others to the right.
   *
   * @since 1.1
   */
  public Sign withRow(Object... cells) {
    List<List<String>> more = new ArrayList<>(rows);
    more.add(Arrays.stream(cells).map(String::valueOf).toList());
    return new Sign(frame, List.copyOf(more), lit);
  }

  /**
   * Returns a copy with a heading for each column, above the lines.
   *
   * @since 1.1
   */
  public Sign withHeadings(String... headings) {
    return new Sign(new Frame(title(), x(), y(), width(), List.of(headings)), rows, lit);
  }

  /** Returns a copy with one line highlighted, counted from 0, or with none for -1. */
  public Sign withLit(int line) {
    return new Sign(frame, rows, line);
  }

  /** Returns the title. */
  public String title() {
    return frame.title();
  }

  /** Returns the column. */
  public double x() {
    return frame.x();
  }

  /** Returns the row. */
  public double y() {
    return frame.y();
  }

  /** Returns the width in columns. */
  public double width() {
    return frame.width();
  }

  /** Returns the lines, from the top. The columns after the first are joined into the value. */
  public List<Fact> lines() {
    return rows().stream()
        .map(row -> Fact.of(row.get(0), String.join("  ", row.subList(1, row.size()))))
        .toList();
  }

  /**
   * Returns the cells of each line, from the top. A short line is filled up with empty cells.
   *
   * @since 1.1
   */
  public List<List<String>> rows() {
    int columns = columns();
    return rows.stream().map(row -> padded(row, columns)).toList();
  }

  /**
   * Returns a heading for each column, or an empty list.
   *
   * @since 1.1
   */
  public List<String> headings() {
    return frame.headings().isEmpty() ? List.of() : padded(frame.headings(), columns());
  }

  private int columns() {
    return rows.stream()
        .mapToInt(List::size)
        .reduce(Math.max(1, frame.headings().size()), Math::max);
  }

  private static List<String> padded(List<String> cells, int columns) {
    return IntStream.range(0, columns).mapToObj(i -> i < cells.size() ? cells.get(i) : "").toList();
  }

  /** Returns the highlighted line, or -1. */
  public int lit() {
    return lit;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Sign that
        && frame.equals(that.frame)
        && rows.equals(that.rows)
        && lit == that.lit;
  }

  @Override
  public int hashCode() {
    return Objects.hash(frame, rows, lit);
  }

  @Override
  public String toString() {
    return title() + lines();
  }
}
