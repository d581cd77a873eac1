package dev.parlor.api;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.NoSuchElementException;

/** Decodes the lines of a {@link Source} one at a time, so that a large file is never copied. */
final class TextLines implements Iterator<String> {
  /** Four times the deal of the largest board, which is a million cells on one line. */
  private static final int LONGEST_LINE = 4_000_000;

  private final Reader reader;
  private final Progress progress;
  private final char[] buffer = new char[4096];
  private int at;
  private int filled;
  private int number;
  private boolean afterReturn;

  TextLines(Reader reader, Progress progress) {
    this.reader = reader;
    this.progress = progress;
  }

  @Override
  public boolean hasNext() {
    if (afterReturn && fill() && buffer[at] == '\n') {
      at++;
    }
    afterReturn = false;
    return fill();
  }

  private boolean fill() {
    if (at == filled) {
      progress.checkCancelled();
      try {
        filled = Math.max(0, reader.read(buffer));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      at = 0;
    }
    return at < filled;
  }

  @Override
  public String next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    number++;
    StringBuilder line = new StringBuilder();
    while (fill()) {
      char c = buffer[at++];
      if (c == '\n' || c == '\r') {
        afterReturn = c == '\r';
        break;
      }
      if (line.length() == LONGEST_LINE) {
        throw new InputException(Texts.API.get("line.long", number, LONGEST_LINE));
      }
      if (c != '\uFEFF') {
        line.append(c == '\u00A0' ? ' ' : c);
      }
    }
    return line.toString();
  }
}
