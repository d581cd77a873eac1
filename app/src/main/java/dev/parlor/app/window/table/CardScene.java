package dev.parlor.app.window.table;

import dev.parlor.api.CharGrid;
import dev.parlor.api.cards.Cards;
import dev.parlor.api.table.Fan;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Table;
import dev.parlor.app.table.Highlight;
import dev.parlor.app.table.PileGeometry;
import dev.parlor.app.table.Spot;
import dev.parlor.app.table.TableOverlay;
import dev.parlor.app.window.deck.CardBlank;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Puts a table of drawn cards into painting order: places, cards at rest, rings, cards in the air.
 */
final class CardScene {
  private static final int SMALLEST_CAPTION = 15;

  /** The share of a card that its usual index takes. */
  private static final double INDEX_HEIGHT = 0.205;

  private static final double INDEX_WIDTH = 0.29;

  private final PileLayout layout;
  private final Table table;
  private final TableOverlay overlay;
  private final CardAnimations animations;
  private final int height;
  private final List<Drawable> drawables = new ArrayList<>();
  private final List<Drawable> moving = new ArrayList<>();

  CardScene(PileLayout layout, TableOverlay overlay, CardAnimations animations) {
    this.layout = layout;
    this.overlay = overlay;
    this.animations = animations;
    table = layout.table();
    height = layout.cardHeight();
  }

  List<Drawable> drawables() {
    table.signs().forEach(sign -> drawables.add(new SignDrawable(sign, layout.bounds(sign))));
    table.piles().forEach(this::addPlace);
    layout.paintOrder().forEach(this::addCards);
    for (Pile pile : table.piles()) {
      if (pile.isLit() && PileGeometry.isDrawn(pile)) {
        drawables.add(new Drawable.Ring(Highlight.LIT, layout.pileBounds(pile), height));
      }
    }
    overlay.highlights().forEach(marked -> addRing(marked.spot(), marked.highlight()));
    Spot selector = overlay.selector();
    Spot held = overlay.held();
    boolean onHeld = selector != null && held != null && held.pile().equals(selector.pile());
    if (selector != null
        && !onHeld
        && !overlay.highlighted(Highlight.HINT).equals(Optional.of(selector))) {
      addRing(selector, Highlight.SELECTOR);
    }
    drawables.addAll(moving);
    if (held != null) {
      addHeld(held);
    }
    overlay
        .highlighted(Highlight.HINT)
        .ifPresent(
            from -> overlay.highlighted(Highlight.HINT_TARGET).ifPresent(to -> addArrow(from, to)));
    return drawables;
  }

  /** Where a card is at this moment, whether it is held, flying or at rest. */
  Rectangle position(Spot spot) {
    Rectangle bounds = layout.bounds(spot);
    if (!isHeld(spot)) {
      return animations.position(spot, bounds, layout);
    }

    boolean inHand = table.pile(spot.pile()).role() == Role.HAND;
    if (overlay.dragging()) {
      bounds.translate(animations.dragOffset().x, animations.dragOffset().y);
    } else {
      bounds.translate(inHand ? 0 : height / 12, inHand ? -height / 6 : height / 30);
    }
    return bounds;
  }

  private boolean isHeld(Spot spot) {
    Spot held = overlay.held();
    return held != null && held.carries(spot, table);
  }

  private boolean isAway(Spot spot) {
    return isHeld(spot) || animations.isTravelling(spot);
  }

  private void addPlace(Pile pile) {
    Spot lowest = new Spot(pile.name(), 0);
    if (pile.hasOutline() && (pile.isEmpty() || isHeld(lowest) || animations.moves(lowest))) {
      drawables.add(new Drawable.Place(pile.mark(), layout.bounds(new Spot(pile.name(), -1))));
    }
    if (!pile.caption().isEmpty()) {
      addCaption(pile);
    }
  }

  private void addCaption(Pile pile) {
    Rectangle cards = layout.reservedBounds(pile);
    Rectangle place = layout.bounds(new Spot(pile.name(), -1));
    if (pile.fan() == Fan.NONE) {
      cards = place;
    }
    int tall = Math.max(SMALLEST_CAPTION, (int) (height * (TableBounds.ROW_PITCH - 1)));
    // A caption may spread as far as halfway to the captions beside it.
    double left = layout.area().x + 4;
    double right = layout.area().getMaxX() - 4;
    for (Pile other : table.piles()) {
      if (!other.caption().isEmpty() && Math.abs(other.y() - pile.y()) < 0.15) {
        double halfway =
            (layout.bounds(new Spot(other.name(), -1)).getCenterX() + place.getCenterX()) / 2;
        left = other.x() < pile.x() ? Math.max(left, halfway + 2) : left;
        right = other.x() > pile.x() ? Math.min(right, halfway - 2) : right;
      }
    }
    Rectangle box =
        new Rectangle((int) left, cards.y + cards.height + 1, (int) (right - left), tall);
    String text = CharGrid.printable(pile.caption());
    drawables.add(new Drawable.Caption(text, box, (int) cards.getCenterX(), pile.isLit()));
  }

