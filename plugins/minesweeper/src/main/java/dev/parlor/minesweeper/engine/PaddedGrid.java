package dev.parlor.minesweeper.engine;

/**
 * The geometry of a board. Inside the engine a cell is a <em>spot</em>: its index in an array with
 * a margin of two, so that a step of up to two cells in any direction needs no bounds test.
 *
 * <p>A set of neighbours is a mask with the bit {@code 8 * (dy + 1) + dx + 1}. With rows eight bits
 * apart, the masks of two nearby cells line up after one shift of a {@code long}.
 */
final class PaddedGrid {
  /** The mask of all eight neighbours. */
  static final int RING = 0x070507;

  /** The bit of the cell itself. */
  static final int CENTRE = 9;

  /** The shift that puts a mask in the middle of a <em>frame</em> of seven by seven cells. */
  static final int MIDDLE = 18;

  final int width;
  final int height;
  final int stride;
  final int spots;

  /** The steps to the eight neighbours. */
  final int[] around;

  PaddedGrid(int width, int height) {
    this.width = width;
    this.height = height;
    stride = width + 2;
    spots = (height + 4) * stride + 2;
    around = new int[] {-stride - 1, -stride, 1 - stride, -1, 1, stride - 1, stride, stride + 1};
  }

  int cells() {
    return width * height;
  }

  int spot(int x, int y) {
    return (y + 2) * stride + x + 2;
  }

  int spot(int cell) {
    return spot(cell % width, cell / width);
  }

  int cell(int spot) {
    int inner = spot - spot(0, 0);
    return inner / stride * width + inner % stride;
  }

  /** Whether two spots of the board are neighbours, or the same. */
  boolean touches(int spot, int other) {
    int apart = Math.abs(spot - other);
    return apart <= 1 || Math.abs(apart - stride) <= 1;
  }

  /** The neighbour that the lowest bit of a mask stands for. */
  int first(int spot, int mask) {
    int bit = Integer.numberOfTrailingZeros(mask);
    return spot + ((bit >> 3) - 1) * stride + (bit & 7) - 1;
  }

  /** The spot that the lowest bit of a frame stands for. */
  int firstInFrame(int spot, long frame) {
    int bit = Long.numberOfTrailingZeros(frame);
    return spot + ((bit >> 3) - 3) * stride + (bit & 7) - 3;
  }

  /** The frame of the other cells that touch one of these neighbours. */
  static long sharingWith(int mask) {
    long own = (long) mask << MIDDLE;
    long rows = own | own << 1 | own >> 1;
    return (rows | rows << 8 | rows >> 8) & ~own & ~(1L << (MIDDLE + CENTRE));
  }
}
