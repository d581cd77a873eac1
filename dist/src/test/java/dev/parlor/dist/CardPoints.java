package dev.parlor.dist;

import java.awt.Component;
import java.awt.Point;
import java.util.stream.IntStream;
import javax.accessibility.AccessibleContext;
import javax.swing.JComponent;

/** Finds cards on a table as a screen reader finds them. */
final class CardPoints {
  private CardPoints() {}

  /** Returns a point near the top left of a card, or of a whole pile for the index -1. */
  static Point on(JComponent board, String pile, int index) {
    return RunningParlor.onEdt(
        () -> {
          Point point = child(board, pile).getLocation();
          if (index >= 0) {
            Point card = child(child(board, pile), pile + ":" + index).getLocation();
            point.translate(card.x, card.y);
          }
          point.translate(14, 8);
          return point;
        });
  }

  static int cardWidth(JComponent board, String pile) {
    return RunningParlor.onEdt(() -> child(child(board, pile), pile + ":0").getWidth());
  }

  static Component child(Component parent, String name) {
    AccessibleContext context = parent.getAccessibleContext();
    return IntStream.range(0, context.getAccessibleChildrenCount())
        .mapToObj(i -> (Component) context.getAccessibleChild(i))
        .filter(child -> name.equals(child.getName()))
        .findFirst()
        .orElseThrow();
  }
}
