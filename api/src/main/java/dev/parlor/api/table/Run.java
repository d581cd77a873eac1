package dev.parlor.api.table;

import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/**
 * Cards that are lifted together: a card with all that lie on it, or one card from a hand.
 * Immutable.
 *
 * @since 1.0
 */
public final class Run {
  private final Pile source;
  private final int index;
  private final int size;

  private Run(Pile source, int index, int size) {
    this.source = source;
    this.index = index;
    this.size = size;
  }

  /** Returns what is lifted with the card at a place in a pile, counted from the bottom. */
  public static Run at(Pile source, int index) {
    Objects.checkIndex(index, source.size());
    return new Run(source, index, source.role() == Role.HAND ? 1 : source.size() - index);
  }

  /** Returns the pile that it comes from, as it stands before the move. */
  public Pile source() {
    return source;
  }

  /** Returns the place of its bottom card in the source. */
  public int index() {
    return index;
  }

  /** Returns the number of cards. */
  public int size() {
    return size;
  }

  /** Returns the card that will touch the target. */
  public int bottom() {
    return source.card(index);
  }

  /** Returns the cards from the bottom up. */
  public IntStream cards() {
    return IntStream.range(index, index + size).map(source::card);
  }

  /** Returns whether each card fits the one under it, as by {@code Cards::buildsUpInSuit}. */
  public boolean follows(BiPredicate<Integer, Integer> underAndCard) {
    for (int i = index + 1; i < index + size; i++) {
      if (!underAndCard.test(source.card(i - 1), source.card(i))) {
        return false;
      }
    }
    return true;
  }
}
