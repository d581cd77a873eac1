package dev.parlor.tricks.search;

/** What one side scored in one deal. Each game's own type holds the parts that explain it. */
public interface SideScore {
  /** Returns the points. */
  int total();
}
