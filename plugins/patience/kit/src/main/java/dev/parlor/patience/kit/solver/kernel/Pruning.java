package dev.parlor.patience.kit.solver.kernel;

/** Which moves a {@link Kernel} leaves out, joins together or makes by itself. */
public enum Pruning {
  /** None: its moves are the legal moves of the rules, one for one. */
  NONE,
  /** Only what can never cost a win, so a search that runs out of positions proves a loss. */
  SOUND,
  /** Also what seldom helps. This finds most wins sooner, and proves nothing when it fails. */
  SCAN
}
