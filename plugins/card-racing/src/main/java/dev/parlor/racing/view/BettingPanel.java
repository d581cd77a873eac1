package dev.parlor.racing.view;

import static dev.parlor.racing.view.ShapePainter.TEXTS;

import dev.parlor.api.cards.Suit;
import dev.parlor.api.view.Host;
import dev.parlor.racing.match.Moves;
import dev.parlor.racing.match.RaceMatch;
import dev.parlor.racing.match.RaceText;
import dev.parlor.racing.night.Night;
import dev.parlor.racing.night.Player;
import dev.parlor.racing.night.Prices;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.GridLayout;
import java.awt.KeyboardFocusManager;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.ListSelectionModel;
import javax.swing.UIManager;
import javax.swing.event.DocumentEvent;
import javax.swing.event.DocumentListener;
import javax.swing.table.DefaultTableCellRenderer;
import javax.swing.table.TableColumn;

/** The standings of a race night, and a betting slip: choose a name, a stake, and then a horse. */
final class BettingPanel extends JPanel {
  private static final long USUAL_STAKE = 10;

  private final Host host;
  private final StandingsModel standings;
  private final JTable table;
  private final JLabel title = Widgets.plain(new JLabel(), "night");
  private final JLabel purse = Widgets.plain(new JLabel(), "purse");
  private final JPanel slip = new JPanel(new GridLayout(0, 1, 0, 4));
  private final StakeField stake = new StakeField();
  private final List<JButton> horses = new ArrayList<>();
  private final JButton cash = Widgets.of("cash", this::cashOut);
  private final Map<Integer, Long> stakesBySeat = new HashMap<>();
  private RaceMatch match;
  private int seat = 1;
  private boolean refreshing;

  BettingPanel(Host host, RaceMatch first, Runnable backToBoard) {
    super(new BorderLayout(0, 6));
    this.host = host;
    match = first;
    standings = new StandingsModel(first);
    table = Widgets.plain(new JTable(standings), "standings");
    setBorder(BorderFactory.createEmptyBorder(6, 8, 8, 8));
    setUpTable();
    setUpSlip();
    stake.addActionListener(event -> backToBoard.run());
    add(title, BorderLayout.NORTH);
    add(new JScrollPane(table), BorderLayout.CENTER);
    add(slip, BorderLayout.SOUTH);
  }

  private void setUpTable() {
    table.getAccessibleContext().setAccessibleName(TEXTS.get("standings"));
    table.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
    table.getTableHeader().setReorderingAllowed(false);
    table.getTableHeader().setResizingAllowed(false);
    table.setFillsViewportHeight(true);
    // Tab leaves the table, instead of walking through its cells.
    table.setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
    table.setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
    int[] widths = {58, 98, 62, 62};
    for (int column = 0; column < widths.length; column++) {
      DefaultTableCellRenderer cell = Widgets.plain(new StandingsCell(), "cell");
      cell.setHorizontalAlignment(column == StandingsModel.NAME ? JLabel.LEFT : JLabel.CENTER);
      TableColumn shown = table.getColumnModel().getColumn(column);
      shown.setCellRenderer(cell);
      shown.setPreferredWidth(10 * widths[column]);
    }
    table
        .getSelectionModel()
        .addListSelectionListener(
            event -> {
              if (!refreshing && table.getSelectedRow() >= 0) {
                choose(standings.rows().get(table.getSelectedRow()).seat());
              }
            });
  }

  private void setUpSlip() {
    stake.setChips(USUAL_STAKE);
    stake.getAccessibleContext().setAccessibleName(TEXTS.get("stake"));
    stake.getDocument().addDocumentListener(new StakeChanges());
    JButton less = Widgets.of("less", () -> shiftStake(-1));
    JButton more = Widgets.of("more", () -> shiftStake(1));
    less.getAccessibleContext().setAccessibleName(TEXTS.get("spoken.less"));
    more.getAccessibleContext().setAccessibleName(TEXTS.get("spoken.more"));
    for (Suit horse : Suit.ALL) {
      horses.add(
          Widgets.withAction(new JButton(), ShapePainter.key("bet", horse), "", () -> bet(horse)));
    }
    slip.add(purse);
    slip.add(row(less, stake, more, Widgets.of("all", this::stakeAll)));
    slip.add(row(horses.get(0), horses.get(1)));
    slip.add(row(horses.get(2), horses.get(3)));
    slip.add(cash);
  }

  private static JPanel row(Component... controls) {
    JPanel row = new JPanel(new GridLayout(1, 0, 4, 0));
    List.of(controls).forEach(row::add);
    return row;
  }

