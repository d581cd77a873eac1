package dev.parlor.minesweeper.rules;

import dev.parlor.api.InputException;
import dev.parlor.api.Options;
import dev.parlor.api.Status;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The state of a match, and the rules that lead to the next. Immutable: a copy is changed only
 * before it is returned.
 */
public final class Field {
  private final Options options;
  private final Size size;
  private final int mines;
  private @Nullable MineMap layout;
  private CoverTree covers;
  private int start = Size.NOWHERE;
  private int opened;
  private int flags;
  private int moves;
  private boolean exploded;
  private @Nullable FatalMove fatalMove;
  private boolean study;

  /** The move that lost a match, and the field in which it was chosen. */
  public record FatalMove(Field before, CellMove move) {}

  /** Makes a field whose mines are not laid yet. It keeps the options for laying them. */
  public Field(Size size, int mines, Options options) {
    this.options = options;
    this.size = size;
    this.mines = mines;
    covers = CoverTree.hidden(size.cells());
  }

  private Field(Field other) {
    options = other.options;
    size = other.size;
    mines = other.mines;
    layout = other.layout;
    covers = other.covers;
    start = other.start;
    opened = other.opened;
    flags = other.flags;
    moves = other.moves;
    exploded = other.exploded;
    study = other.study;
  }

  /** Returns a field outside any match, as for a file. */
  public static Field of(Deal deal) {
    MineMap given = deal.layout();
    return new Field(given.size(), given.mines(), Options.of(List.of())).dealt(deal);
  }

  public Status status() {
    if (layout == null) {
      return start == Size.NOWHERE ? Status.PLAYING : Status.DEALING;
    }
    return exploded ? Status.LOST : opened + mines == size.cells() ? Status.WON : Status.PLAYING;
  }

  /**
   * Lays the mines, and opens the cell that was waiting for them.
   *
   * @throws InputException if the deal does not fit this field
   */
  public Field dealt(Deal deal) {
    MineMap given = deal.layout();
    if (layout != null) {
      throw new InputException(MoveText.TEXTS.get("deal.again"));
    }
    if (!given.size().equals(size) || given.mines() != mines) {
      throw new InputException(
          MoveText.TEXTS.get("deal.misfit", given.size(), given.mines(), size, mines));
    }
    Field next = new Field(this);
    next.layout = given;
    CoverTree.Edit edit = covers.edit();
    if (start != Size.NOWHERE) {
      next.open(edit, start);
    } else {
      next.start = deal.start();
      for (int cell = 0; cell < size.cells(); cell++) {
        Cover cover = deal.covers().apply(cell);
        if (cover != Cover.HIDDEN) {
          next.put(edit, cell, cover);
          next.study = true;
        }
      }
    }
    next.covers = edit.done();
    return next;
  }

  /** Returns whether the rules allow a move. The cell may be {@link Size#NOWHERE}. */
  public boolean allows(Action action, int cell) {
    if (cell == Size.NOWHERE || status() != Status.PLAYING) {
      return false;
    }
    return switch (action) {
      case OPEN -> cover(cell).opensOnClick();
      case FLAG, MARK -> !isOpen(cell);
      case CHORD -> isOpen(cell) && flagsAround(cell) == number(cell) && chorded(cell).length > 0;
    };
  }

  /** Returns the field after a move, unless the rules forbid it. */
  public Optional<Field> play(Action action, int cell) {
    if (!allows(action, cell)) {
      return Optional.empty();
    }
    Field next = new Field(this);
    CoverTree.Edit edit = covers.edit();
    switch (action) {
      case OPEN -> next.open(edit, cell);
      case FLAG -> next.toggle(edit, cell, Cover.FLAG);
      case MARK -> next.toggle(edit, cell, Cover.QUESTION);
      case CHORD -> Arrays.stream(chorded(cell)).forEach(other -> next.open(edit, other));
    }
    next.covers = edit.done();
    next.moves++;
    next.fatalMove = next.exploded ? new FatalMove(this, CellMove.of(action, size, cell)) : null;
    return Optional.of(next);
  }

