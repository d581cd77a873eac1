package dev.parlor.app.window.table;

import dev.parlor.api.Hint;
import dev.parlor.api.table.Move;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Run;
import dev.parlor.api.table.Table;
import dev.parlor.api.view.Host;
import dev.parlor.api.view.Sound;
import dev.parlor.api.view.Ticket;
import java.awt.Point;
import java.awt.Rectangle;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Turns what the player does with keys and mouse into moves, and keeps what lies between: the
 * selector, the cards that are picked up, and a hint.
 */
final class TableController {
  /** Hears of changes to the {@link #overlay}. */
  interface Listener {
    void overlayChanged();

    /** Cards that were held in this overlay are to go back to their pile. */
    void putBack(TableOverlay before);
  }

  /** If a dropped run has brought no new state by now, the shell has turned it down. */
  private static final Duration DROP_TIMEOUT = Duration.ofMillis(700);

  private final Host host;
  private final Listener listener;
  private Table table;
  private LegalMoves legalMoves;
  private Selector selector;
  private Set<Spot> unplayable = Set.of();
  private List<TableOverlay.HighlightedSpot> hint = List.of();
  private Ticket awaitedDrop = Ticket.NONE;
  private boolean usingKeys = true;

  /** Null while the selector is at home, which moves with the game. */
  private @Nullable Spot selected;

  private @Nullable Spot held;
  private @Nullable Point drag;

  TableController(Host host, Listener listener, Table table, LegalMoves legalMoves) {
    this.host = host;
    this.listener = listener;
    this.table = table;
    this.legalMoves = legalMoves;
    selector = new Selector(table, legalMoves);
  }

  /** Takes a new table, keeping only the selector. */
  void reset(Table shown, LegalMoves now) {
    table = shown;
    legalMoves = now;
    selector = new Selector(shown, now);
    unplayable = now.unplayable();
    selected = selected == null ? null : selector.follow(selected).orElse(null);
    hint = List.of();
    release();
  }

  TableOverlay overlay() {
    List<TableOverlay.HighlightedSpot> highlights =
        new ArrayList<>(held == null ? hint : List.of());
    targets()
        .forEach(
            pile ->
                highlights.add(new TableOverlay.HighlightedSpot(Spot.top(pile), Highlight.TARGET)));
    // During a drag the selector marks the pile that would take the drop.
    boolean shown = drag == null ? usingKeys || host.look().isTerminal() : selected != null;
    boolean wanted = host.isLive() || selected != null;
    return new TableOverlay(shown && wanted ? cursor() : null, held, drag, highlights, unplayable);
  }

  Spot cursor() {
    return selected == null ? selector.home() : selected;
  }

  boolean isHolding() {
    return held != null;
  }

  private List<Pile> targets() {
    return held == null ? List.of() : legalMoves.targets(held);
  }

  private boolean mayMove() {
    return host.isLive() && legalMoves.isPlayersTurn();
  }

  void showHint(Hint advice) {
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
    listener.overlayChanged();
  }

  void stepHorizontally(int step) {
    select(selector.horizontal(cursor(), step, isHolding()));
  }

  void stepVertically(int step) {
    select(selector.vertical(cursor(), step, isHolding()));
  }

  void jumpToNumber(int number) {
    selector.numbered(number).ifPresent(this::select);
  }

  void jumpHome() {
    select(selector.home());
  }

  void jumpToTarget() {
    selector
        .nextOf(isHolding() ? targets() : table.piles(Role.FOUNDATION), cursor())
        .ifPresent(this::select);
  }

  private void select(Spot spot) {
    if (drag != null) {
      return;
    }
    selected = spot;
    usingKeys = true;
    listener.overlayChanged();
    String name =
        spot.isButton()
            ? AccessibleNames.TEXTS.get("button", legalMoves.buttons().get(spot.index()).label())
            : AccessibleNames.spot(table.pile(spot.pile()), spot.index());
    host.announce(
        targets().stream().anyMatch(spot::isOn) ? AccessibleNames.TEXTS.get("target", name) : name);
  }