  void show(RaceMatch shown) {
    match = shown;
    setVisible(shown.takesBets());
    if (!shown.takesBets()) {
      return;
    }
    Night night = shown.night().orElseThrow();
    refreshing = true;
    standings.show(shown, night);
    int row = standings.rows().indexOf(player());
    if (!shown.race().isOver()) {
      table.setRowSelectionInterval(row, row);
    }
    refreshing = false;
    table
        .getColumnModel()
        .getColumn(StandingsModel.BETS)
        .setHeaderValue(standings.getColumnName(StandingsModel.BETS));
    table.getTableHeader().repaint();
    String heading = shown.status().isEnded() ? "night.ended" : "night";
    title.setText(TEXTS.get(heading, night.race(), night.races()));
    slip.setVisible(host.isLive() && !shown.race().isOver());
    showSlip();
  }

  private void showSlip() {
    if (!match.takesBets()) {
      return;
    }
    Player player = player();
    String holds = player.loans() > 0 ? "purse.owing" : "purse";
    purse.setText(TEXTS.get(holds, player.name(), player.purse(), player.loans()));
    for (Suit horse : Suit.ALL) {
      double chance = match.chances().of(horse);
      boolean open = Prices.isOffered(chance) && chips() > 0;
      long pays = open ? Prices.payout(chips(), chance) : 0;
      JButton button = horses.get(horse.ordinal());
      button.setEnabled(open);
      button.setText(TEXTS.get(open ? "button.bet" : "button.closed", horse.symbol(), pays));
      button
          .getAccessibleContext()
          .setAccessibleName(
              TEXTS.get("spoken.bet", chips(), horse.label(), RaceText.price(chance), pays));
    }
    boolean holding = !player.bets().isEmpty();
    cash.setEnabled(holding);
    long value = player.cashValue(match.chances());
    cash.setText(TEXTS.get(holding ? "button.cash.for" : "button.cash", value));
  }

  /** Sizes the letters, and with them the panel, for a board of the given size. */
  void fit(Dimension board, boolean large) {
    int players = Math.max(4, standings.getRowCount());
    double byHeight = board.height / (1.45 * players + 16);
    double byWidth = board.width / (large ? 62.0 : 75.0);
    float size = (float) Math.floor(Math.max(12, Math.min(byHeight, byWidth)));
    setFonts(this, host.look().font(size, false));
    table.getTableHeader().setFont(host.look().font(size * 0.9f, false));
    title.setFont(host.look().font(size * 1.15f, true));
    purse.setFont(host.look().font(size, true));
    table.setFont(host.look().font(size, large));
    table.setRowHeight(Math.round(size * 1.45f));
    setPreferredSize(new Dimension(Math.round(size * 19.5f), 0));
    revalidate();
  }

  private static void setFonts(Container parent, Font font) {
    for (Component child : parent.getComponents()) {
      child.setFont(font);
      if (child instanceof JPanel panel) {
        setFonts(panel, font);
      }
    }
  }

  /**
   * Hands the slip to a person, with the stake that they last set. A rival's seat is passed over.
   */
  void choose(int chosen) {
    if (match.takesBets() && chosen <= match.night().orElseThrow().people().size()) {
      stakesBySeat.put(seat, stake.chips());
      seat = chosen;
      stake.setChips(stakesBySeat.getOrDefault(seat, USUAL_STAKE));
      host.announce(TEXTS.get("purse", player().name(), player().purse()));
    }
    show(match);
  }

  void shiftStake(int direction) {
    if (match.takesBets()) {
      stake.shift(direction, player().purse());
      host.announce(TEXTS.get("spoken.stake", chips()));
    }
  }

  void stakeAll() {
    if (match.takesBets()) {
      stake.setChips(Math.max(1, Math.min(player().purse(), Prices.LARGEST_STAKE)));
      host.announce(TEXTS.get("spoken.stake", chips()));
    }
  }

  void bet(Suit horse) {
    host.submit(Moves.bet(seat, horse, match.takesBets() ? chips() : 0));
  }

  void cashOut() {
    if (host.isLive() && match.night().isPresent()) {
      host.submit(Moves.cash(seat));
    }
  }

  /** Returns the stake, or as much of it as the player has. */
  private long chips() {
    return Math.min(Math.min(stake.chips(), player().purse()), Prices.LARGEST_STAKE);
  }

  private Player player() {
    return match.night().orElseThrow().player(seat);
  }

  /** Shows whose slip it is at full strength, though the keyboard focus stays on the board. */
  private static final class StandingsCell extends DefaultTableCellRenderer {
    @Override
    public Component getTableCellRendererComponent(
        JTable table, Object value, boolean chosen, boolean focused, int row, int column) {
      super.getTableCellRendererComponent(table, value, chosen, focused, row, column);
      setBackground(UIManager.getColor(chosen ? "Table.selectionBackground" : "Table.background"));
      setForeground(UIManager.getColor(chosen ? "Table.selectionForeground" : "Table.foreground"));
      return this;
    }
  }

  private final class StakeChanges implements DocumentListener {
    @Override
    public void insertUpdate(DocumentEvent event) {
      showSlip();
    }

    @Override
    public void removeUpdate(DocumentEvent event) {
      showSlip();
    }

    @Override
    public void changedUpdate(DocumentEvent event) {
      showSlip();
    }
  }
}
