package dev.parlor.app.window.table;

import dev.parlor.api.table.Fan;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.app.table.PileGeometry;

/**
 * How far each covered card of a fan sticks out, as a share of the card's side.
 *
 * @param squared how many more of the lowest cards lie squared up, for lack of room
 */
record FanSteps(double faceDown, double faceUp, int squared) {
  private static final FanSteps COLUMN = new FanSteps(0.11, 0.25, 0);
  private static final FanSteps ROW = new FanSteps(0.105, 0.32, 0);
  private static final FanSteps HAND = new FanSteps(0.105, 0.42, 0);

  /** Any tighter, and the usual index of a face-up card would be cut. */
  private static final FanSteps TIGHT_COLUMN = new FanSteps(0.03, 0.21, 0);

  private static final FanSteps TIGHT_ROW = new FanSteps(0.03, 0.3, 0);

  /** Face-down cards close up to this, rather than squeeze a face-up card's index. */
  static final double THINNEST_BACK = 0.018;

  /** A gap between melds, in face-up steps. */
  private static final double GAP = 0.8;

  static FanSteps loose(Pile pile) {
    return pile.fan() == Fan.DOWN ? COLUMN : pile.role() == Role.HAND ? HAND : ROW;
  }

  static FanSteps tight(Pile pile) {
    return pile.fan() == Fan.DOWN ? TIGHT_COLUMN : TIGHT_ROW;
  }

  /**
   * The loosest steps that keep the top card within a distance. Face-down cards give way first. A
   * waste then squares up its oldest cards, and any other pile squeezes its face-up cards.
   *
   * @param handStretch how much wider than usual a hand may be spread
   */
  static FanSteps within(Pile pile, double distance, double handStretch) {
    double room = Math.max(0, distance);
    FanSteps loose =
        loose(pile).equals(HAND)
            ? new FanSteps(HAND.faceDown, HAND.faceUp * handStretch, 0)
            : loose(pile);
    FanSteps tight = tight(pile);
    double down = new FanSteps(1, 0, 0).length(pile);
    double up = new FanSteps(0, 1, 0).length(pile);
    if (pile.role() == Role.WASTE && down == 0 && tight.length(pile) > room) {
      int fitting = (int) (room / tight.faceUp);
      if (fitting >= 2) {
        return new FanSteps(0, tight.faceUp, (int) up - fitting);
      }
    }
    double least = tight.length(pile) > room ? THINNEST_BACK : tight.faceDown;
    double downStep = (room - up * loose.faceUp) / Math.max(1, down);
    downStep =
        Math.max(
            Math.min(least, room / Math.max(1, down + up)), Math.min(loose.faceDown, downStep));
    double upStep = (room - down * downStep) / Math.max(1, up);
    return new FanSteps(downStep, Math.max(0, Math.min(loose.faceUp, upStep)), 0);
  }

  /** How far the top card lies from the lowest. */
  double length(Pile pile) {
    return offset(pile, pile.size() - 1);
  }

  /** How far a card lies from the lowest. */
  double offset(Pile pile, int index) {
    int first = PileGeometry.firstShown(pile) + squared;
    int covered = Math.max(0, index - first);
    int down = Math.max(0, Math.min(covered, pile.faceDown() - first));
    double gaps = 0;
    for (int i = first + 1; i <= index && pile.fan() == Fan.RIGHT; i++) {
      gaps += pile.hasGapBefore(i) ? GAP : 0;
    }
    return down * faceDown + (covered - down + gaps) * faceUp;
  }
}
