package dev.parlor.app.terminal.fullscreen;

import dev.parlor.api.grid.KeyPress;
import dev.parlor.api.grid.KeyPress.Code;
import dev.parlor.api.grid.MouseInput;
import dev.parlor.api.grid.MouseInput.Gesture;
import dev.parlor.api.grid.MouseInput.MouseButton;
import dev.parlor.app.terminal.fullscreen.TerminalInput.BackgroundReport;
import dev.parlor.app.terminal.fullscreen.TerminalInput.MouseReport;
import dev.parlor.app.terminal.fullscreen.TerminalInput.PlainKey;
import dev.parlor.app.terminal.fullscreen.TerminalInput.ShortcutKey;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jline.utils.NonBlockingReader;

/**
 * Turns a terminal's characters into keys and mouse reports. It takes the sequences of xterm, rxvt
 * and the Linux console all at once, as {@code TERM} is often wrong, and skips any that it does not
 * know.
 */
final class InputDecoder {
  private static final int ESCAPE = 0x1B;

  /** An Escape with nothing after it for so long is the key, and not the start of a sequence. */
  private static final long ESCAPE_MILLIS = 60;

  /** The rest of a sequence that has begun may be late on a slow link. */
  private static final long SEQUENCE_MILLIS = 1000;

  private static final int LONGEST_SEQUENCE = 64;
  private static final Pattern MOUSE = Pattern.compile("<(\\d{1,3});(\\d{1,4});(\\d{1,4})");
  private static final Pattern COLOUR =
      Pattern.compile("11;rgba?:(\\p{XDigit}{2})\\w*/(\\p{XDigit}{2})\\w*/(\\p{XDigit}{2}).*");

  /** By the last letter of a sequence, or by its number if it ends in a tilde. */
  private static final Map<String, Code> KEYS =
      Map.ofEntries(
          Map.entry("A", Code.UP),
          Map.entry("B", Code.DOWN),
          Map.entry("C", Code.RIGHT),
          Map.entry("D", Code.LEFT),
          Map.entry("H", Code.HOME),
          Map.entry("F", Code.END),
          Map.entry("M", Code.ENTER),
          Map.entry("1", Code.HOME),
          Map.entry("7", Code.HOME),
          Map.entry("4", Code.END),
          Map.entry("8", Code.END),
          Map.entry("3", Code.DELETE),
          Map.entry("5", Code.PAGE_UP),
          Map.entry("6", Code.PAGE_DOWN));

  private static final List<List<String>> FUNCTION_KEYS =
      List.of(
          List.of("P", "Q", "R", "S"),
          List.of("11", "12", "13", "14", "15", "17", "18", "19", "20", "21", "23", "24"));

  private final NonBlockingReader reader;
  private boolean afterReturn;

  InputDecoder(NonBlockingReader reader) {
    this.reader = reader;
  }

  /** Waits for the next input, and returns nothing once the terminal has gone. */
  Optional<TerminalInput> next() throws IOException {
    for (int c = reader.read(); c != NonBlockingReader.EOF; c = reader.read()) {
      boolean secondHalfOfEnter = afterReturn && c == '\n';
      afterReturn = c == '\r';
      if (c >= 0 && !secondHalfOfEnter) {
        Optional<TerminalInput> input = c == ESCAPE ? sequence() : Optional.of(single((char) c));
        if (input.isPresent()) {
          return input;
        }
      }
    }
    return Optional.empty();
  }

  private static TerminalInput single(char c) {
    return switch (c) {
      case '\r', '\n' -> new PlainKey(KeyPress.of(Code.ENTER));
      case '\t' -> new PlainKey(KeyPress.of(Code.TAB));
      case '\b', 0x7F -> new PlainKey(KeyPress.of(Code.BACKSPACE));
      default ->
          c < ' ' ? new ShortcutKey("Ctrl+" + (char) ('@' + c)) : new PlainKey(KeyPress.of(c));
    };
  }

