package dev.parlor.racing.view;

/**
 * How a horse holds itself.
 *
 * @param phase where its legs are in a gallop, in radians
 * @param effort from 0, standing, to 1, at full stretch
 * @param trip from 0 to 1, down on its knees
 * @param rear from 0 to 1, up on its hind legs
 */
record HorsePose(double phase, double effort, double trip, double rear) {
  static final HorsePose STANDING = new HorsePose(0, 0, 0, 0);

  private static final int STRIDES_PER_ROW = 2;

  /** Returns the pose at a share of the way from one row to the next. */
  static HorsePose galloping(double share) {
    return new HorsePose(2 * Math.PI * STRIDES_PER_ROW * share, swell(share), 0, 0);
  }

  static HorsePose stumbling(double share) {
    return new HorsePose(-6 * Math.PI * share, 0.35 * swell(share), swell(share), 0);
  }

  static HorsePose rearing(double share) {
    return new HorsePose(0, 0, 0, share);
  }

  /** Rises quickly from 0 to 1, holds, and falls back. */
  private static double swell(double share) {
    return Math.min(1, 5 * Math.min(share, 1 - share));
  }
}
