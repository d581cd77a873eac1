package dev.parlor.api.check;

import dev.parlor.api.Rng;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/** Picks the player's moves in a checked game. */
interface MovePicker {

  /** Returns one of the listed moves, or nothing to stop. */
  Optional<String> pick(List<String> listed);

  static MovePicker random(Rng rng) {
    return listed -> Optional.of(listed.get(rng.nextInt(listed.size())));
  }

  /** Plays these moves in order, and leaves out any that is not listed when its turn comes. */
  static MovePicker following(List<String> script) {
    Iterator<String> moves = script.iterator();
    return listed -> {
      while (moves.hasNext()) {
        String move = moves.next();
        if (listed.contains(move)) {
          return Optional.of(move);
        }
      }
      return Optional.empty();
    };
  }
}
