package dev.parlor.patience.kit.solver;

import dev.parlor.api.Progress;
import dev.parlor.api.table.Table;
import java.util.Arrays;

/**
 * Looks into the cheapest position first, and meets each position once. It can stop and go on.
 *
 * <p>With one queue it is greedy. It can also keep a queue for each depth, or for each {@link
 * Kernel#stage}, and take from them in turn. That is a beam search which widens for as long as it
 * runs, and it keeps an early mistake from using up the whole budget. Either way it drops nothing,
 * so when the queues are empty it has tried all that the kernel lists.
 */
final class BestFirstSearch {
  /** Why a run ended. */
  enum End {
    WON,
    EXHAUSTED,
    PAUSED,
    OUT_OF_MEMORY
  }

  private static final int SLOT_BITS = 26;
  private static final int DEPTH_BITS = 16;
  private static final int DEEPEST = (1 << DEPTH_BITS) - 1;
  private static final int NODES_BETWEEN_CHECKS = 1 << 13;
  private static final int KEPT_STEPS = 1 << 14;
  private static final long ROOT = -1L << Integer.SIZE;

  private final Kernel kernel;
  private final long memoryLimit;
  private final KeySet seen = new KeySet();
  private final WaitingPositions waiting;
  private final LongHeap[] queues = new LongHeap[Kernel.LAST_STAGE + 1];
  private final int[] moves = new int[Kernel.MOST_MOVES];

  /** For each position looked into, its step: its parent's index here, and the move from there. */
  private long[] steps = new long[KEPT_STEPS];

  private Tuning tuning;
  private int stepCount;
  private int waitingCount;
  private int lastQueue;
  private int turn;
  private int takenThisTurn;
  private long salt;
  private long nodes;
  private long bestStep;
  private int bestCost;
  private boolean won;

  BestFirstSearch(Kernel kernel, Tuning tuning, long memoryLimit) {
    this.kernel = kernel;
    this.tuning = tuning;
    this.memoryLimit = memoryLimit;
    waiting = new WaitingPositions(kernel);
    Arrays.setAll(queues, i -> new LongHeap());
  }

  Kernel kernel() {
    return kernel;
  }

  /** Starts from a table. The salt seeds the noise that the tuning adds to each cost. */
  void start(Table table, Tuning order, long noiseSalt) {
    forget();
    tuning = order;
    salt = noiseSalt;
    nodes = 0;
    bestCost = Integer.MAX_VALUE;
    bestStep = ROOT;
    kernel.weigh(order.weights());
    kernel.load(table);
    won = kernel.isWon();
    offer(ROOT, 0);
  }

  /** Lets go of the memory of a large search. */
  void forget() {
    seen.clear(kernel.spentBits());
    waiting.clear();
    for (int i = 0; i <= lastQueue; i++) {
      queues[i].clear();
    }
    steps = steps.length > KEPT_STEPS ? new long[KEPT_STEPS] : steps;
    stepCount = 0;
    waitingCount = 0;
    lastQueue = 0;
    turn = 0;
    takenThisTurn = 0;
  }

  /** Returns the nodes used since the start. */
  long nodes() {
    return nodes;
  }

  /** Goes on until it has used so many nodes since the start, or a position's moves more. */
  End run(long until, Progress progress) {
    while (!won && waitingCount > 0 && nodes < until) {
      long pause = Math.min(until, nodes + NODES_BETWEEN_CHECKS);
      while (!won && waitingCount > 0 && nodes < pause) {
        expand(nextQueue().removeLowest());
      }
      progress.checkCancelled();
      if (!won && waitingCount > 0 && bytes() > memoryLimit) {
        return End.OUT_OF_MEMORY;
      }
    }
    return won ? End.WON : waitingCount == 0 ? End.EXHAUSTED : End.PAUSED;
  }

  private long bytes() {
    return seen.bytes() + waiting.bytes() + (long) steps.length * Long.BYTES + kernel.extraMemory();
  }

  private LongHeap nextQueue() {
    while (queues[turn].isEmpty() || takenThisTurn >= tuning.burst()) {
      turn = turn >= lastQueue ? 0 : turn + 1;
      takenThisTurn = 0;
    }
    takenThisTurn++;
    return queues[turn];
  }

  private void expand(long entry) {
    waitingCount--;
    if (stepCount == steps.length) {
      steps = Arrays.copyOf(steps, stepCount + stepCount / 2);
    }
    long parent = (long) stepCount << Integer.SIZE;
    steps[stepCount++] = waiting.take((int) entry & ((1 << SLOT_BITS) - 1));
    int depth = Math.min(DEEPEST, DEEPEST - ((int) (entry >>> SLOT_BITS) & DEEPEST) + 1);
    int count = kernel.listMoves(moves);
    nodes += (long) count * kernel.nodesPerMove();
    kernel.mark();
    for (int i = 0; i < count; i++) {
      kernel.play(moves[i]);
      long step = parent | Integer.toUnsignedLong(moves[i]);
      if (kernel.isWon()) {
        won = true;
        bestStep = step;
        bestCost = 0;
        return;
      }
      offer(step, depth);
      kernel.reset();
    }
  }

  /** Queues the kernel's position if it is new. Among equals the deepest comes first. */
  private void offer(long step, int depth) {
    long key = kernel.key();
    if (!seen.add(key) || kernel.isHopeless()) {
      return;
    }
    int cost = kernel.cost();
    if (cost < bestCost) {
      bestCost = cost;
      bestStep = step;
    }
    long noise = ((((key ^ salt) * 0x9E3779B97F4A7C15L) >>> 48) * tuning.noise()) >>> 16;
    long priority = cost + noise + (long) depth * tuning.depthWeight() / 4;
    int queue =
        switch (tuning.queues()) {
          case Tuning.BY_DEPTH -> Math.min(depth, Kernel.LAST_STAGE);
          case Tuning.BY_STAGE -> kernel.stage();
          default -> 0;
        };
    lastQueue = Math.max(lastQueue, queue);
    waitingCount++;
    long order = priority << DEPTH_BITS | (DEEPEST - depth);
    queues[queue].add(order << SLOT_BITS | waiting.put(step));
  }

  /** Returns the lowest cost that was met. */
  int bestCost() {
    return bestCost;
  }

  /** Returns the moves to the win, or else to the cheapest position that was met. */
  int[] bestPath() {
    int length = 0;
    for (long step = bestStep; step != ROOT; step = steps[(int) (step >>> Integer.SIZE)]) {
      length++;
    }
    int[] path = new int[length];
    for (long step = bestStep; step != ROOT; step = steps[(int) (step >>> Integer.SIZE)]) {
      path[--length] = (int) step;
    }
    return path;
  }
}