  /** Lists the legal moves as they are asked for, without question marks, which decide nothing. */
  public Stream<CellMove> legalMoves() {
    Action[] listed = {Action.OPEN, Action.CHORD, Action.FLAG};
    int cells = size.cells();
    return IntStream.range(0, status() == Status.PLAYING ? listed.length * cells : 0)
        .filter(i -> allows(listed[i / cells], i % cells))
        .mapToObj(i -> CellMove.of(listed[i / cells], size, i % cells));
  }

  private void toggle(CoverTree.Edit edit, int cell, Cover cover) {
    put(edit, cell, edit.get(cell) == cover ? Cover.HIDDEN : cover);
  }

  private void open(CoverTree.Edit edit, int first) {
    if (layout == null) {
      start = first;
      return;
    }
    if (edit.get(first) == Cover.OPEN) {
      return;
    }
    CellStack waiting = new CellStack();
    int[] around = new int[Size.NEIGHBOURS];
    put(edit, first, Cover.OPEN);
    waiting.push(first);
    while (!waiting.isEmpty()) {
      int cell = waiting.pop();
      // What touches a blank is safe, so a flag there is wrong and is removed.
      for (int i = number(cell) == 0 ? size.around(cell, around) - 1 : -1; i >= 0; i--) {
        if (edit.get(around[i]) != Cover.OPEN) {
          put(edit, around[i], Cover.OPEN);
          waiting.push(around[i]);
        }
      }
    }
  }

  private void put(CoverTree.Edit edit, int cell, Cover cover) {
    flags += (cover == Cover.FLAG ? 1 : 0) - (edit.get(cell) == Cover.FLAG ? 1 : 0);
    edit.set(cell, cover);
    if (cover == Cover.OPEN && layout().isMine(cell)) {
      exploded = true;
    } else if (cover == Cover.OPEN) {
      opened++;
    }
  }

  /** Returns the cells that a chord on a cell would open. */
  public int[] chorded(int cell) {
    return Arrays.stream(size.around(cell)).filter(other -> cover(other).opensOnClick()).toArray();
  }

  /** Returns the move that lost the match, if it is lost. */
  public Optional<FatalMove> fatalMove() {
    return Optional.ofNullable(fatalMove);
  }

  /** Returns whether an open number has more flags around it than it says. */
  public boolean hasTooManyFlags(int cell) {
    return isOpen(cell) && number(cell) > 0 && flagsAround(cell) > number(cell);
  }

  public int flagsAround(int cell) {
    int count = 0;
    for (int other : size.around(cell)) {
      count += cover(other) == Cover.FLAG ? 1 : 0;
    }
    return count;
  }

  public Cover cover(int cell) {
    return covers.get(cell);
  }

  public boolean isOpen(int cell) {
    return cover(cell) == Cover.OPEN;
  }

  /** Returns how many mines touch a cell, which the player knows only if it is open. */
  public int number(int cell) {
    return layout().number(cell);
  }

  public boolean isDealt() {
    return layout != null;
  }

  /** Returns the mines of a field that {@linkplain #isDealt is dealt}. */
  public MineMap layout() {
    return Objects.requireNonNull(layout, "The mines are not laid yet");
  }

  public Options options() {
    return options;
  }

  public Size size() {
    return size;
  }

  public int mines() {
    return mines;
  }

  /** Returns the mines less the flags, which may be negative. A win accounts for every mine. */
  public int minesLeft() {
    return status() == Status.WON ? 0 : mines - flags;
  }

  /** Returns the cell that the board was laid for, or {@link Size#NOWHERE}. */
  public int start() {
    return start;
  }

  /** Returns whether a cell has been opened, which starts the clock. */
  public boolean hasBegun() {
    return opened > 0 || exploded;
  }

  /** Returns whether the match began from a position, whose hidden mines were made up to fit. */
  public boolean isStudy() {
    return study;
  }

  public int opened() {
    return opened;
  }

  /** Returns the number of moves that led here. */
  public int moves() {
    return moves;
  }

  /** Fields are equal when the same play is possible in them, however they came about. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Field that
        && size.equals(that.size)
        && mines == that.mines
        && start == that.start
        && covers.equals(that.covers)
        && Objects.equals(layout, that.layout);
  }

  @Override
  public int hashCode() {
    return Objects.hash(size, mines, start, covers);
  }
}
