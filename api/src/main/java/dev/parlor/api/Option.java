package dev.parlor.api;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a player may set: a flag, a number, a choice or a text. Immutable. The shell
 * builds its dialogs and {@code --set KEY=VALUE} from these. A key has the form of a game's id.
 * Matches with different values have separate statistics, so declare what leaves the rules alone as
 * a preference.
 *
 * @since 1.0
 */
public final class Option {
  private enum OptionKind {
    FLAG,
    NUMBER,
    CHOICE,
    TEXT
  }

  private final OptionKind kind;
  private final String key;
  private final String label;
  private final String defaultValue;
  private final int min;
  private final int max;
  private Map<String, String> choices = Map.of();
  private String help = "";
  private @Nullable String whenAbsent;
  private boolean winnableDeals;

  private Option(OptionKind kind, String key, String label, String defaultValue, int min, int max) {
    this.kind = kind;
    this.key = GameInfo.checkedId(key);
    this.label = label;
    this.defaultValue = defaultValue;
    this.min = min;
    this.max = max;
  }

  /** Declares an option that is on or off. */
  public static Option flag(String key, String label, boolean on) {
    return new Option(OptionKind.FLAG, key, label, String.valueOf(on), 0, 0);
  }

  /** Declares a whole number from {@code min} to {@code max}, both included. */
  public static Option number(String key, String label, int defaultValue, int min, int max) {
    return new Option(OptionKind.NUMBER, key, label, String.valueOf(defaultValue), min, max);
  }

  /** Declares a choice. Add its values, the default among them, with {@link #withChoice}. */
  public static Option choice(String key, String label, String defaultValue) {
    return new Option(OptionKind.CHOICE, key, label, defaultValue, 0, 0);
  }

  /** Declares one line of free text, of at most {@code longest} characters. */
  public static Option text(String key, String label, String defaultValue, int longest) {
    return new Option(OptionKind.TEXT, key, label, defaultValue, 0, longest);
  }

  /**
   * Declares the flag {@code winnable}, which is on by default and which the shell serves. While it
   * is on, the shell repeats a match's first {@linkplain CardGame#deal deal} until a quick {@link
   * Coach#outlook} finds a win. A game of piles needs no coach of its own for that. After 200
   * shuffles with no win, the player is offered a pure shuffle. In matches saved before a game
   * declared it, the flag is off.
   *
   * @since 1.1
   */
  public static Option winnableDeals() {
    return flag("winnable", Texts.API.get("winnable"), true)
        .withHelp(Texts.API.get("winnable.help"))
        .withValueWhenAbsent("false")
        .with(copy -> copy.winnableDeals = true);
  }

  private Option with(Consumer<Option> change) {
    Option copy = new Option(kind, key, label, defaultValue, min, max);
    copy.choices = choices;
    copy.help = help;
    copy.whenAbsent = whenAbsent;
    copy.winnableDeals = winnableDeals;
    change.accept(copy);
    return copy;
  }

  /** Returns a copy of a choice with one more value, and the label that players see for it. */
  public Option withChoice(String value, String valueLabel) {
    Map<String, String> more = new LinkedHashMap<>(choices);
    more.put(value, valueLabel);
    return with(copy -> copy.choices = Collections.unmodifiableMap(more));
  }

  /** Returns a copy with a sentence of explanation. */
  public Option withHelp(String sentence) {
    return with(copy -> copy.help = sentence);
  }

  /**
   * Returns a copy that has this value in matches saved before the option existed. Use it when the
   * default is not what the game did then.
   */
  public Option withValueWhenAbsent(String value) {
    return with(copy -> copy.whenAbsent = value);
  }

  /** Returns the name used on the command line and in saved matches. */
  public String key() {
    return key;
  }

  /** Returns the name that players see. */
  public String label() {
    return label;
  }

  /** Returns the explanation, which may be empty. */
  public String help() {
    return help;
  }

  /** Returns the default, as text. */
  public String defaultValue() {
    return defaultValue;
  }

  /** Returns the value in a saved match that does not mention the option. */
  public String valueWhenAbsent() {
    return whenAbsent == null ? defaultValue : whenAbsent;
  }

  /** Returns whether this is a {@link #flag}. */
  public boolean isFlag() {
    return kind == OptionKind.FLAG;
  }

  /**
   * Returns whether this is the option that {@link #winnableDeals} declares.
   *
   * @since 1.1
   */
  public boolean choosesWinnableDeals() {
    return winnableDeals;
  }

  /** Returns whether this is a {@link #number}. */
  public boolean isNumber() {
    return kind == OptionKind.NUMBER;
  }

  /** Returns a choice's labels by value, in order. Other kinds have none. */
  public Map<String, String> choices() {
    return choices;
  }

  /** Returns a number's least value. */
  public int min() {
    return min;
  }

  /** Returns a number's greatest value, or a text's greatest length. */
  public int max() {
    return max;
  }

  /** Returns the plain form of a typed value, or throws an error that names the option. */
  String parse(String typed) {
    String word = typed.strip().toLowerCase(Locale.ROOT);
    return switch (kind) {
      case FLAG ->
          switch (word) {
            case "true", "yes", "on", "1" -> "true";
            case "false", "no", "off", "0" -> "false";
            default -> throw refusal("option.flag", typed, "");
          };
      case NUMBER -> parseNumber(word);
      case CHOICE -> {
        for (String choice : choices.keySet()) {
          if (word.equalsIgnoreCase(choice)) {
            yield choice;
          }
        }
        throw refusal("option.choice", typed, String.join(", ", choices.keySet()));
      }
      case TEXT -> {
        if (typed.codePointCount(0, typed.length()) > max
            || !typed.equals(CharGrid.printable(typed))) {
          throw refusal("option.text", typed, "");
        }
        yield typed;
      }
    };
  }

  private String parseNumber(String word) {
    if (word.matches("[+-]?[0-9]{1,18}")) {
      long number = Long.parseLong(word);
      if (number >= min && number <= max) {
        return String.valueOf(number);
      }
    }
    throw refusal("option.number", word, min);
  }

  private InputException refusal(String text, String typed, Object detail) {
    return new InputException(Texts.API.get(text, key, InputException.quote(typed), detail, max));
  }
}
