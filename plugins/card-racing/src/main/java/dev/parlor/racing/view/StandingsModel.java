package dev.parlor.racing.view;

import static dev.parlor.racing.view.ShapePainter.TEXTS;

import dev.parlor.racing.match.RaceMatch;
import dev.parlor.racing.match.RaceText;
import dev.parlor.racing.night.Night;
import dev.parlor.racing.night.Player;
import java.util.List;
import javax.swing.table.AbstractTableModel;

/**
 * The players of a night, as a table. While bets are taken the rows keep their seat order, so that
 * nobody's name moves from under the mouse; after a race they go from first to last.
 */
final class StandingsModel extends AbstractTableModel {
  static final int PLACE = 0;
  static final int NAME = 1;
  static final int CHIPS = 2;
  static final int BETS = 3;

  private RaceMatch match;
  private List<Player> rows = List.of();

  StandingsModel(RaceMatch match) {
    this.match = match;
  }

  void show(RaceMatch shown, Night night) {
    match = shown;
    rows = shown.race().isOver() ? night.standings(shown.chances()) : night.players();
    fireTableDataChanged();
  }

  List<Player> rows() {
    return rows;
  }

  @Override
  public int getRowCount() {
    return rows.size();
  }

  @Override
  public int getColumnCount() {
    return BETS + 1;
  }

  @Override
  public String getColumnName(int column) {
    return TEXTS.get(column == BETS && match.race().isOver() ? "column.gain" : "column." + column);
  }

  @Override
  public String getValueAt(int row, int column) {
    Player player = rows.get(row);
    return switch (column) {
      case PLACE -> String.valueOf(match.night().orElseThrow().place(player, match.chances()));
      case NAME -> player.name();
      case CHIPS -> String.valueOf(player.worth(match.chances()));
      default -> match.race().isOver() ? RaceText.signed(player.gain()) : bets(player);
    };
  }

  /** Returns the chips at stake, and the suits that they are on. */
  private static String bets(Player player) {
    StringBuilder suits = new StringBuilder();
    player.bets().forEach(bet -> suits.append(bet.horse().symbol()));
    return player.bets().isEmpty() ? "" : player.staked() + " " + suits;
  }
}
