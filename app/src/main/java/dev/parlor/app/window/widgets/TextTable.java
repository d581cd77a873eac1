package dev.parlor.app.window.widgets;

import com.formdev.flatlaf.util.UIScale;
import java.awt.FontMetrics;
import java.awt.Point;
import java.awt.event.MouseEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javax.swing.JLabel;
import javax.swing.JTable;
import javax.swing.ListSelectionModel;
import javax.swing.SwingConstants;
import javax.swing.table.AbstractTableModel;
import javax.swing.table.TableColumn;
import org.jspecify.annotations.Nullable;

/** A read-only table of plain text, with one row for each item. Cells are worded when shown. */
public final class TextTable<T> extends AbstractTableModel {
  private static final int CELL_MARGIN = 14;

  private final List<ColumnSpec<T>> columnSpecs = new ArrayList<>();
  private List<T> items = List.of();
  private int wrappedColumn = -1;

  /** A column, as wide as its sample if it has one, and else with a share of what is left. */
  private record ColumnSpec<T>(
      String heading, String sample, int share, Function<T, String> cell) {}

  /** Adds a column that is wide enough for its heading and a sample, in any theme. */
  public TextTable<T> withColumn(String heading, String sample, Function<T, String> cell) {
    columnSpecs.add(new ColumnSpec<>(heading, sample, 0, cell));
    return this;
  }

  /** Adds a column with a share of the width that the others leave. */
  public TextTable<T> withWideColumn(String heading, int share, Function<T, String> cell) {
    columnSpecs.add(new ColumnSpec<>(heading, "", share, cell));
    return this;
  }

  /** Adds a wide column whose text is never cut off: its rows grow instead. */
  public TextTable<T> withWrappedColumn(String heading, int share, Function<T, String> cell) {
    wrappedColumn = columnSpecs.size();
    return withWideColumn(heading, share, cell);
  }

  /** Returns a table of these rows, in which one row is selected at a time and Tab moves on. */
  public JTable table(String name, String spoken) {
    JTable table =
        new JTable(this) {
          @Override
          public @Nullable String getToolTipText(MouseEvent event) {
            return cutOffText(this, event.getPoint());
          }
        };
    table.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
    table.setFillsViewportHeight(true);
    if (wrappedColumn >= 0) {
      table.getColumnModel().getColumn(wrappedColumn).setCellRenderer(new WrappedCell());
    }
    table.getTableHeader().setReorderingAllowed(false);
    table.addPropertyChangeListener("UI", event -> fitColumns(table));
    Widgets.leaveOnTab(table);
    fitColumns(table);
    return Widgets.named(table, name, spoken);
  }

  private void fitColumns(JTable table) {
    FontMetrics metrics = table.getFontMetrics(table.getFont());
    for (int i = 0; i < columnSpecs.size(); i++) {
      ColumnSpec<T> spec = columnSpecs.get(i);
      TableColumn column = table.getColumnModel().getColumn(i);
      int text = Math.max(metrics.stringWidth(spec.heading()), metrics.stringWidth(spec.sample()));
      int least = text + UIScale.scale(CELL_MARGIN);
      column.setMinWidth(least);
      column.setPreferredWidth(Math.max(least, UIScale.scale(spec.share())));
      column.setMaxWidth(spec.share() == 0 ? least * 3 / 2 : Integer.MAX_VALUE);
    }
    if (table.getTableHeader().getDefaultRenderer() instanceof JLabel heading) {
      heading.setHorizontalAlignment(SwingConstants.LEADING);
    }
  }

  private @Nullable String cutOffText(JTable table, Point point) {
    int row = table.rowAtPoint(point);
    int column = table.columnAtPoint(point);
    if (row < 0 || column < 0 || column == wrappedColumn) {
      return null;
    }
    String text = getValueAt(row, column);
    int needed = table.getFontMetrics(table.getFont()).stringWidth(text) + CELL_MARGIN / 2;
    return needed > table.getCellRect(row, column, false).width ? text : null;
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
    return columnSpecs.size();
  }

  @Override
  public String getColumnName(int column) {
    return Widgets.plain(columnSpecs.get(column).heading());
  }

  @Override
  public String getValueAt(int row, int column) {
    return Widgets.plain(columnSpecs.get(column).cell().apply(items.get(row)));
  }
}
