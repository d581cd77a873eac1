package dev.parlor.app.table;

import dev.parlor.api.Hint;
import dev.parlor.api.table.Move;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Run;
import dev.parlor.api.table.Table;
import dev.parlor.api.view.Sound;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Turns what the player does with keys and mouse into moves, and keeps what lies between: the
 * selector, the cards that are picked up, and a hint.
 */
public final class TableController {
  private final TableFrontEnd frontEnd;
  private Table table;
  private LegalMoves legalMoves;
  private Selector selector;
  private Set<Spot> unplayable = Set.of();
  private List<TableOverlay.HighlightedSpot> hint = List.of();

  private boolean usingKeys = true;

  /** Null while the selector is at home, which moves with the game. */
  private @Nullable Spot selected;

  private @Nullable Spot held;
  private boolean dragging;

  public TableController(TableFrontEnd frontEnd, Table table, LegalMoves legalMoves) {
    this.frontEnd = frontEnd;
    this.table = table;
    this.legalMoves = legalMoves;
    selector = new Selector(table, legalMoves);
  }

  /** Takes a new table, keeping only the selector. */
  public void reset(Table shown, LegalMoves now) {
    table = shown;
    legalMoves = now;
    selector = new Selector(shown, now);
    unplayable = now.unplayable();
    selected = selected == null ? null : selector.follow(selected).orElse(null);
    hint = List.of();
    release();
  }

  public TableOverlay overlay() {
    List<TableOverlay.HighlightedSpot> highlights =
        new ArrayList<>(held == null ? hint : List.of());
    targets()
        .forEach(
            pile ->
                highlights.add(new TableOverlay.HighlightedSpot(Spot.top(pile), Highlight.TARGET)));
    // During a drag the selector marks the pile that would take the drop.
    boolean shown = dragging ? selected != null : usingKeys || frontEnd.alwaysShowsSelector();
    boolean wanted = frontEnd.isLive() || selected != null;
    return new TableOverlay(
        shown && wanted ? cursor() : null, held, dragging, highlights, unplayable);
  }

  public Spot cursor() {
    return selected == null ? selector.home() : selected;
  }

  public boolean isHolding() {
    return held != null;
  }

  private List<Pile> targets() {
    return held == null ? List.of() : legalMoves.targets(held);
  }

  private boolean mayMove() {
    return frontEnd.isLive() && legalMoves.isPlayersTurn();
  }

  public void showHint(Hint advice) {
    cancel();
    List<TableOverlay.HighlightedSpot> highlights = new ArrayList<>();
    for (Pile pile : table.piles()) {
      if (advice.evidence().contains(pile.name())) {
        highlights.add(new TableOverlay.HighlightedSpot(Spot.top(pile), Highlight.EVIDENCE));
      }
    }
    Optional<Move> move = advice.move().flatMap(legalMoves::parse);
    move.map(legalMoves::start)
        .ifPresent(from -> highlights.add(new TableOverlay.HighlightedSpot(from, Highlight.HINT)));
    move.flatMap(legalMoves::end)
        .ifPresent(
            to -> highlights.add(new TableOverlay.HighlightedSpot(to, Highlight.HINT_TARGET)));
    hint = highlights;
    // A selector that has not been moved would be taken for a part of the hint.
    usingKeys = selected != null;
    frontEnd.overlayChanged();
  }

  /** Handles a key, and returns whether it was used. Escape is not, if no card is held. */
  public boolean press(TableKey key) {
    boolean used = key != TableKey.ESCAPE || isHolding();
    switch (key) {
      case LEFT -> select(selector.horizontal(cursor(), -1, isHolding()));
      case RIGHT -> select(selector.horizontal(cursor(), 1, isHolding()));
      case UP -> select(selector.vertical(cursor(), -1, isHolding()));
      case DOWN -> select(selector.vertical(cursor(), 1, isHolding()));
      case SPACE -> pickUpOrPutDown();
      case ENTER -> playObvious();
      case HOME -> select(selector.home());
      case END -> jumpToTarget();
      case ESCAPE -> escape();
    }
    return used;
  }

  /** Handles a typed character, and returns whether it was used. A digit jumps to a column. */
  public boolean type(char typed) {
    int digit = Character.digit(typed, 10);
    if (digit >= 0) {
      selector.numbered(digit).ifPresent(this::select);
    }
    return digit >= 0;
  }

  private void jumpToTarget() {
    selector
        .nextOf(isHolding() ? targets() : table.piles(Role.FOUNDATION), cursor())
        .ifPresent(this::select);
  }

  private void select(Spot spot) {
    if (dragging) {
      return;
    }
    selected = spot;
    usingKeys = true;
    frontEnd.overlayChanged();
    String name =
        spot.isButton()
            ? AccessibleNames.TEXTS.get("button", legalMoves.buttons().get(spot.index()).label())
            : AccessibleNames.spot(table.pile(spot.pile()), spot.index());
    frontEnd.announce(
        targets().stream().anyMatch(spot::isOn) ? AccessibleNames.TEXTS.get("target", name) : name);
  }

