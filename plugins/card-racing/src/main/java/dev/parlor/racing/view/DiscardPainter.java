package dev.parlor.racing.view;

import static dev.parlor.racing.view.ShapePainter.TEXTS;

import dev.parlor.api.cards.Cards;
import dev.parlor.api.view.Look;
import dev.parlor.racing.control.RaceScene;
import dev.parlor.racing.race.Race;
import dev.parlor.racing.race.Round;
import java.awt.Color;
import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;

/** Paints the cards that have been turned, in order. */
final class DiscardPainter {
  private DiscardPainter() {}

  /** Paints as many of the latest discards as fit in a line, with side cards underlined. */
  static void strip(ShapePainter pen, RaceScene scene, Rectangle2D area) {
    double height = area.getHeight();
    double pitch = height * 0.68;
    double label = Math.max(60, height * 1.9);
    Rectangle2D title =
        ShapePainter.box(area.getX(), area.getY() + height * 0.3, label - 6, height * 0.4);
    pen.text(TEXTS.get("discards"), title, ShapePainter.LEFT, "text");
    List<Integer> cards = scene.discards();
    List<Integer> sideCards = new ArrayList<>();
    for (Round round : scene.race().rounds()) {
      if (round.reshuffled()) {
        sideCards.clear();
      }
      sideCards.add(round.sideCard());
    }
    int first = Math.max(0, cards.size() - (int) ((area.getWidth() - label) / pitch));
    for (int i = first; i < cards.size(); i++) {
      double x = area.getX() + label + (i - first) * pitch;
      Rectangle2D box = ShapePainter.box(x, area.getY(), pitch - 2, height);
      if (i == first && first > 0) {
        pen.text("…", ShapePainter.part(box, 0, 0.2, 1, 0.5), ShapePainter.CENTRE, "text");
        continue;
      }
      tile(pen, cards.get(i), box);
      if (sideCards.contains(cards.get(i))) {
        pen.block(ShapePainter.box(x, box.getMaxY() + 1, box.getWidth(), 3), "warning");
      }
    }
  }

  /** Paints a card too small for its face: just the rank over the suit. */
  static void tile(ShapePainter pen, int card, Rectangle2D box) {
    Color color = pen.look().color(Cards.suit(card));
    pen.fill(ShapePainter.rounded(box, box.getWidth() * 0.25), "paper");
    pen.stroke(ShapePainter.rounded(box, box.getWidth() * 0.25), "outline", 1);
    pen.text(
        Cards.rankIndex(card),
        ShapePainter.part(box, 0.05, 0.05, 0.9, 0.45),
        ShapePainter.CENTRE,
        color);
    double y = box.getY() + box.getHeight() * 0.73;
    pen.pip(Cards.suit(card), box.getCenterX(), y, box.getHeight() * 0.4, color);
  }

  /** Spreads out every card of the race, each over its round. */
  static void spread(ShapePainter pen, Race race, Rectangle2D area) {
    pen.board(area);
    List<Integer> cards = new ArrayList<>();
    List<String> captions = new ArrayList<>();
    for (int number = 1; number <= race.round(); number++) {
      Round round = race.rounds().get(number - 1);
      cards.add(round.card());
      captions.add(TEXTS.get(round.reshuffled() ? "spread.reshuffled" : "spread.round", number));
      if (round.hasSetback()) {
        cards.add(round.sideCard());
        captions.add(TEXTS.get("spread.side"));
      }
    }
    String title = TEXTS.get(cards.isEmpty() ? "spread.empty" : "spread");
    pen.text(title, ShapePainter.part(area, 0.03, 0.03, 0.94, 0.045), ShapePainter.CENTRE, "text");
    Rectangle2D room = ShapePainter.part(area, 0.02, 0.11, 0.96, 0.87);
    int columns = 8;
    while (Math.ceil(cards.size() / (double) columns) * 1.65 / columns * room.getWidth()
            > room.getHeight()
        && columns < cards.size()) {
      columns++;
    }
    double pitch = Math.min(room.getWidth() / columns, room.getHeight() / 1.65);
    int width = (int) (pitch * 0.88);
    int height = (int) (width / Look.CARD_ASPECT);
    for (int i = 0; i < cards.size(); i++) {
      int line = i / columns;
      int x = (int) (room.getX() + i % columns * pitch + pitch * 0.06);
      int y = (int) (room.getY() + line * pitch * 1.65);
      pen.look().paintCard(pen.g(), cards.get(i), new Rectangle(x, y, width, height));
      Rectangle2D caption = ShapePainter.box(x, y + height + pitch * 0.04, width, pitch * 0.24);
      boolean side = captions.get(i).equals(TEXTS.get("spread.side"));
      pen.text(captions.get(i), caption, ShapePainter.CENTRE, side ? "accent" : "text");
    }
  }
}
