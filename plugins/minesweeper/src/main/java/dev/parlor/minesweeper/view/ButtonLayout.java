package dev.parlor.minesweeper.view;

import java.awt.Rectangle;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JToggleButton;

/** Places the buttons: in a column beside the field, or in a row under it. */
record ButtonLayout(JToggleButton flagButton, JToggleButton oddsButton, List<JButton> zoomButtons) {
  private static final int GAP = 4;

  void inColumn(Rectangle area) {
    int row = TextScale.of(Viewport.BUTTON_HEIGHT);
    int tall = Math.max(row, Math.min(2 * row, (area.height - row) / 2 - GAP));
    flagButton.setBounds(area.x, area.y, area.width, tall);
    oddsButton.setBounds(area.x, area.y + tall + GAP, area.width, tall);
    int pitch = (area.width + GAP) / zoomButtons.size();
    for (int i = 0; i < zoomButtons.size(); i++) {
      zoomButtons.get(i).setBounds(area.x + i * pitch, area.y + 2 * (tall + GAP), pitch - GAP, row);
    }
  }

  /** The odds and the zoom change sides for a left-handed player. The zoom keeps its order. */
  void inRow(Rectangle footer, boolean mirrored) {
    int end = footer.x + footer.width;
    int odds = oddsButton.getPreferredSize().width + 2 * GAP;
    oddsButton.setBounds(mirrored ? end - odds : footer.x, footer.y, odds, footer.height);
    int flag = flagButton.getPreferredSize().width + 2 * GAP;
    int beside = mirrored ? end - odds - GAP - flag : footer.x + odds + GAP;
    flagButton.setBounds(beside, footer.y, flag, footer.height);
    int zoomWidth = -GAP;
    for (JButton button : zoomButtons) {
      int wide = Math.max(footer.height + GAP, button.getPreferredSize().width);
      button.setSize(Math.min(wide, 2 * footer.height), footer.height);
      zoomWidth += button.getWidth() + GAP;
    }
    int x = mirrored ? footer.x : end - zoomWidth;
    for (JButton button : zoomButtons) {
      button.setLocation(x, footer.y);
      x += button.getWidth() + GAP;
    }
  }
}
