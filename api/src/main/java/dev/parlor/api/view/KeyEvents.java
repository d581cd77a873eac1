package dev.parlor.api.view;

import dev.parlor.api.KeyLayouts;
import java.awt.event.KeyEvent;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads the window's key presses in the same way on any keyboard layout.
 *
 * @since 1.1
 */
public final class KeyEvents {
  /** X11 tells a key's place only by its raw code, which AWT gives out only in this text. */
  private static final Pattern RAW_CODE = Pattern.compile("rawCode=([0-9]{1,9})");

  /** The raw code of the key 1 on X11. The keys 2 to 9 and 0 follow it. */
  private static final int X11_ONE = 10;

  private KeyEvents() {}

  /**
   * Returns the character that a shortcut should test for, from a {@code KEY_PRESSED} event: a
   * {@linkplain KeyLayouts#latin Latin letter in lower case}, the digit of a key in an AZERTY
   * keyboard's top row, or else what the key types.
   */
  public static char shortcut(KeyEvent pressed) {
    char typed = pressed.getKeyChar();
    int digit = KeyLayouts.digit(typed);
    if (digit >= 0 && !pressed.isShiftDown() && (typed >= 0x80 || isKeyOf(digit, pressed))) {
      return (char) ('0' + digit);
    }
    return KeyLayouts.latin(typed);
  }

  private static boolean isKeyOf(int digit, KeyEvent pressed) {
    Matcher raw = RAW_CODE.matcher(pressed.paramString());
    return pressed.getKeyCode() == KeyEvent.VK_0 + digit
        || pressed.getKeyCode() == KeyEvent.VK_AMPERSAND
        || (raw.find() && Integer.parseInt(raw.group(1)) == X11_ONE + (digit + 9) % 10);
  }
}
