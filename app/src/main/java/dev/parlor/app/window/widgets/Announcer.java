package dev.parlor.app.window.widgets;

import java.awt.Component;
import java.awt.KeyboardFocusManager;
import java.util.ArrayDeque;
import java.util.Deque;
import javax.accessibility.Accessible;
import javax.accessibility.AccessibleContext;
import javax.swing.JComponent;
import javax.swing.Timer;

/**
 * Speaks to screen readers. Swing has no live regions, and a changed description is spoken only for
 * the focused object, and never on macOS. So a sentence becomes the focused object for a moment:
 *
 * <ul>
 *   <li>The ATK wrapper (Orca) and the Java Access Bridge (NVDA, JAWS) pass on a new active
 *       descendant of the focus owner, which costs the keyboard focus nothing.
 *   <li>The bridge of macOS passes on only a real change of focus: see {@link FocusAnnouncement}.
 * </ul>
 *
 * <p>A new focus interrupts speech, so a sentence waits until the last has had time to be said. A
 * key ends the wait, as it also silences the screen reader. Use it on the event thread.
 */
public final class Announcer {
  private static final int MILLIS_A_CHARACTER = 45;
  private static final int MOST_WAITING = 6;
  private static final int KEPT = 16;

  /** It is beyond the children of any real component. */
  private static final int FIRST_INDEX = 10_000_000;

  private static final Deque<String> WAITING = new ArrayDeque<>();
  private static final Timer SPEAKING = new Timer(0, event -> speakWaiting());

  private static int spoken;

  static {
    SPEAKING.setRepeats(false);
  }

  private Announcer() {}

  /** Announces a sentence, whichever component has the focus. */
  public static void announce(String sentence) {
    if (sentence.isEmpty()) {
      return;
    }
    WAITING.add(
        Character.isLetterOrDigit(sentence.codePointBefore(sentence.length()))
            ? sentence + "."
            : sentence);
    if (WAITING.size() > MOST_WAITING) {
      WAITING.remove();
    }
    if (!SPEAKING.isRunning()) {
      speakWaiting();
    }
  }

  /** Drops what has not been said yet, as the player has pressed a key and moved on. */
  public static void interrupt() {
    WAITING.clear();
    SPEAKING.stop();
  }

  private static void speakWaiting() {
    Component owner = KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner();
    String words = String.join(" ", WAITING);
    WAITING.clear();
    if (words.isEmpty() || !(owner instanceof JComponent focused)) {
      return;
    }
    if (FocusAnnouncement.isNeeded()) {
      FocusAnnouncement.speak(focused, words);
    } else if (focused instanceof Accessible parent) {
      int place = spoken++ % KEPT;
      SpokenSentence sentence = new SpokenSentence(parent, FIRST_INDEX + place, words);
      // A bridge holds it only weakly, and a screen reader asks for its words some time later.
      focused.putClientProperty("parlor.spoken." + place, sentence);
      parent
          .getAccessibleContext()
          .firePropertyChange(
              AccessibleContext.ACCESSIBLE_ACTIVE_DESCENDANT_PROPERTY, null, sentence);
    }
    SPEAKING.setInitialDelay(MILLIS_A_CHARACTER * words.length());
    SPEAKING.restart();
  }
}
