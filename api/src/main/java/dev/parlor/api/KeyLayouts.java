package dev.parlor.api;

/**
 * Lets a shortcut work on a keyboard that does not type its character.
 *
 * @since 1.1
 */
public final class KeyLayouts {
  private static final String LATIN = "qwertyuiopasdfghjklzxcvbnm";
  private static final String RUSSIAN = "йцукенгшщзфывапролдячсмить";
  private static final String GREEK = "\0ςερτυθιοπασδφγηξκλζχψωβνμ";

  /** Ukrainian and Belarusian have this letter on the S key and the B key. The first is taken. */
  private static final char DOTTED_I = 'і';

  /** The top row of a French keyboard without Shift, from 0 to 9, and of a Belgian one. */
  private static final String FRENCH = "à&é\"'(-è_ç";

  private static final char BELGIAN_SIX = '§';

  private KeyLayouts() {}

  /**
   * Returns a character in lower case, or for a Russian or Greek letter the Latin letter that is on
   * the same key.
   */
  public static char latin(char typed) {
    char lower = Character.toLowerCase(typed);
    if (lower == DOTTED_I) {
      return 's';
    }
    int key = lower < 0x80 ? -1 : Math.max(RUSSIAN.indexOf(lower), GREEK.indexOf(lower));
    return key < 0 ? lower : LATIN.charAt(key);
  }

  /**
   * Returns the digit that a character is, or whose key types it without Shift on an AZERTY
   * keyboard, or -1. The minus sign is 6, so a view that has a use for it tests that first.
   */
  public static int digit(char typed) {
    if (typed >= '0' && typed <= '9') {
      return typed - '0';
    }
    return typed == BELGIAN_SIX ? 6 : FRENCH.indexOf(Character.toLowerCase(typed));
  }
}
