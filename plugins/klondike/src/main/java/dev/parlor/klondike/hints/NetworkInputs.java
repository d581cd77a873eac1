package dev.parlor.klondike.hints;

/** The features of a position for {@link WinNetwork}, numbered as its rows are. */
final class NetworkInputs {
  static final int COUNT = Features.COUNT + NeighbourFeatures.COUNT;

  /** The features of the latest position, from the start. */
  final int[] active = new int[Features.MOST + NeighbourFeatures.MOST];

  private final Features features = new Features();
  private final NeighbourFeatures neighbours = new NeighbourFeatures();

  /** Fills {@link #active}, and returns how many features there are. */
  int describe(SeenPosition position) {
    OptimisticReach soon = features.describe(position);
    for (int i = 0; i < features.size(); i++) {
      active[i] = features.get(i);
    }
    return neighbours.append(position, soon, active, features.size(), Features.COUNT);
  }
}
