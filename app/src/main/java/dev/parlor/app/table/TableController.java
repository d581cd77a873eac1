package dev.parlor.app.table;

import dev.parlor.api.Hint;
import dev.parlor.api.Texts;
import dev.parlor.api.table.Move;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Run;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableGame;
import dev.parlor.api.view.Sound;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Turns the player's keys, clicks and drags into moves, and keeps what is no part of the game: the
 * selector, the cards that are picked up or chosen, the order of a hand, and a hint.
 */
public final class TableController {
  private static final Texts TEXTS = AccessibleNames.TEXTS;

  private final TableFrontEnd frontEnd;
  private final DisplayedTable displayed;
  private final HandInput hand;
  private final TableKeyboard keyboard;
  private @Nullable Hint hint;
  private boolean usingKeys = true;
  private boolean sendingUp;

  /** Null while the selector is at home, which moves with the game. */
  private @Nullable Spot selected;

  private @Nullable Spot held;
  private boolean dragging;

  /** Makes a controller that shows the game's empty table until {@link #setTable} is called. */
  public TableController(TableFrontEnd frontEnd, TableGame game) {
    this.frontEnd = frontEnd;
    displayed = new DisplayedTable(game);
    hand = new HandInput(frontEnd, displayed);
    keyboard = new TableKeyboard(this, frontEnd, displayed, hand);
  }

  /** Takes the game's state. The selector stays where it can, and held cards are let go. */
  public void setTable(Table state, boolean leftHanded) {
    displayed.set(state, leftHanded, frontEnd.isLive());
    selected = selected == null ? null : displayed.selector().follow(selected).orElse(null);
    hint = null;
    release();
  }

  /** The table to draw: masked, with hands in the player's order, and mirrored if so wished. */
  public Table table() {
    return displayed.masked();
  }

  /**
   * The real cards in the order of {@link #table}. They are for animation, and never for showing.
   */
  public Table unmaskedTable() {
    return legalMoves().table();
  }

  /** The buttons to draw. {@link Spot#button} counts in this list. */
  public List<TableButton> buttons() {
    return displayed.buttons();
  }

  public TableOverlay overlay() {
    List<TableOverlay.HighlightedSpot> rings = new ArrayList<>();
    if (held != null) {
      targets(held)
          .forEach(
              pile ->
                  rings.add(new TableOverlay.HighlightedSpot(Spot.top(pile), Highlight.TARGET)));
    } else if (hint != null) {
      rings.addAll(legalMoves().highlights(hint));
    }
    hand.buttonToPress()
        .ifPresent(button -> rings.add(new TableOverlay.HighlightedSpot(button, Highlight.TARGET)));
    // During a drag the selector marks the pile that would take the drop.
    boolean shown = dragging ? selected != null : usingKeys || frontEnd.alwaysShowsSelector();
    boolean wanted = frontEnd.isLive() || selected != null;
    return new TableOverlay(
        shown && wanted ? cursor() : null,
        held,
        dragging,
        rings,
        displayed.chosen().spots(),
        displayed.chosen().waiting().isPresent() ? Set.of() : displayed.unplayable());
  }

  /** Where the selector is, whether or not it is shown. */
  public Spot cursor() {
    return selected == null ? displayed.selector().home() : selected;
  }

  /** Names a card, a place or a button for a screen reader. */
  public String name(Spot spot) {
    return displayed.name(spot);
  }

  /** Whether a click on a card chooses it for a button. */
  public boolean isChoosable(Spot spot) {
    return mayMove() && displayed.chosen().isChoosable(spot);
  }

  public boolean isHolding() {
    return held != null;
  }

  public boolean isDragging() {
    return dragging;
  }

  private LegalMoves legalMoves() {
    return displayed.legalMoves();
  }

  boolean mayMove() {
    return frontEnd.isLive() && legalMoves().isPlayersTurn();
  }

  public void showHint(Hint advice) {
    cancel();
    hint = advice;
    // A selector that has not been moved would be taken for a part of the hint.
    usingKeys = selected != null;
    frontEnd.overlayChanged();
  }

  /** Handles a key, and returns whether it was used. Escape is not, with nothing to put back. */
  public boolean press(TableKey key) {
    sendingUp = false;
    return keyboard.press(key);
  }

  /**
   * Handles a typed character, and returns whether it was used: a button's letter, a digit for a
   * column, A to send cards up, or a comma or full stop to shift a card within its hand.
   */
  public boolean type(char typed) {
    return keyboard.type(typed);
  }

  @Nullable Spot held() {
    return held;
  }

  void select(Spot spot) {
    if (dragging) {
      return;
    }
    selected = spot;
    usingKeys = true;
    frontEnd.overlayChanged();
    String name = displayed.name(spot);
    boolean fits = held != null && targets(held).stream().anyMatch(spot::isOn);
    frontEnd.announce(fits ? TEXTS.get("target", name) : name);
  }

