package dev.parlor.app.window;

import com.formdev.flatlaf.util.SystemInfo;
import dev.parlor.app.window.widgets.Announcer;
import java.awt.KeyEventDispatcher;
import java.awt.event.KeyEvent;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.swing.text.JTextComponent;

/**
 * Makes keys work by their place on the keyboard where the layout has no such letter or digit: a
 * Russian or Greek Ctrl+Z, or AZERTY's digits with no Shift. It rewrites each key event before
 * anything sees it, so menus and every game's view gain alike. Typing into a text field is left
 * alone.
 */
final class KeyPositions implements KeyEventDispatcher {
  /** The keys of a US keyboard by their X11 key codes, with a space where there is none. */
  private static final String X11_KEYS =
      "          1234567890    qwertyuiop    asdfghjkl     zxcvbnm";

  /** The JDK tells an X11 key code only in an event's text. */
  private static final Pattern RAW_CODE = Pattern.compile("rawCode=([0-9]{1,2})\\b");

  private final boolean x11 = !SystemInfo.isWindows && !SystemInfo.isMacOS;
  private char typed;
  private char typedAs;

  @Override
  public boolean dispatchKeyEvent(KeyEvent event) {
    if (event.getID() == KeyEvent.KEY_TYPED) {
      if (event.getKeyChar() == typed) {
        event.setKeyChar(typedAs);
      }
      return false;
    }
    char original = event.getKeyChar();
    rewrite(event, x11 ? x11Key(event) : keyByCode(event.getKeyCode()));
    if (event.getID() == KeyEvent.KEY_PRESSED) {
      typed = original;
      typedAs = event.getKeyChar();
      Announcer.interrupt();
    }
    return false;
  }

  private static char x11Key(KeyEvent event) {
    Matcher raw = RAW_CODE.matcher(event.paramString());
    int code = raw.find() ? Integer.parseInt(raw.group(1)) : 0;
    return code < X11_KEYS.length() ? X11_KEYS.charAt(code) : ' ';
  }

  /** Windows and macOS give a letter or a digit its Latin key code in any layout. */
  private static char keyByCode(int code) {
    boolean known =
        (code >= KeyEvent.VK_A && code <= KeyEvent.VK_Z)
            || (code >= KeyEvent.VK_0 && code <= KeyEvent.VK_9);
    return known ? Character.toLowerCase((char) code) : ' ';
  }

  /** Rewrites an event whose key has this place on a US keyboard. */
  static void rewrite(KeyEvent event, char place) {
    if (place == ' ' || event.isAltGraphDown()) {
      return;
    }
    char shown = event.getKeyChar();
    boolean latinCode = keyByCode(event.getKeyCode()) != ' ';
    boolean applies =
        Character.isDigit(place)
            ? !event.isShiftDown()
            : isForeignLetter(shown) || (!latinCode && isForeignKey(event));
    if (!applies) {
      return;
    }
    event.setKeyCode(Character.toUpperCase(place));
    if (!(event.getComponent() instanceof JTextComponent) && !Character.isISOControl(shown)) {
      event.setKeyChar(Character.isUpperCase(shown) ? Character.toUpperCase(place) : place);
    }
  }

  /** With Ctrl held, the character may be a control code, but the extended code is the letter's. */
  private static boolean isForeignKey(KeyEvent event) {
    int extended = event.getExtendedKeyCode();
    return event.getKeyCode() == KeyEvent.VK_UNDEFINED
        && (extended == KeyEvent.VK_UNDEFINED || isForeignLetter((char) extended));
  }

  private static boolean isForeignLetter(char shown) {
    return Character.isLetter(shown)
        && Character.UnicodeScript.of(shown) != Character.UnicodeScript.LATIN;
  }
}