  /** Space: taps, picks up or puts down. */
  private void pickUpOrPutDown() {
    Spot spot = cursor();
    if (!mayMove() || dragging) {
      return;
    }
    if (held != null) {
      putDown(held, spot);
    } else if (spot.isButton() || playsAtOnce(spot)) {
      click(spot);
    } else {
      hold(spot);
    }
  }

  /** Whether Space plays a card without picking it up: a tap, or a hand's card with one target. */
  private boolean playsAtOnce(Spot spot) {
    boolean inHand = table.pile(spot.pile()).role() == Role.HAND;
    boolean draws =
        table.pile(spot.pile()).role() == Role.STOCK && legalMoves.tap(spot).isPresent();
    return !legalMoves.canLift(spot) || draws || (inHand && legalMoves.targets(spot).size() <= 1);
  }

  /** Enter: the obvious move. */
  private void playObvious() {
    if (held != null) {
      pickUpOrPutDown();
    } else {
      click(cursor());
    }
  }

  private void hold(Spot spot) {
    held = spot;
    selected = spot;
    frontEnd.play(Sound.CLICK);
    frontEnd.say(AccessibleNames.pickedUp(Run.at(table.pile(spot.pile()), spot.index())));
    frontEnd.overlayChanged();
  }

  /** A refused run stays in hand, so that another pile can be tried. */
  private void putDown(Spot run, Spot onto) {
    if (onto.isButton() || onto.pile().equals(run.pile())) {
      escape();
      return;
    }
    legalMoves
        .transfer(run, onto.pile())
        .ifPresentOrElse(
            move -> frontEnd.submit(move.text()),
            () -> refuse(legalMoves.whyNot(run, onto.pile())));
  }

  /** Escape: puts the cards back, and the selector with them. */
  private void escape() {
    if (held != null) {
      selected = dragging ? null : held;
      cancel();
      frontEnd.say(AccessibleNames.TEXTS.get("released"));
    }
  }

  /** The mouse sends the selector home, so that Space always draws for a mouse player. */
  public void useMouse() {
    usingKeys = false;
    selected = null;
    frontEnd.overlayChanged();
  }

  /** Makes the obvious move. A card with moves but no obvious one is held for a second click. */
  public void click(Spot spot) {
    if (!mayMove()) {
      return;
    }
    Spot run = held;
    Optional<Move> onto = run == null ? Optional.empty() : legalMoves.transfer(run, spot.pile());
    if (onto.isPresent()) {
      frontEnd.submit(onto.get().text());
      return;
    }
    cancel();
    if (spot.isButton()) {
      frontEnd.submit(legalMoves.buttons().get(spot.index()).move());
    } else if (!spot.equals(run)) {
      Optional<Move> obvious = legalMoves.obvious(spot);
      if (obvious.isPresent()) {
        frontEnd.submit(obvious.get().text());
      } else if (legalMoves.targets(spot).isEmpty()) {
        refuse(legalMoves.whyNot(spot));
      } else {
        hold(spot);
      }
    }
  }

  public boolean canDrag(Spot spot) {
    return mayMove() && legalMoves.canLift(spot);
  }

  public boolean isTap(Spot spot) {
    return legalMoves.tap(spot).isPresent();
  }

  public boolean isDragging() {
    return dragging;
  }

  /** The piles that take the run from a card. */
  public List<Pile> targets(Spot run) {
    return legalMoves.targets(run);
  }

  /** Starts or continues a drag. The target is the pile that would take the cards now, if any. */
  public void drag(Spot run, Optional<Pile> target) {
    held = run;
    dragging = true;
    selected = target.map(Spot::top).orElse(null);
    frontEnd.overlayChanged();
  }

  /**
   * Ends a drag on its target. With no target the cards go back, and the player is told why.
   *
   * @param nearest the pile that the cards are over, whether or not it takes them
   */
  public void drop(Optional<Pile> nearest) {
    Spot run = held;
    Spot onto = selected;
    if (run == null || !dragging) {
      return;
    }
    selected = null;
    Optional<Move> move = onto == null ? Optional.empty() : legalMoves.transfer(run, onto.pile());
    if (move.isPresent()) {
      frontEnd.submit(move.get().text());
      return;
    }
    cancel();
    if (nearest.isEmpty()) {
      frontEnd.say(AccessibleNames.TEXTS.get("miss"));
    } else if (!run.isOn(nearest.get())) {
      refuse(legalMoves.whyNot(run, nearest.get().name()));
    }
  }

  /** Sends any held cards back. */
  public void cancel() {
    if (held != null) {
      TableOverlay before = overlay();
      release();
      frontEnd.putBack(before);
    }
  }

  private void release() {
    selected = dragging ? null : selected;
    held = null;
    dragging = false;
  }

  private void refuse(String reason) {
    frontEnd.play(Sound.REFUSE);
    frontEnd.say(reason);
  }
}
