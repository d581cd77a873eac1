package dev.parlor.api;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A valid value for each of a game's options, or for each of its preferences. Immutable.
 *
 * @since 1.0
 */
public final class Options {
  private final List<Option> declared;
  private final Map<String, String> values;
  private final int rulesVersion;
  private final boolean knownDeal;

  private Options(
      List<Option> declared, Map<String, String> values, int rulesVersion, boolean knownDeal) {
    this.declared = declared;
    this.values = values;
    this.rulesVersion = rulesVersion;
    this.knownDeal = knownDeal;
  }

  /** Returns the defaults of the given options. */
  public static Options of(List<Option> declared) {
    Map<String, String> values = new LinkedHashMap<>();
    for (Option option : declared) {
      values.put(option.key(), option.defaultValue());
    }
    return new Options(List.copyOf(declared), values, 1, false);
  }

  /**
   * Returns a copy with one value changed.
   *
   * @throws InputException if there is no such option, or it cannot take the value
   */
  public Options with(String key, String value) {
    for (Option option : declared) {
      if (option.key().equalsIgnoreCase(key.strip())) {
        Map<String, String> changed = new LinkedHashMap<>(values);
        changed.put(option.key(), option.parse(value));
        return new Options(declared, changed, rulesVersion, knownDeal);
      }
    }
    String text = values.isEmpty() ? "option.none" : "option.unknown";
    throw new InputException(
        Texts.API.get(text, InputException.quote(key), String.join(", ", values.keySet())));
  }

  /** Returns a copy with several values changed, as by {@link #with(String, String)}. */
  public Options with(Map<String, String> changes) {
    Options changed = this;
    for (Map.Entry<String, String> change : changes.entrySet()) {
      changed = changed.with(change.getKey(), change.getValue());
    }
    return changed;
  }

  /** Returns a copy for a match that began under the given version of the rules. */
  public Options withRulesVersion(int version) {
    return new Options(declared, values, version, knownDeal);
  }

  /** Returns a copy with {@link #isKnownDeal} set. */
  public Options withKnownDeal(boolean known) {
    return new Options(declared, values, rulesVersion, known);
  }

  /**
   * Returns the value of a choice or a text.
   *
   * @throws IllegalArgumentException if the game declares no such option
   */
  public String text(String key) {
    String value = values.get(key);
    if (value == null) {
      throw new IllegalArgumentException("No option is declared with the key " + key);
    }
    return value;
  }

  /** Returns the value of a number, or of a choice between numbers. */
  public int number(String key) {
    return Integer.parseInt(text(key));
  }

  /** Returns the value of a flag. */
  public boolean flag(String key) {
    return Boolean.parseBoolean(text(key));
  }

  /** Returns every value by its key, in the order of declaration. */
  public Map<String, String> values() {
    return Collections.unmodifiableMap(values);
  }

  /** Returns the version of the rules under which the match began. */
  public int rulesVersion() {
    return rulesVersion;
  }

  /**
   * Returns whether the player could know the deal: it was typed or pasted, or comes from a given
   * seed, the date or a restart.
   */
  public boolean isKnownDeal() {
    return knownDeal;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Options that
        && values.equals(that.values)
        && rulesVersion == that.rulesVersion
        && knownDeal == that.knownDeal;
  }

  @Override
  public int hashCode() {
    return Objects.hash(values, rulesVersion, knownDeal);
  }

  @Override
  public String toString() {
    return values.toString();
  }
}