  void hold(Spot spot) {
    held = spot;
    selected = spot;
    frontEnd.play(Sound.CLICK);
    frontEnd.say(AccessibleNames.pickedUp(Run.at(table().pile(spot.pile()), spot.index())));
    frontEnd.overlayChanged();
  }

  /** Puts held cards back, and the selector with them, or else the chosen cards. */
  boolean escape() {
    if (held != null) {
      selected = dragging ? null : held;
      cancel();
    } else if (!hand.clearChoice()) {
      return false;
    }
    frontEnd.say(TEXTS.get("released"));
    return true;
  }

  /** The mouse sends the selector home, so that Space always draws for a mouse player. */
  public void useMouse() {
    usingKeys = false;
    sendingUp = false;
    selected = null;
    frontEnd.overlayChanged();
  }

  /** A single click: as {@link #play}, but it only picks a card up if one-click moves are off. */
  public void click(Spot spot) {
    activate(spot, frontEnd.movesOnOneClick());
  }

  /**
   * Presses a button, chooses a card, or makes the obvious move. A card with moves but no obvious
   * one is held for a second click.
   */
  public void play(Spot spot) {
    activate(spot, true);
  }

  private void activate(Spot spot, boolean movesAtOnce) {
    Spot run = held;
    Optional<Move> onto =
        run == null || !mayMove() ? Optional.empty() : legalMoves().transfer(run, spot.pile());
    if (onto.isPresent()) {
      frontEnd.submit(onto.get().text());
      return;
    }
    cancel();
    if (spot.isButton()) {
      hand.press(spot.index()).filter(card -> usingKeys).ifPresent(card -> selected = card);
      frontEnd.overlayChanged();
    } else if (isChoosable(spot)) {
      hand.choose(spot);
    } else if (mayMove() && !spot.equals(run)) {
      Optional<Move> obvious =
          legalMoves().obvious(spot).filter(move -> movesAtOnce || move.run().isEmpty());
      if (obvious.isPresent()) {
        frontEnd.submit(obvious.get().text());
      } else if (targets(spot).isEmpty()) {
        frontEnd.refuse(legalMoves().whyNot(spot));
      } else {
        hold(spot);
      }
    }
  }

  /** Starts to send up every card that can go to a foundation, with the first of them. */
  public void sendUp() {
    cancel();
    sendingUp = mayMove() && !table().piles(Role.FOUNDATION).isEmpty();
    if (sendingUp && !continueSendingUp()) {
      frontEnd.say(TEXTS.get("none-up"));
    }
  }

  public boolean isSendingUp() {
    return sendingUp;
  }

  /** Sends up the next card, once the last move has been shown. Returns whether there was one. */
  public boolean continueSendingUp() {
    Optional<Move> move = sendingUp && mayMove() ? legalMoves().toFoundation() : Optional.empty();
    sendingUp = move.isPresent();
    move.ifPresent(up -> frontEnd.submit(up.text()));
    return move.isPresent();
  }

  public void stopSendingUp() {
    sendingUp = false;
  }

  /** Whether a card is in a hand that the player may put in order, which they may at any time. */
  public boolean canArrange(Spot spot) {
    return !spot.isButton() && HandOrder.canArrange(table().pile(spot.pile()));
  }

  public boolean canDrag(Spot spot) {
    return canArrange(spot) || (mayMove() && legalMoves().canLift(spot));
  }

  /** Whether a click on a spot is often repeated at once, so that two are no double click. */
  public boolean takesQuickClicks(Spot spot) {
    return displayed.chosen().isChoosable(spot)
        || (table().pile(spot.pile()).role() == Role.STOCK && isTap(spot));
  }

  boolean isTap(Spot spot) {
    return legalMoves().tap(spot).isPresent();
  }

  /** The piles that take the run from a card. */
  public List<Pile> targets(Spot run) {
    return mayMove() ? legalMoves().targets(run) : List.of();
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
    Optional<Move> move = onto == null ? Optional.empty() : legalMoves().transfer(run, onto.pile());
    if (move.isPresent()) {
      frontEnd.submit(move.get().text());
      return;
    }
    cancel();
    if (mayMove() && nearest.isEmpty()) {
      frontEnd.say(TEXTS.get("miss"));
    } else if (mayMove() && !run.isOn(nearest.get())) {
      frontEnd.refuse(legalMoves().whyNot(run, nearest.get().name()));
    }
  }

  /** Ends a drag at a place in the card's own hand. This is no move. */
  public void dropInHand(int place) {
    Spot card = held;
    if (card != null && canArrange(card)) {
      release();
      hand.move(card, place);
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
}
