package dev.parlor.patience.kit.solver;

import dev.parlor.api.Status;
import dev.parlor.api.table.Move;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableGame;
import dev.parlor.patience.kit.solver.kernel.Kernel;
import dev.parlor.patience.kit.solver.kernel.Pruning;
import java.util.ArrayList;
import java.util.List;

/**
 * The kernel of last resort, which asks the game itself for every move. A position is the index of
 * a table in a list, and a move is an index into that table's legal moves.
 */
final class TableKernel extends Kernel {
  private static final int BYTES_PER_TABLE = 600;
  private static final int SLOWNESS = 40;

  private final TableGame game;
  private List<Table> tables = new ArrayList<>();
  private List<Move> listed = List.of();
  private long listedFor;
  private boolean metChance;

  TableKernel(TableGame game, Pruning pruning) {
    super(pruning, 0);
    this.game = game;
  }

  private Table table() {
    return tables.get((int) bits);
  }

  @Override
  public void load(Table table) {
    tables = new ArrayList<>(List.of(table));
    bits = 0;
    listedFor = -1;
    metChance = false;
  }

  private List<Move> legalMoves() {
    if (listedFor != bits) {
      listedFor = bits;
      Status status = game.status(table());
      metChance |= status == Status.DEALING || status == Status.AUTOMATIC;
      listed = status == Status.PLAYING ? game.legalMoves(table()) : List.of();
    }
    return listed;
  }

  @Override
  public int listMoves(int[] moves) {
    int count = Math.min(legalMoves().size(), moves.length);
    metChance |= count < listed.size();
    for (int i = 0; i < count; i++) {
      moves[i] = i;
    }
    return count;
  }

  @Override
  public void play(int move) {
    Move legal = legalMoves().get(move);
    write(legal.text());
    tables.add(game.after(table(), legal));
    bits = tables.size() - 1L;
  }

  @Override
  public boolean isWon() {
    return game.status(table()) == Status.WON;
  }

  @Override
  public int cost() {
    return 4 * (256 - game.promise(table()));
  }

  @Override
  public void weigh(int[] weights) {
    // The game's own promise is the only measure.
  }

  @Override
  public long key() {
    String text = game.key(table()).toString();
    long key = 0;
    for (int i = 0; i < text.length(); i++) {
      key = scramble(key ^ text.charAt(i));
    }
    return key;
  }

  @Override
  public boolean canProveLoss() {
    return !metChance;
  }

  @Override
  public int nodesPerMove() {
    return SLOWNESS;
  }

  @Override
  public long extraMemory() {
    return (long) tables.size() * BYTES_PER_TABLE;
  }
}
