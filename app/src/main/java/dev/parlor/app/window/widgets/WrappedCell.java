package dev.parlor.app.window.widgets;

import java.awt.Component;
import javax.swing.JTable;
import javax.swing.SwingConstants;
import javax.swing.table.TableCellRenderer;
import org.jspecify.annotations.Nullable;

/** A table's cell whose text wraps. A row gets its height when it is first drawn at a width. */
final class WrappedCell implements TableCellRenderer {
  private final Paragraph text = Widgets.wrapped("", 10);

  WrappedCell() {
    text.setOpaque(true);
    text.setVerticalAlignment(SwingConstants.CENTER);
  }

  @Override
  public Component getTableCellRendererComponent(
      JTable table,
      @Nullable Object value,
      boolean selected,
      boolean focused,
      int row,
      int column) {
    text.setFont(table.getFont());
    text.setBorder(Widgets.padding(2, 3));
    text.setText(String.valueOf(value));
    text.setForeground(selected ? table.getSelectionForeground() : table.getForeground());
    text.setBackground(selected ? table.getSelectionBackground() : table.getBackground());
    int width = table.getCellRect(row, column, false).width;
    text.setSize(width, 1);
    int height = Math.max(table.getRowHeight(), text.getPreferredSize().height);
    text.setSize(width, height);
    if (table.getRowHeight(row) != height) {
      table.setRowHeight(row, height);
    }
    return text;
  }
}
