package dev.parlor.patience.kit.play;

import dev.parlor.api.table.TableGame;
import java.lang.reflect.Method;
import java.util.Set;

/** Tells a game that has rules in code from one whose words say everything. */
public final class OwnRules {
  private static final Set<String> RULE_METHODS =
      Set.of("canMove", "afterMove", "tap", "buttons", "isWon", "isLost");

  private OwnRules() {}

  /** Looks at the classes below the kit's own, which is the direct subclass of TableGame. */
  public static boolean areIn(TableGame game) {
    for (Class<?> type = game.getClass();
        type.getSuperclass() != TableGame.class;
        type = type.getSuperclass()) {
      for (Method method : type.getDeclaredMethods()) {
        if (RULE_METHODS.contains(method.getName())) {
          return true;
        }
      }
    }
    return false;
  }
}
