package dev.parlor.minesweeper.control;

import static dev.parlor.minesweeper.control.FieldController.TEXTS;

import dev.parlor.api.Status;
import dev.parlor.api.view.MatchHost;
import dev.parlor.api.view.Ticket;
import dev.parlor.minesweeper.coach.Evidence;
import dev.parlor.minesweeper.coach.MoveJudge;
import dev.parlor.minesweeper.coach.ProofText;
import dev.parlor.minesweeper.coach.ProvenCells;
import dev.parlor.minesweeper.engine.Odds;
import dev.parlor.minesweeper.rules.Cover;
import dev.parlor.minesweeper.rules.Field;
import java.util.Map;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** What lies over the cells: a hint's or a verdict's evidence, and the odds while they are on. */
public final class FieldMarks {
  private final MatchHost host;
  private final Runnable repaint;
  private Map<Integer, Evidence> evidence = Map.of();
  private Odds.@Nullable Exact odds;
  private boolean oddsOn;
  private Ticket work = Ticket.NONE;

  FieldMarks(MatchHost host, Runnable repaint) {
    this.host = host;
    this.repaint = repaint;
  }

  public Map<Integer, Evidence> evidence() {
    return evidence;
  }

  void showEvidence(Map<Integer, Evidence> shown) {
    evidence = shown;
  }

  /** Returns whether the odds are on and have been worked out. */
  public boolean hasOdds() {
    return odds != null;
  }

  /** Returns the chance of a mine in a cell, if there are odds. */
  public OptionalInt percent(int cell) {
    return odds == null
        ? OptionalInt.empty()
        : OptionalInt.of(ProofText.percent(odds.chance(cell)));
  }

  /** Returns the chance to draw on a cell. A flag that is certainly right stays in view. */
  public OptionalInt shownPercent(Field field, int cell) {
    OptionalInt percent = percent(cell);
    boolean rightFlag = field.cover(cell) == Cover.FLAG && percent.orElse(0) == 100;
    return field.isOpen(cell) || rightFlag || evidence.containsKey(cell)
        ? OptionalInt.empty()
        : percent;
  }

  public void toggleOdds(Field field) {
    oddsOn = !oddsOn;
    recompute(field);
    repaint.run();
    host.say(TEXTS.get(!oddsOn ? "odds.off" : isUnderWay(field) ? "odds.on" : "odds.none"));
  }

  private static boolean isUnderWay(Field field) {
    return field.isDealt() && field.status() == Status.PLAYING;
  }

  /** Drops the marks, which may no longer be true, and works out new ones in the background. */
  void recompute(Field field) {
    work.cancel();
    odds = null;
    evidence = Map.of();
    if (field.status() == Status.LOST) {
      work =
          host.background(
              progress -> MoveJudge.marksOnLoss(field, progress),
              named -> {
                evidence = named;
                repaint.run();
              });
    } else if (oddsOn && isUnderWay(field)) {
      work =
          host.background(
              progress -> Odds.of(ProvenCells.position(field), progress), this::showOdds);
    }
  }

  private void showOdds(Odds counted) {
    if (counted instanceof Odds.Exact exact) {
      host.markHelped();
      odds = exact;
      repaint.run();
    } else {
      host.say(TEXTS.get("odds.hard"));
    }
  }
}
