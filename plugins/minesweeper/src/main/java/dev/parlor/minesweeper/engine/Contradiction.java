package dev.parlor.minesweeper.engine;

/** Unwinds an analysis that has found its position impossible. It never leaves this package. */
final class Contradiction extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final Impossible.Cause reason;
  private final int cell;

  Contradiction(Impossible.Cause reason, int cell) {
    super(reason.name(), null, false, false);
    this.reason = reason;
    this.cell = cell;
  }

  Impossible outcome() {
    return new Impossible(reason, cell);
  }
}
