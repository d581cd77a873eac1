package dev.parlor.api.table;

import dev.parlor.api.Fact;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A panel of labelled figures that lies on the table, such as a pay table or a score sheet. It is
 * placed like a {@link Pile}. Its title and each line take a fifth of a row. Immutable.
 *
 * @since 1.0
 */
public final class Sign {
  private final Frame frame;
  private final List<Fact> lines;
  private final int lit;

  private record Frame(String title, double x, double y, double width) {}

  private Sign(Frame frame, List<Fact> lines, int lit) {
    this.frame = frame;
    this.lines = lines;
    this.lit = lit;
  }

  /** Returns a sign with no lines, at a column and row, and so many columns wide. */
  public static Sign of(String title, double x, double y, double width) {
    return new Sign(new Frame(title, x, y, width), List.of(), -1);
  }

  /** Returns a copy with one more line: a label on the left, and a value on the right. */
  public Sign withLine(String label, Object value) {
    List<Fact> more = new ArrayList<>(lines);
    more.add(Fact.of(label, String.valueOf(value)));
    return new Sign(frame, List.copyOf(more), lit);
  }

  /** Returns a copy with one line highlighted, counted from 0, or with none for -1. */
  public Sign withLit(int line) {
    return new Sign(frame, lines, line);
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

  /** Returns the lines, from the top. */
  public List<Fact> lines() {
    return lines;
  }

  /** Returns the highlighted line, or -1. */
  public int lit() {
    return lit;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Sign that
        && frame.equals(that.frame)
        && lines.equals(that.lines)
        && lit == that.lit;
  }

  @Override
  public int hashCode() {
    return Objects.hash(frame, lines, lit);
  }

  @Override
  public String toString() {
    return title() + lines;
  }
}
