package dev.parlor.racing.view;

import dev.parlor.api.cards.Suit;
import dev.parlor.racing.night.Night;
import java.awt.event.ActionEvent;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.swing.AbstractAction;
import javax.swing.JComponent;
import javax.swing.KeyStroke;

/** Binds the view's keys, and lists them for the help page. */
final class RaceKeys {
  private static final List<String> LISTED =
      List.of("step", "run", "pace", "pick", "selector", "enter", "discards", "large", "cancel");
  private static final List<String> LISTED_AT_NIGHT = List.of("seat", "stake", "all", "cash");

  private RaceKeys() {}

  static void install(JComponent board, RaceActions actions, BettingPanel betting) {
    bind(board, actions::step, "SPACE");
    bind(board, actions::pickSelected, "ENTER");
    bind(board, actions::cancel, "ESCAPE");
    bind(board, actions::toggleRun, "R");
    bind(board, actions::toggleDiscards, "V");
    bind(board, actions::toggleLarge, "L");
    bind(board, () -> actions.shiftSpeed(1), "typed +", "typed =");
    bind(board, () -> actions.shiftSpeed(-1), "typed -");
    bind(board, () -> actions.moveSelector(-1), "UP");
    bind(board, () -> actions.moveSelector(1), "DOWN");
    for (Suit horse : Suit.ALL) {
      bind(board, () -> actions.pick(horse), String.valueOf(horse.letter()));
    }
    bind(board, () -> betting.shiftStake(-1), "LEFT");
    bind(board, () -> betting.shiftStake(1), "RIGHT");
    bind(board, betting::stakeAll, "A");
    bind(board, betting::cashOut, "X");
    for (int number = 1; number <= Night.MOST_PEOPLE; number++) {
      int seat = number;
      // Only on the board itself, as digits are also typed into the stake.
      bind(board, JComponent.WHEN_FOCUSED, () -> betting.choose(seat), "typed " + seat);
    }
  }

  static Map<String, String> help(boolean night) {
    Map<String, String> help = new LinkedHashMap<>();
    LISTED.forEach(name -> list(name, help));
    if (night) {
      LISTED_AT_NIGHT.forEach(name -> list(name, help));
    }
    return help;
  }

  private static void list(String name, Map<String, String> help) {
    help.put(
        ShapePainter.TEXTS.get("key." + name), ShapePainter.TEXTS.get("key." + name + ".does"));
  }

  private static void bind(JComponent board, Runnable action, String... keys) {
    for (String key : keys) {
      bind(board, JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT, action, key);
    }
  }

  private static void bind(JComponent board, int when, Runnable action, String key) {
    board.getInputMap(when).put(KeyStroke.getKeyStroke(key), key);
    board
        .getActionMap()
        .put(
            key,
            new AbstractAction() {
              @Override
              public void actionPerformed(ActionEvent event) {
                action.run();
              }
            });
  }
}
