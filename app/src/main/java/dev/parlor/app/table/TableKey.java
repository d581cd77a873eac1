package dev.parlor.app.table;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The keys that play a table, apart from the digits. Each front end maps its own keys to these. */
public enum TableKey {
  LEFT,
  RIGHT,
  UP,
  DOWN,
  SPACE,
  ENTER,
  HOME,
  END,
  ESCAPE;

  private static final List<String> LISTED =
      List.of(
          "horizontal",
          "vertical",
          "space",
          "enter",
          "escape",
          "digits",
          "zero",
          "home",
          "end",
          "all-up",
          "sort",
          "arrange",
          "click",
          "drag",
          "right-click",
          "peek");

  /** The {@link #help} for a terminal, where every face-up card shows its rank already. */
  public static Map<String, String> helpWithoutPeeking() {
    Map<String, String> keys = help();
    keys.remove(AccessibleNames.TEXTS.get("key.peek"));
    return keys;
  }

  /** What each key and gesture does, in the order in which the help lists them. */
  public static Map<String, String> help() {
    Map<String, String> keys = new LinkedHashMap<>();
    for (String key : LISTED) {
      keys.put(AccessibleNames.TEXTS.get("key." + key), AccessibleNames.TEXTS.get("does." + key));
    }
    return keys;
  }
}
