package dev.parlor.klondike.solver;

import java.util.Arrays;

/**
 * Reorders the moves of a line to need fewer draws. A beam search picks the order of the talon
 * cards, and every other move is made as soon as its {@link Prerequisites} allow.
 */
final class DrawPlanner {
  private static final int BEAM = 8;

  private final StartPosition layout;
  private final byte[] line;
  private final int[] waits;

  /** For each place, the places that must be played first, and itself. */
  private final int[] placeWaits = new int[Position.MAX_TALON];

  /** The places in the order that the line plays them. */
  private final int[] givenOrder;

  /** An order for some of the places, and the talon, waste and redeals that it leaves. */
  private record DrawOrder(int[] order, int talon, int waste, int redeals, int clicks) {}

  private DrawPlanner(StartPosition layout, byte[] line) {
    this.layout = layout;
    this.line = line;
    waits = Prerequisites.of(layout, line);
    givenOrder = new int[Integer.bitCount(layout.talon)];
    int played = 0;
    for (int stepWaits : waits) {
      int place = stepWaits & ~played;
      if (place != 0) {
        givenOrder[Integer.bitCount(played)] = place;
        placeWaits[Integer.numberOfTrailingZeros(place)] = stepWaits;
        played |= place;
      }
    }
  }

  /** The same moves in an order that is as legal, and mostly quicker. */
  static byte[] reorder(StartPosition layout, byte[] line) {
    DrawPlanner planner = new DrawPlanner(layout, line);
    return planner.inOrder(planner.bestOrder());
  }

  private int[] bestOrder() {
    // In draw 3 a quick start can be a dead end, so the given order is always kept in the beam.
    DrawOrder given = new DrawOrder(new int[0], layout.talon, layout.waste, layout.redeals, 0);
    DrawOrder[] beam = new DrawOrder[0];
    for (int place : givenOrder) {
      DrawOrder[] longer = new DrawOrder[BEAM];
      for (DrawOrder plan : beam) {
        if (plan != null) {
          extend(plan, longer);
        }
      }
      extend(given, longer);
      given = then(given, place, clicksAfter(given, place));
      beam = longer;
    }
    return beam.length == 0 ? givenOrder : beam[0].order();
  }

  private void extend(DrawOrder plan, DrawOrder[] beam) {
    int places = layout.offer(plan.talon(), plan.waste());
    if (plan.redeals() > 0) {
      places |= ReachableStock.wholePass(plan.talon(), layout.draw);
    }
    for (; places != 0; places &= places - 1) {
      int place = Integer.lowestOneBit(places);
      if ((placeWaits[Integer.numberOfTrailingZeros(place)] & plan.talon()) == place) {
        consider(plan, place, beam);
      }
    }
  }

  /** Adds a longer plan to a beam, which is sorted by clicks and has each outcome once. */
  private void consider(DrawOrder plan, int place, DrawOrder[] beam) {
    int clicks = clicksAfter(plan, place);
    int rank = 0;
    for (; rank < BEAM && beam[rank] != null && beam[rank].clicks() <= clicks; rank++) {
      if (beam[rank].talon() == plan.talon() - place && beam[rank].waste() == place - 1) {
        return;
      }
    }
    if (rank < BEAM) {
      System.arraycopy(beam, rank, beam, rank + 1, BEAM - rank - 1);
      beam[rank] = then(plan, place, clicks);
    }
  }

  private int clicksAfter(DrawOrder plan, int place) {
    return plan.clicks() + ReachableStock.clicksTo(place, plan.talon(), plan.waste(), layout.draw);
  }

  private DrawOrder then(DrawOrder plan, int place, int clicks) {
    int[] order = Arrays.copyOf(plan.order(), plan.order().length + 1);
    order[order.length - 1] = place;
    boolean redeals = (layout.offer(plan.talon(), plan.waste()) & place) == 0;
    return new DrawOrder(
        order, plan.talon() - place, place - 1, plan.redeals() - (redeals ? 1 : 0), clicks);
  }

  private byte[] inOrder(int[] order) {
    byte[] reordered = new byte[line.length];
    int length = 0;
    int unplayed = layout.talon;
    for (int turn = 0; turn <= order.length; turn++) {
      int place = turn == 0 ? 0 : order[turn - 1];
      unplayed &= ~place;
      for (int step = 0; step < line.length; step++) {
        if ((waits[step] & unplayed) == 0 && (turn == 0 || (waits[step] & place) != 0)) {
          reordered[length++] = line[step];
        }
      }
    }
    return reordered;
  }
}
