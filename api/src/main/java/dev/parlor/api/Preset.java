package dev.parlor.api;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A named set of option values, such as a level. Immutable.
 *
 * @since 1.0
 */
public final class Preset {
  private final String id;
  private final String label;
  private final Map<String, String> values;

  private Preset(String id, String label, Map<String, String> values) {
    this.id = id;
    this.label = label;
    this.values = Collections.unmodifiableMap(values);
  }

  /** Returns a preset that sets nothing yet. Its id has the form of a game's id. */
  public static Preset of(String id, String label) {
    return new Preset(GameInfo.checkedId(id), label, Map.of());
  }

  /** Returns a copy that also sets an option to a number, a boolean or a text. */
  public Preset with(String key, Object value) {
    Map<String, String> more = new LinkedHashMap<>(values);
    more.put(key, String.valueOf(value));
    return new Preset(id, label, more);
  }

  /** Returns the name for {@code --preset}. */
  public String id() {
    return id;
  }

  /** Returns the name that players see. */
  public String label() {
    return label;
  }

  /** Returns the values that it sets, by key. Other options are left as they are. */
  public Map<String, String> values() {
    return values;
  }
}
