package dev.parlor.racing.view;

import static dev.parlor.racing.view.ShapePainter.TEXTS;

import dev.parlor.api.cards.Suit;
import dev.parlor.api.view.Host;
import dev.parlor.racing.control.BettingSlip;
import dev.parlor.racing.control.RaceController;
import dev.parlor.racing.match.RaceMatch;
import dev.parlor.racing.match.RaceText;
import dev.parlor.racing.night.Night;
import dev.parlor.racing.night.Player;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.GridLayout;
import java.awt.KeyboardFocusManager;
import java.util.ArrayList;
import java.util.List;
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

/** The standings of a race night, and a betting slip: choose a name, a stake, and then a horse. */
final class BettingPanel extends JPanel {
  /** The widths of the columns in letters, of which the names' grows for a long name. */
  private static final double[] COLUMN_WIDTHS = {3.3, 6, 4.2, 4.6};

  private static final int MARGIN = 8;

  private final Host host;
  private final RaceController controller;
  private final StandingsModel standings;
  private final JTable table;
  private final JLabel title = Widgets.plain(new JLabel(), "night");
  private final JLabel purse = Widgets.plain(new JLabel(), "purse");
  private final JPanel slip = new JPanel(new GridLayout(0, 1, 0, 4));
  private final StakeField stake = new StakeField();
  private final List<JButton> horses = new ArrayList<>();
  private final JButton cash;
  private Font purseFont = purse.getFont();
  private boolean refreshing;

  BettingPanel(Host host, RaceController controller, Runnable backToBoard) {
    super(new BorderLayout(0, 6));
    this.host = host;
    this.controller = controller;
    cash = Widgets.of("cash", controller::cashOut);
    standings = new StandingsModel(match());
    table = Widgets.plain(new JTable(standings), "standings");
    setBorder(BorderFactory.createEmptyBorder(6, MARGIN, MARGIN, MARGIN));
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

    for (int column = 0; column < COLUMN_WIDTHS.length; column++) {
      DefaultTableCellRenderer cell = Widgets.plain(new StandingsCell(), "cell");
      cell.setHorizontalAlignment(column == StandingsModel.NAME ? JLabel.LEFT : JLabel.CENTER);
      table.getColumnModel().getColumn(column).setCellRenderer(cell);
    }
    table
        .getSelectionModel()
        .addListSelectionListener(
            event -> {
              if (!refreshing && table.getSelectedRow() >= 0) {
                controller.chooseSeat(standings.rows().get(table.getSelectedRow()).seat());
              }
            });
  }

  private void setUpSlip() {

    stake.getAccessibleContext().setAccessibleName(TEXTS.get("stake"));
    stake.getDocument().addDocumentListener(new StakeChanges());
    JButton less = Widgets.of("less", () -> controller.changeStake(-1));
    JButton more = Widgets.of("more", () -> controller.changeStake(1));
    less.getAccessibleContext().setAccessibleName(TEXTS.get("spoken.less"));
    more.getAccessibleContext().setAccessibleName(TEXTS.get("spoken.more"));
    for (Suit horse : Suit.ALL) {
      horses.add(
          Widgets.withAction(
              new JButton(), ShapePainter.key("bet", horse), "", () -> controller.pick(horse)));
    }
    slip.add(purse);
    slip.add(row(less, stake, more, Widgets.of("all", () -> controller.changeStake(0))));
    slip.add(row(horses.get(0), horses.get(1)));
    slip.add(row(horses.get(2), horses.get(3)));
    slip.add(cash);
  }

  private static JPanel row(Component... controls) {
    JPanel row = new JPanel(new GridLayout(1, 0, 4, 0));
    List.of(controls).forEach(row::add);
    return row;
  }

  /** Returns the match as far as it has been shown, so that no price runs ahead of a card. */
  private RaceMatch match() {
    return controller.scene().known();
  }

