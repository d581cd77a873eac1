package dev.parlor.api.check;

import static dev.parlor.api.check.Report.TEXTS;

import dev.parlor.api.CharGrid;
import java.util.List;
import java.util.Map;

/**
 * A breach of the contract, with the shortest way to it that was found. Immutable.
 *
 * @since 1.0
 */
public final class Fault {
  private final String id;
  private final ContractViolation violation;
  private final TrialSetup setup;
  private final List<String> moves;

  Fault(String id, ContractViolation violation, TrialSetup setup, List<String> moves) {
    this.id = id;
    this.violation = violation;
    this.setup = setup;
    this.moves = List.copyOf(moves);
  }

  /**
   * Returns the kind of fault. Later versions may add to these.
   *
   * <ul>
   *   <li>{@code crash}: a method threw, or returned null.
   *   <li>{@code hang}: a method did not return, or the game never hands the turn to the player.
   *   <li>{@code refused}: a move that the game listed, picked or hinted was refused, or is not in
   *       the form that the shell passes on.
   *   <li>{@code mutated}: a state changed after it was made.
   *   <li>{@code unrepeatable}: one seed and the same moves gave different results.
   *   <li>{@code cards}: a table gained or lost a card.
   *   <li>{@code leak}: what a table shows depends on face-down cards, a secret deal is shown, a
   *       move's description names a hidden card, or a computer player or a hint depends on a card
   *       that it cannot have seen.
   *   <li>{@code replay}: the recorded deals and moves did not give the same match again.
   * </ul>
   */
  public String kind() {
    return violation.kind();
  }

  /** Returns the seed of the match, as for {@code parlor play --seed}. */
  public long seed() {
    return setup.seed();
  }

  /** Returns the options that differ from the defaults. */
  public Map<String, String> options() {
    return setup.changes();
  }

  /** Returns the player's moves that lead to the fault. */
  public List<String> moves() {
    return moves;
  }

  boolean isAboutUnseenCards() {
    return violation.isAboutUnseenCards();
  }

  TrialSetup setup() {
    return setup;
  }

  /** Returns printable lines: what went wrong, and the command and moves that show it. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder(kind()).append(": ").append(violation.getMessage());
    StringBuilder command = new StringBuilder(id).append(" --seed ").append(seed());
    options().forEach((key, value) -> command.append(" --set ").append(key + "=" + value));
    text.append('\n').append(TEXTS.get("fault.setup", command));
    text.append('\n')
        .append(
            moves.isEmpty()
                ? TEXTS.get("fault.atOnce")
                : TEXTS.get("fault.moves", String.join("; ", moves)));
    if (setup.randomComputer()) {
      text.append('\n').append(TEXTS.get("fault.randomComputer"));
    }
    return String.join("\n  ", text.toString().lines().map(CharGrid::printable).toList());
  }
}
