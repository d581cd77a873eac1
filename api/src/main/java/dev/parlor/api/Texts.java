package dev.parlor.api;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.MissingResourceException;
import java.util.PropertyResourceBundle;
import java.util.ResourceBundle;

/**
 * A package's text for players, from the UTF-8 resource bundle {@code texts.properties} beside its
 * classes.
 *
 * <p>{@code {0}} to {@code {9}} stand for arguments, and {@code {0|card|cards}} for the first word
 * if the argument is 1 and the second if not. Apostrophes need no doubling.
 *
 * @since 1.0
 */
public final class Texts {
  static final Texts API = of(Texts.class);

  private final ResourceBundle bundle;

  private Texts(ResourceBundle bundle) {
    this.bundle = bundle;
  }

  /** Reads the bundle in a class's package. Keep the result in a constant. */
  public static Texts of(Class<?> neighbour) {
    // Read directly: the JDK's bundle cache would keep a replaced jar open.
    try (InputStream in = neighbour.getResourceAsStream("texts.properties")) {
      if (in == null) {
        String name = neighbour.getName();
        throw new MissingResourceException("No texts.properties beside " + name, name, "");
      }
      return new Texts(new PropertyResourceBundle(in));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Returns a text with its arguments filled in.
   *
   * @throws MissingResourceException if the bundle has no such key
   */
  public String get(String key, Object... arguments) {
    String pattern = bundle.getString(key);
    if (arguments.length == 0) {
      return pattern;
    }
    StringBuilder text = new StringBuilder();
    int at = 0;
    while (at < pattern.length()) {
      int close = pattern.charAt(at) == '{' ? pattern.indexOf('}', at) : -1;
      int index = close > at + 1 ? Character.digit(pattern.charAt(at + 1), 10) : -1;
      if (index < 0 || index >= arguments.length) {
        text.append(pattern.charAt(at++));
        continue;
      }
      String value = String.valueOf(arguments[index]);
      String[] forms = pattern.substring(at + 1, close).split("\\|", -1);
      text.append(forms.length == 3 ? forms[value.equals("1") ? 1 : 2] : value);
      at = close + 1;
    }
    return text.toString();
  }

  /**
   * Returns some items in words, as in "Ann, Bo and Cy".
   *
   * @since 1.1
   */
  public static String list(List<String> items) {
    int last = items.size() - 1;
    return last < 1
        ? String.join("", items)
        : API.get("list", String.join(", ", items.subList(0, last)), items.get(last));
  }

  /**
   * Returns a chance from 0 to 1 as a whole percentage, such as "42%". It is "0%" or "100%" only
   * for a certainty, and "&lt;1%" or "&gt;99%" near one.
   *
   * @since 1.1
   */
  public static String percent(double chance) {
    long rounded = Math.round(100 * chance);
    if (rounded == 0 && chance > 0) {
      return "<1%";
    }
    return rounded == 100 && chance < 1 ? ">99%" : rounded + "%";
  }
}