  /** Space: taps, picks up or puts down. */
  void pickUpOrPutDown() {
    Spot spot = cursor();
    if (!mayMove() || drag != null) {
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
  void playObvious() {
    if (held != null) {
      pickUpOrPutDown();
    } else {
      click(cursor());
    }
  }

  private void hold(Spot spot) {
    held = spot;
    selected = spot;
    host.play(Sound.CLICK);
    host.say(AccessibleNames.pickedUp(Run.at(table.pile(spot.pile()), spot.index())));
    listener.overlayChanged();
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
            move -> host.submit(move.text()), () -> refuse(legalMoves.whyNot(run, onto.pile())));
  }

  /** Escape: puts the cards back, and the selector with them. */
  void escape() {
    if (held != null) {
      selected = drag == null ? held : null;
      cancel();
      host.say(AccessibleNames.TEXTS.get("released"));
    }
  }

  /** The mouse sends the selector home, so that Space always draws for a mouse player. */
  void useMouse() {
    usingKeys = false;
    selected = null;
    listener.overlayChanged();
  }

  /** Makes the obvious move. A card with moves but no obvious one is held for a second click. */
  void click(Spot spot) {
    if (!mayMove()) {
      return;
    }
    Spot run = held;
    Optional<Move> onto = run == null ? Optional.empty() : legalMoves.transfer(run, spot.pile());
    if (onto.isPresent()) {
      host.submit(onto.get().text());
      return;
    }
    cancel();
    if (spot.isButton()) {
      host.submit(legalMoves.buttons().get(spot.index()).move());
    } else if (!spot.equals(run)) {
      Optional<Move> obvious = legalMoves.obvious(spot);
      if (obvious.isPresent()) {
        host.submit(obvious.get().text());
      } else if (legalMoves.targets(spot).isEmpty()) {
        refuse(legalMoves.whyNot(spot));
      } else {
        hold(spot);
      }
    }
  }

  boolean canDrag(Spot spot) {
    return mayMove() && legalMoves.canLift(spot);
  }

  boolean isTap(Spot spot) {
    return legalMoves.tap(spot).isPresent();
  }

  void drag(Spot run, Point by, TableLayout layout) {
    awaitedDrop.cancel();
    held = run;
    drag = by;
    selected =
        layout
            .mostOverlapped(draggedBounds(run, by, layout), targets())
            .map(Spot::top)
            .orElse(null);
    listener.overlayChanged();
  }

  /** Ends a drag on the legal pile that the card overlaps most. A miss goes back, with a reason. */
  void drop(TableLayout layout) {
    Spot run = held;
    Spot onto = selected;
    if (run == null || drag == null) {
      return;
    }
    Rectangle card = draggedBounds(run, drag, layout);
    selected = null;
    Optional<Move> move = onto == null ? Optional.empty() : legalMoves.transfer(run, onto.pile());
    if (move.isPresent()) {
      awaitedDrop = host.after(DROP_TIMEOUT, this::cancel);
      host.submit(move.get().text());
      return;
    }
    cancel();
    Optional<Pile> tried =
        layout.mostOverlapped(card, table.piles().stream().filter(PileGeometry::isDrawn).toList());
    if (tried.isEmpty()) {
      host.say(AccessibleNames.TEXTS.get("miss"));
    } else if (!run.isOn(tried.get())) {
      refuse(legalMoves.whyNot(run, tried.get().name()));
    }
  }

  private static Rectangle draggedBounds(Spot run, Point by, TableLayout layout) {
    Rectangle card = layout.bounds(run);
    card.translate(by.x, by.y);
    return card;
  }

  /** Sends any held cards back. */
  void cancel() {
    if (held != null) {
      TableOverlay before = overlay();
      release();
      listener.putBack(before);
    }
  }

  private void release() {
    awaitedDrop.cancel();
    selected = drag == null ? selected : null;
    held = null;
    drag = null;
  }

  private void refuse(String reason) {
    host.play(Sound.REFUSE);
    host.say(reason);
  }
}
