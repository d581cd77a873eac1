package dev.parlor.patience.coach;

/** Writes a measured share with its 95% interval. */
final class Shares {
  private static final double Z = 1.96;

  private Shares() {}

  /** Uses Wilson's interval, which holds near 0% and 100% too. */
  static String of(int hits, int count) {
    double share = (double) hits / count;
    double spread = Z * Math.sqrt(share * (1 - share) / count + Z * Z / (4.0 * count * count));
    double middle = share + Z * Z / (2 * count);
    double scale = 100 / (1 + Z * Z / count);
    return String.format(
        "%.0f%% (%.0f–%.0f)",
        100 * share, Math.max(0, middle - spread) * scale, (middle + spread) * scale);
  }
}
