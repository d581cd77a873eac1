package dev.parlor.app.store;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;

/** Decodes Parlor's own text files, also after an editor has saved them in another encoding. */
public final class StoredText {
  private StoredText() {}

  /** Returns whether content starts like UTF-16, with or without a byte order mark. */
  public static boolean isUtf16(byte[] content) {
    return !charset(content).equals(UTF_8);
  }

  /**
   * Returns the lines of UTF-8, UTF-16 or Windows' "ANSI" text. Each line that is not valid UTF-8
   * is taken for ANSI by itself, as Parlor may have added lines to a file that an editor saved.
   */
  public static List<String> lines(byte[] content) {
    Charset charset = charset(content);
    if (!charset.equals(UTF_8)) {
      return new String(content, charset).lines().map(StoredText::withoutMarks).toList();
    }
    List<String> lines = new ArrayList<>();
    int start = 0;
    for (int end = 0; end <= content.length; end++) {
      if (end == content.length || content[end] == '\n' || content[end] == '\r') {
        if (end > start) {
          lines.add(withoutMarks(decode(content, start, end - start)));
        }
        start = end + 1;
      }
    }
    return lines;
  }

  private static String decode(byte[] content, int start, int length) {
    String line = new String(content, start, length, UTF_8);
    boolean valid =
        line.indexOf('\uFFFD') < 0
            || ByteBuffer.wrap(line.getBytes(UTF_8))
                .equals(ByteBuffer.wrap(content, start, length));
    return valid ? line : new String(content, start, length, ansi());
  }

  /** Returns this system's code page, or the Western one if the system has none. */
  private static Charset ansi() {
    String own = System.getProperty("native.encoding", "");
    boolean windows = File.separatorChar == '\\' && !own.isEmpty() && Charset.isSupported(own);
    return Charset.forName(windows && !own.equals("UTF-8") ? own : "windows-1252");
  }

  /** Drops byte order marks, and the zeros that a crash can leave. */
  private static String withoutMarks(String line) {
    return line.replace("\uFEFF", "").replace("\0", "");
  }

  private static Charset charset(byte[] content) {
    if (content.length < 2) {
      return UTF_8;
    }
    boolean four = content.length >= 4;
    if ((content[0] == -1 && content[1] == -2)
        || (four && content[0] != 0 && content[1] == 0 && content[2] != 0 && content[3] == 0)) {
      return UTF_16LE;
    }
    if ((content[0] == -2 && content[1] == -1)
        || (four && content[0] == 0 && content[1] != 0 && content[2] == 0 && content[3] != 0)) {
      return UTF_16BE;
    }
    return UTF_8;
  }
}