  private Optional<TerminalInput> sequence() throws IOException {
    int kind = reader.peek(ESCAPE_MILLIS);
    // Any other key after an Escape was typed quickly, or with Alt, and is read by itself.
    if (kind != '[' && kind != 'O' && kind != ']') {
      return Optional.of(new PlainKey(KeyPress.of(Code.ESCAPE)));
    }
    reader.read();
    if (kind == ']') {
      return backgroundColour();
    }
    StringBuilder parameters = new StringBuilder();
    int last = reader.read(SEQUENCE_MILLIS);
    while (last >= '0' && last < '@' && parameters.length() < LONGEST_SEQUENCE) {
      parameters.append((char) last);
      last = reader.read(SEQUENCE_MILLIS);
    }
    Matcher mouse = MOUSE.matcher(parameters);
    if (mouse.matches()) {
      int[] values = IntStream.of(1, 2, 3).map(i -> Integer.parseInt(mouse.group(i))).toArray();
      return mouse(values[0], values[1], values[2], last == 'm');
    }
    if (kind == '[' && parameters.isEmpty() && last == 'M') {
      int code = oldMouseValue();
      return mouse(code, oldMouseValue(), oldMouseValue(), (code & 0x43) == 3);
    }
    if (kind == '[' && last == '[') {
      // The Linux console sends A to E here for F1 to F5.
      return Optional.of(new ShortcutKey("F" + (reader.read(SEQUENCE_MILLIS) - '@')));
    }
    return last < 0 ? Optional.empty() : key(parameters.toString().split(";", -1), (char) last);
  }

  private int oldMouseValue() throws IOException {
    return reader.read(SEQUENCE_MILLIS) - ' ';
  }

  private static Optional<TerminalInput> key(String[] parameters, char last) {
    if (last == 'Z') {
      return Optional.of(new PlainKey(KeyPress.of(Code.TAB).withShift()));
    }
    String name = last == '~' ? parameters[0] : String.valueOf(last);
    boolean shift =
        (parameters.length > 1 || last != '~') && parameters[parameters.length - 1].equals("2");
    for (List<String> names : FUNCTION_KEYS) {
      if (names.contains(name)) {
        return Optional.of(new ShortcutKey((shift ? "Shift+F" : "F") + (names.indexOf(name) + 1)));
      }
    }
    return Optional.ofNullable(KEYS.get(name))
        .map(code -> new PlainKey(shift ? KeyPress.of(code).withShift() : KeyPress.of(code)));
  }

  /** The low two bits of the code give the button, 32 marks a motion, and 64 the wheel. */
  private static Optional<TerminalInput> mouse(int code, int column, int row, boolean released) {
    int low = code & 3;
    boolean wheel = (code & 64) != 0;
    boolean moved = (code & 32) != 0;
    if (code < 0 || code >= 128 || (wheel && low > 1) || (moved && low == 3)) {
      return Optional.empty();
    }
    Gesture gesture = released ? Gesture.RELEASE : moved ? Gesture.DRAG : Gesture.PRESS;
    MouseButton button =
        low == 1 ? MouseButton.MIDDLE : low == 2 ? MouseButton.RIGHT : MouseButton.LEFT;
    if (wheel) {
      gesture = low == 0 ? Gesture.WHEEL_UP : Gesture.WHEEL_DOWN;
      button = MouseButton.MIDDLE;
    }
    return Optional.of(new MouseReport(MouseInput.of(gesture, button, column - 1, row - 1)));
  }

  private Optional<TerminalInput> backgroundColour() throws IOException {
    StringBuilder text = new StringBuilder();
    int c = reader.read(SEQUENCE_MILLIS);
    while (c >= ' ' && text.length() < LONGEST_SEQUENCE) {
      text.append((char) c);
      c = reader.read(SEQUENCE_MILLIS);
    }
    if (c == ESCAPE) {
      reader.read(SEQUENCE_MILLIS);
    }
    Matcher colour = COLOUR.matcher(text);
    if (!colour.matches()) {
      return Optional.empty();
    }
    int sum = IntStream.of(1, 2, 2, 3).map(i -> Integer.parseInt(colour.group(i), 16)).sum();
    return Optional.of(new BackgroundReport(sum / 4 >= 128));
  }
}
