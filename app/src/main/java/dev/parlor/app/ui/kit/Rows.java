package dev.parlor.app.ui.kit;

import com.formdev.flatlaf.util.UIScale;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javax.swing.JLabel;
import javax.swing.JTable;
import javax.swing.ListSelectionModel;
import javax.swing.SwingConstants;
import javax.swing.table.AbstractTableModel;

/** A read-only table of plain text, with one row for each item. Cells are worded when shown. */
public final class Rows<T> extends AbstractTableModel {
  private final List<String> headings = new ArrayList<>();
  private final List<Function<T, String>> cells = new ArrayList<>();
  private final List<Integer> widths = new ArrayList<>();
  private List<T> items = List.of();

  /** Adds a column, with its share of the table's width. */
  public Rows<T> withColumn(String heading, int width, Function<T, String> cell) {
    headings.add(heading);
    widths.add(width);
    cells.add(cell);
    return this;
  }

  /** Returns a table of these rows, in which one row is selected at a time and Tab moves on. */
  public JTable table(String name, String spoken) {
    JTable table = Widgets.named(new JTable(this), name, spoken);
    table.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
    table.setFillsViewportHeight(true);
    table.getTableHeader().setReorderingAllowed(false);
    Widgets.leaveOnTab(table);
    for (int i = 0; i < widths.size(); i++) {
      table.getColumnModel().getColumn(i).setPreferredWidth(UIScale.scale(widths.get(i)));
    }
    if (table.getTableHeader().getDefaultRenderer() instanceof JLabel heading) {
      heading.setHorizontalAlignment(SwingConstants.LEADING);
    }
    return table;
  }

  public void show(List<T> shown) {
    items = shown;
    fireTableDataChanged();
  }

  /** Returns the item in the selected row of a table that this made. */
  public Optional<T> selected(JTable table) {
    int row = table.getSelectedRow();
    return row < 0 || row >= items.size() ? Optional.empty() : Optional.of(items.get(row));
  }

  @Override
  public int getRowCount() {
    return items.size();
  }

  @Override
  public int getColumnCount() {
    return cells.size();
  }

  @Override
  public String getColumnName(int column) {
    return Widgets.plain(headings.get(column));
  }

  @Override
  public String getValueAt(int row, int column) {
    return Widgets.plain(cells.get(column).apply(items.get(row)));
  }
}
