package dev.parlor.racing.control;

import dev.parlor.api.KeyLayouts;
import dev.parlor.api.cards.Suit;
import dev.parlor.api.grid.KeyPress;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The keys of both views, and their list for the help page. */
public final class RaceKeys {
  private static final List<String> LISTED =
      List.of("step", "run", "pace", "pick", "selector", "enter", "discards", "large", "cancel");
  private static final List<String> LISTED_AT_NIGHT = List.of("seat", "stake", "all", "cash");

  private RaceKeys() {}

  /** Handles a key, and returns whether it has a use at this point of the match. */
  public static boolean press(RaceController controller, KeyPress key) {
    switch (key.code()) {
      case ENTER -> controller.pickSelected();
      case UP -> controller.moveSelector(-1);
      case DOWN -> controller.moveSelector(1);
      case ESCAPE -> {
        return controller.cancel();
      }
      default -> {
        return character(controller, KeyLayouts.latin(key.character()))
            || (controller.takesBets() && bettingKey(controller, key));
      }
    }
    return true;
  }

  private static boolean character(RaceController controller, char typed) {
    switch (typed) {
      case ' ' -> controller.step();
      case 'r' -> controller.toggleRun();
      case 'v' -> controller.toggleDiscards();
      case '+', '=' -> controller.setSpeed(controller.speed().shifted(1));
      case '-' -> controller.setSpeed(controller.speed().shifted(-1));
      default -> {
        Suit horse = horseOf(typed);
        if (horse == Suit.NONE || !controller.scene().takesPicks()) {
          return false;
        }
        controller.pick(horse);
      }
    }
    return true;
  }

  /** Returns whether a key opens or closes the discards, which it may after the end too. */
  public static boolean isReviewKey(KeyPress key) {
    return key.code() == KeyPress.Code.ESCAPE || KeyLayouts.latin(key.character()) == 'v';
  }

  /** Returns the horse that a key stands for, or {@code NONE}. */
  public static Suit horseOf(char typed) {
    return Suit.ALL.stream()
        .filter(horse -> Character.toLowerCase(horse.letter()) == KeyLayouts.latin(typed))
        .findFirst()
        .orElse(Suit.NONE);
  }

  private static boolean bettingKey(RaceController controller, KeyPress key) {
    char typed = KeyLayouts.latin(key.character());
    if (key.code() == KeyPress.Code.LEFT || key.code() == KeyPress.Code.RIGHT) {
      controller.changeStake(key.code() == KeyPress.Code.LEFT ? -1 : 1);
    } else if (typed == 'a') {
      controller.changeStake(0);
    } else if (typed == 'x') {
      controller.cashOut();
    } else if (KeyLayouts.digit(typed) > 0) {
      controller.chooseSeat(KeyLayouts.digit(typed));
    } else {
      return false;
    }
    return true;
  }

  /** Lists the keys. The grid has no large view, and draws on any other key. */
  public static Map<String, String> help(boolean night, boolean grid) {
    List<String> names = new ArrayList<>(LISTED);
    if (grid) {
      names.set(names.indexOf("large"), "other");
    }
    if (night) {
      names.addAll(LISTED_AT_NIGHT);
    }
    Map<String, String> help = new LinkedHashMap<>();
    for (String name : names) {
      help.put(
          RacePreferences.TEXTS.get("key." + name),
          RacePreferences.TEXTS.get("key." + name + ".does"));
    }
    return help;
  }
}
