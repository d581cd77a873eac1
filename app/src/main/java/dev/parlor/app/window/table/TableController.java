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
  /** Hears of changes to the {@link #marks}. */
  interface Listener {
    void marksChanged();

    /** Cards that were held in these marks are to go back to their pile. */
    void putBack(TableOverlay before);
  }

  /** If a dropped run has brought no new state by now, the shell has turned it down. */
  private static final Duration DROP_PATIENCE = Duration.ofMillis(700);

  private final Host host;
  private final Listener listener;
  private Table table;
  private LegalMoves choices;
  private Selector selector;
  private Set<Spot> unplayable = Set.of();
  private List<TableOverlay.Glow> hint = List.of();
  private Ticket awaitedDrop = Ticket.NONE;
  private boolean usingKeys = true;

  /** Null while the selector is at home, which moves with the game. */
  private @Nullable Spot selected;

  private @Nullable Spot held;
  private @Nullable Point drag;

  TableController(Host host, Listener listener, Table table, LegalMoves choices) {
    this.host = host;
    this.listener = listener;
    this.table = table;
    this.choices = choices;
    selector = new Selector(table, choices);
  }

  /** Starts over on a new table, keeping only the selector. */
  void reset(Table shown, LegalMoves now) {
    table = shown;
    choices = now;
    selector = new Selector(shown, now);
    unplayable = now.unplayable();
    selected = selected == null ? null : selector.follow(selected).orElse(null);
    hint = List.of();
    letGo();
  }

  TableOverlay marks() {
    List<TableOverlay.Glow> glows = new ArrayList<>(held == null ? hint : List.of());
    targets().forEach(pile -> glows.add(new TableOverlay.Glow(Spot.top(pile), Highlight.TARGET)));
    // During a drag the selector marks the pile that would take the drop.
    boolean shown = drag == null ? usingKeys || host.look().isTerminal() : selected != null;
    boolean wanted = host.isLive() || selected != null;
    return new TableOverlay(shown && wanted ? cursor() : null, held, drag, glows, unplayable);
  }

  Spot cursor() {
    return selected == null ? selector.home() : selected;
  }

  boolean isHolding() {
    return held != null;
  }

  private List<Pile> targets() {
    return held == null ? List.of() : choices.targets(held);
  }

  private boolean mayMove() {
    return host.isLive() && choices.isPlayersTurn();
  }

  void showHint(Hint advice) {
    cancel();
    List<TableOverlay.Glow> glows = new ArrayList<>();
    for (Pile pile : table.piles()) {
      if (advice.evidence().contains(pile.name())) {
        glows.add(new TableOverlay.Glow(Spot.top(pile), Highlight.EVIDENCE));
      }
    }
    Optional<Move> move = advice.move().flatMap(choices::parse);
    move.map(choices::start)
        .ifPresent(from -> glows.add(new TableOverlay.Glow(from, Highlight.HINT)));
    move.flatMap(choices::end)
        .ifPresent(to -> glows.add(new TableOverlay.Glow(to, Highlight.HINT_TARGET)));
    hint = glows;
    // A selector that has not been moved would be taken for a part of the hint.
    usingKeys = selected != null;
    listener.marksChanged();
  }

  void stepSideways(int step) {
    select(selector.sideways(cursor(), step, isHolding()));
  }

  void stepUpright(int step) {
    select(selector.upright(cursor(), step, isHolding()));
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
    listener.marksChanged();
    String name =
        spot.isButton()
            ? AccessibleNames.TEXTS.get("button", choices.buttons().get(spot.index()).label())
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

  /**
   * There is no point in holding what can only be tapped, or a hand's card with one place to go.
   */
  private boolean playsAtOnce(Spot spot) {
    boolean inHand = table.pile(spot.pile()).role() == Role.HAND;
    boolean draws = table.pile(spot.pile()).role() == Role.STOCK && choices.tap(spot).isPresent();
    return !choices.canLift(spot) || draws || (inHand && choices.targets(spot).size() <= 1);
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
    listener.marksChanged();
  }

  /** A refused run stays in hand, so that another pile can be tried. */
  private void putDown(Spot run, Spot onto) {
    if (onto.isButton() || onto.pile().equals(run.pile())) {
      escape();
      return;
    }
    choices
        .transfer(run, onto.pile())
        .ifPresentOrElse(
            move -> host.submit(move.text()), () -> refuse(choices.whyNot(run, onto.pile())));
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
    listener.marksChanged();
  }

  /** Makes the obvious move. A card with moves but no obvious one is held for a second click. */
  void click(Spot spot) {
    if (!mayMove()) {
      return;
    }
    Spot run = held;
    Optional<Move> onto = run == null ? Optional.empty() : choices.transfer(run, spot.pile());
    if (onto.isPresent()) {
      host.submit(onto.get().text());
      return;
    }
    cancel();
    if (spot.isButton()) {
      host.submit(choices.buttons().get(spot.index()).move());
    } else if (!spot.equals(run)) {
      Optional<Move> obvious = choices.obvious(spot);
      if (obvious.isPresent()) {
        host.submit(obvious.get().text());
      } else if (choices.targets(spot).isEmpty()) {
        refuse(choices.whyNot(spot));
      } else {
        hold(spot);
      }
    }
  }

  boolean canDrag(Spot spot) {
    return mayMove() && choices.canLift(spot);
  }

  boolean isTap(Spot spot) {
    return choices.tap(spot).isPresent();
  }

  void drag(Spot run, Point by, TableLayout layout) {
    awaitedDrop.cancel();
    held = run;
    drag = by;
    selected =
        layout.mostOverlapped(carried(run, by, layout), targets()).map(Spot::top).orElse(null);
    listener.marksChanged();
  }

  /** Ends a drag on the legal pile that the card overlaps most. A miss goes back, with a reason. */
  void drop(TableLayout layout) {
    Spot run = held;
    Spot onto = selected;
    if (run == null || drag == null) {
      return;
    }
    Rectangle card = carried(run, drag, layout);
    selected = null;
    Optional<Move> move = onto == null ? Optional.empty() : choices.transfer(run, onto.pile());
    if (move.isPresent()) {
      awaitedDrop = host.after(DROP_PATIENCE, this::cancel);
      host.submit(move.get().text());
      return;
    }
    cancel();
    Optional<Pile> tried =
        layout.mostOverlapped(card, table.piles().stream().filter(PileGeometry::isDrawn).toList());
    if (tried.isEmpty()) {
      host.say(AccessibleNames.TEXTS.get("miss"));
    } else if (!run.isOn(tried.get())) {
      refuse(choices.whyNot(run, tried.get().name()));
    }
  }

  private static Rectangle carried(Spot run, Point by, TableLayout layout) {
    Rectangle card = layout.bounds(run);
    card.translate(by.x, by.y);
    return card;
  }

  /** Sends any held cards back. */
  void cancel() {
    if (held != null) {
      TableOverlay before = marks();
      letGo();
      listener.putBack(before);
    }
  }

  private void letGo() {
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
