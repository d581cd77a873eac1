package dev.parlor.dist;

/** Tells whether Maven's {@code long-tests} profile is on, in which the leak tests loop longer. */
final class LongTests {
  static final boolean ENABLED = Boolean.getBoolean("parlor.longTests");

  private LongTests() {}
}
