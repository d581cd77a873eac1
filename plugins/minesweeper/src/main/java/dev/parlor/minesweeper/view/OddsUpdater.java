package dev.parlor.minesweeper.view;

import static dev.parlor.minesweeper.view.MineView.TEXTS;

import dev.parlor.api.Status;
import dev.parlor.api.view.Host;
import dev.parlor.api.view.Ticket;
import dev.parlor.minesweeper.coach.ProvenCells;
import dev.parlor.minesweeper.engine.Odds;
import dev.parlor.minesweeper.rules.Field;

/** Recomputes the odds off the event thread after each move, while the overlay is on. */
final class OddsUpdater {
  private final Host host;
  private final FieldPanel panel;
  private Ticket counting = Ticket.NONE;

  OddsUpdater(Host host, FieldPanel panel) {
    this.host = host;
    this.panel = panel;
    panel.oddsButton.addActionListener(event -> toggled());
  }

  private void toggled() {
    refresh();
    if (panel.oddsButton.isSelected()) {
      host.say(TEXTS.get(hasOdds(panel.display.field) ? "odds.on" : "odds.none"));
    } else {
      host.say(TEXTS.get("odds.off"));
    }
  }

  private static boolean hasOdds(Field field) {
    return field.isDealt() && field.status() == Status.PLAYING;
  }

  /** Drops the odds on show, which may no longer be true, and counts again. */
  void refresh() {
    Field field = panel.display.field;
    counting.cancel();
    panel.display.odds = null;
    panel.repaint();
    if (panel.oddsButton.isSelected() && hasOdds(field)) {
      counting =
          host.background(progress -> Odds.of(ProvenCells.position(field), progress), this::show);
    }
  }

  private void show(Odds odds) {
    if (odds instanceof Odds.Exact exact) {
      host.markHelped();
      panel.display.odds = exact;
      panel.repaint();
    } else {
      host.say(TEXTS.get("odds.hard"));
    }
  }
}