  private void addCards(Pile pile) {
    for (int i = 0; i < pile.size(); i++) {
      Spot spot = new Spot(pile.name(), i);
      if (isHeld(spot)) {
        continue;
      }
      Rectangle bounds = position(spot);
      if (animations.moves(spot)) {
        Drawable card = animations.drawableAt(spot, pile.card(i), bounds);
        if (!animations.isTravelling(spot)) {
          drawables.add(card);
        } else if (!animations.isWaiting(spot)) {
          moving.add(card);
        } else if (!moving.contains(card)) {
          moving.add(0, card);
        }
        continue;
      }
      Spot next = new Spot(pile.name(), i + 1);
      boolean covered = i + 1 < pile.size() && !isAway(next) && !animations.moves(next);
      addCard(pile.card(i), bounds, covered ? layout.bounds(next) : null);
      if (pile.isMarked(i)) {
        drawables.add(new Drawable.Tint("mark", bounds, height));
        drawables.add(new CardExtras.CardMark(bounds));
      }
      if (overlay.unplayable().contains(spot)) {
        drawables.add(new Drawable.Tint("veil", bounds, height));
      }
      if (pile.showsCount() && !covered) {
        drawables.add(new CardExtras.CountBadge(pile.size(), bounds));
      }
    }
  }

  /** Adds as much of a card as the next one leaves, with a smaller index if that is little. */
  private void addCard(int card, Rectangle bounds, @Nullable Rectangle cover) {
    if (cover == null) {
      drawables.add(Drawable.Card.whole(card, bounds));
    } else if (!cover.equals(bounds)) {
      Rectangle strip = uncovered(bounds, cover, 0);
      Rectangle showing = uncovered(bounds, cover, (int) (height * CardBlank.CORNER / 2) + 1);
      boolean cut =
          strip.x > bounds.x
              || strip.height < height * INDEX_HEIGHT - 1
              || strip.width < bounds.width * INDEX_WIDTH - 1;
      drawables.add(
          cut && card != Cards.HIDDEN
              ? new CardExtras.SqueezedCard(card, bounds, strip, showing)
              : new Drawable.Card(card, bounds, showing));
    }
  }

  /** The part of a card that another leaves, and so many pixels more. */
  private static Rectangle uncovered(Rectangle card, Rectangle cover, int more) {
    Rectangle part = new Rectangle(card);
    if (cover.x == card.x && cover.y > card.y) {
      part.height = Math.min(card.height, cover.y - card.y + more);
    } else if (cover.y == card.y) {
      part.width = Math.min(card.width, Math.abs(cover.x - card.x) + more);
      part.x = cover.x < card.x ? card.x + card.width - part.width : card.x;
    }
    return part;
  }

  private void addRing(Spot spot, Highlight highlight) {
    if (spot.isButton()) {
      return;
    }
    Pile pile = table.pile(spot.pile());
    Rectangle bounds = pile.fan() == Fan.NONE ? layout.pileBounds(pile) : layout.runBounds(spot);
    if (pile.role() == Role.HAND
        && pile.fan() == Fan.RIGHT
        && !pile.fansToLeft()
        && spot.index() >= 0
        && spot.index() < pile.size() - 1) {
      // The ring stops short of the next card's index.
      bounds.width =
          layout.bounds(new Spot(pile.name(), spot.index() + 1)).x - bounds.x - height / 25;
    }
    if (highlight == Highlight.TARGET) {
      drawables.add(new Drawable.Tint("target.glow", bounds, height));
    }
    drawables.add(new Drawable.Ring(highlight, bounds, height));
  }

  private void addHeld(Spot held) {
    Pile pile = table.pile(held.pile());
    Spot last = held.endOfRun(table);
    Rectangle run = position(held).union(position(last));
    drawables.add(new Drawable.Shadow(run, height));
    for (int i = held.index(); i <= last.index(); i++) {
      addCard(
          pile.card(i),
          position(new Spot(pile.name(), i)),
          i < last.index() ? position(new Spot(pile.name(), i + 1)) : null);
    }
    Spot selector = overlay.selector();
    if (selector != null && selector.isOn(pile)) {
      drawables.add(new Drawable.Ring(Highlight.SELECTOR, run, height));
    }
  }

  private void addArrow(Spot from, Spot to) {
    if (from.isButton() || to.isButton()) {
      return;
    }
    Rectangle start = layout.runBounds(from);
    Rectangle end = layout.bounds(to);
    boolean inHand = table.pile(from.pile()).role() == Role.HAND;
    drawables.add(
        new Drawable.Arrow(
            new Point(
                start.x + start.width / (inHand ? 5 : 2), start.y + start.height - height / 2),
            new Point((int) end.getCenterX(), (int) end.getCenterY()),
            height));
  }
}