  void refresh() {
    RaceMatch shown = match();
    setVisible(shown.takesBets());
    if (!shown.takesBets()) {
      return;
    }
    Night night = shown.night().orElseThrow();
    refreshing = true;
    standings.show(shown, night);
    int row = standings.rows().indexOf(controller.slip().player(shown));
    if (!shown.race().isOver()) {
      table.setRowSelectionInterval(row, row);
    }
    stake.setChips(controller.slip().stake());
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
    RaceMatch match = match();
    BettingSlip betting = controller.slip();
    Player player = betting.player(match);
    purse.setText(betting.purse(match));
    FittedText.fit(purse, purseFont, getPreferredSize().width - 2 * MARGIN);
    for (Suit horse : Suit.ALL) {
      long pays = betting.payout(match, horse);
      String price = RaceText.price(match.chances().of(horse));
      JButton button = horses.get(horse.ordinal());
      button.setEnabled(pays > 0);
      button.setText(TEXTS.get(pays > 0 ? "button.bet" : "button.closed", horse.symbol(), pays));
      button
          .getAccessibleContext()
          .setAccessibleName(
              TEXTS.get("spoken.bet", betting.chips(match), horse.label(), price, pays));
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
    // The letters follow the player's text size, as long as the slip and three players still fit.
    double least =
        Math.max(
            12, Math.min(0.8 * UIManager.getFont("Label.font").getSize2D(), board.height / 19.0));
    float size = (float) Math.floor(Math.max(least, Math.min(byHeight, byWidth)));
    setFonts(this, host.look().font(size, false));
    table.getTableHeader().setFont(host.look().font(size * 0.9f, false));
    title.setFont(host.look().font(size * 1.15f, true));
    purseFont = host.look().font(size, true);
    table.setFont(host.look().font(size, large));
    table.setRowHeight(Math.round(size * 1.45f));
    FontMetrics metrics = table.getFontMetrics(table.getFont());
    int longest =
        standings.rows().stream().mapToInt(p -> metrics.stringWidth(p.name())).max().orElse(0);
    // The panel widens for long names, up to a third of the board. Beyond that their letters
    // shrink.
    double wanted = longest + size * (1 - COLUMN_WIDTHS[StandingsModel.NAME]);
    double extra = Math.max(0, Math.min(wanted, board.width / 3.0 - size * 19.5));
    for (int column = 0; column < COLUMN_WIDTHS.length; column++) {
      double width = size * COLUMN_WIDTHS[column] + (column == StandingsModel.NAME ? extra : 0);
      table.getColumnModel().getColumn(column).setPreferredWidth((int) width);
    }
    setPreferredSize(new Dimension((int) Math.round(size * 19.5 + extra), 0));
    refresh();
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

  private void stakeTyped() {
    if (!refreshing) {
      controller.slip().setStake(stake.chips());
      showSlip();
    }
  }

  /** Shows whose slip it is at full strength, though the keyboard focus stays on the board. */
  private static final class StandingsCell extends DefaultTableCellRenderer {
    @Override
    public Component getTableCellRendererComponent(
        JTable table, Object value, boolean chosen, boolean focused, int row, int column) {
      super.getTableCellRendererComponent(table, value, chosen, focused, row, column);
      setBackground(UIManager.getColor(chosen ? "Table.selectionBackground" : "Table.background"));
      setForeground(UIManager.getColor(chosen ? "Table.selectionForeground" : "Table.foreground"));
      FittedText.fit(this, table.getFont(), table.getColumnModel().getColumn(column).getWidth());
      return this;
    }
  }

  private final class StakeChanges implements DocumentListener {
    @Override
    public void insertUpdate(DocumentEvent event) {
      stakeTyped();
    }

    @Override
    public void removeUpdate(DocumentEvent event) {
      stakeTyped();
    }

    @Override
    public void changedUpdate(DocumentEvent event) {
      stakeTyped();
    }
  }
}
