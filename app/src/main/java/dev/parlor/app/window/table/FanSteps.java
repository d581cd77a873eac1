package dev.parlor.app.window.table;

import dev.parlor.api.table.Fan;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.app.table.PileGeometry;

/** How far each covered card of a fan sticks out, as a share of the card's side. */
record FanSteps(double faceDown, double faceUp) {
  private static final FanSteps COLUMN = new FanSteps(0.075, 0.25);
  private static final FanSteps ROW = new FanSteps(0.105, 0.32);
  private static final FanSteps HAND = new FanSteps(0.105, 0.42);

  /** Any tighter, and the index of a face-up card would be cut. */
  private static final FanSteps TIGHT_COLUMN = new FanSteps(0.03, 0.21);

  private static final FanSteps TIGHT_ROW = new FanSteps(0.03, 0.3);

  static FanSteps loose(Pile pile) {
    return pile.fan() == Fan.DOWN ? COLUMN : pile.role() == Role.HAND ? HAND : ROW;
  }

  static FanSteps tight(Pile pile) {
    return pile.fan() == Fan.DOWN ? TIGHT_COLUMN : TIGHT_ROW;
  }

  /** The loosest steps that keep the top card within a distance. Face-down cards give way first. */
  static FanSteps within(Pile pile, double room) {
    FanSteps loose = loose(pile);
    int top = pile.size() - 1;
    double down = new FanSteps(1, 0).offset(pile, top);
    double up = new FanSteps(0, 1).offset(pile, top);
    double downStep = (room - up * loose.faceUp) / Math.max(1, down);
    downStep = Math.max(tight(pile).faceDown, Math.min(loose.faceDown, downStep));
    double upStep = (room - down * downStep) / Math.max(1, up);
    return new FanSteps(downStep, Math.max(0, Math.min(loose.faceUp, upStep)));
  }

  /** How far a card lies from the pile's place. */
  double offset(Pile pile, int index) {
    int first = PileGeometry.firstShown(pile);
    int covered = Math.max(0, index - first);
    int down = Math.max(0, Math.min(covered, pile.faceDown() - first));
    return down * faceDown + (covered - down) * faceUp;
  }
}
