package dev.parlor.klondike.hints;

import dev.parlor.api.Hint;
import dev.parlor.api.Texts;
import dev.parlor.api.cards.Cards;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.klondike.hints.Play.Kind;
import java.util.List;

/** Turns the first play of a plan into a real move, and says what it is for. */
final class HintWriter {
  static final Texts TEXTS = Texts.of(HintWriter.class);

  private final CardLocator where;
  private final SeenPosition start;
  private final SeenPosition end;
  private final List<Play> plays;
  private final Play first;
  private final Play last;

  HintWriter(CardLocator where, SeenPosition start, Plan plan) {
    this.where = where;
    this.start = start;
    end = plan.end;
    plays = plan.plays();
    first = plays.get(0);
    last = plays.get(plays.size() - 1);
  }

  Hint hint() {
    int card = first.card();
    Pile stock = where.stock();
    if (first.kind() == Kind.DRAW) {
      return Hint.of(stock.name(), TEXTS.get(passesOverAMove() ? "draw.first" : "draw.unseen"));
    }
    if (first.kind() == Kind.REDEAL) {
      return Hint.of(stock.name(), TEXTS.get(stock.isEmpty() ? "redeal.now" : "redeal.soon"));
    }
    Pile target = first.goesUp() ? where.foundationFor(card) : where.columnFor(card);
    if (first.isFromTalon() && !where.isOnTop(card)) {
      String key = stock.isEmpty() ? "draw.over" : "draw.on";
      return Hint.of(stock.name(), TEXTS.get(key, name(card), destination(target), purpose()))
          .withEvidence(List.of(target.name()));
    }
    if (first.goesUp() && !where.isOnTop(card)) {
      int cover = where.cardOn(card);
      Pile other = where.columnFor(cover);
      String reason = TEXTS.get("hop", name(cover), destination(other), name(card));
      return Hint.of(where.move(cover, other), reason).withEvidence(List.of(target.name()));
    }
    String key = first.comesDown() ? "back" : "move";
    String reason = TEXTS.get(key, name(card), destination(target), purpose());
    Hint hint = Hint.of(where.move(card, target), reason);
    return end.turning > 0 && plays.size() > 1
        ? hint.withEvidence(List.of(where.pileOf(last.card()).name()))
        : hint;
  }

  private boolean passesOverAMove() {
    return start.plays().get(0).kind() != Kind.DRAW;
  }

  /** Finds what the first play is for, by trying the rest of the plan without it. */
  private String purpose() {
    if (plays.size() == 1) {
      return ownPurpose();
    }
    SeenPosition without = start;
    for (Play later : plays.subList(1, plays.size())) {
      String need = need(without, later);
      if (!need.isEmpty()) {
        return TEXTS.get("for.link", TEXTS.get(need, name(later.card())), aim());
      }
      without = without.after(later);
    }
    if (endsInDraw()) {
      return TEXTS.get(first.isFromTalon() ? "for.beforeCovered" : "for.beforeDraw");
    }
    return TEXTS.get("for.step", aim());
  }

  /** Returns the key of what a play lacks, or an empty text if it can be made. */
  private static String need(SeenPosition position, Play play) {
    int card = play.card();
    if (play.kind() == Kind.DRAW || play.kind() == Kind.REDEAL) {
      return "";
    }
    if (play.goesUp() && !CardSet.has(CardSet.nextUp(position.found), card)) {
      return "link.follow";
    }
    if (!play.goesUp() && !CardSet.has(position.placeable(), card)) {
      return CardSet.has(CardSet.KINGS, card) ? "link.king" : "link.place";
    }
    if (play.isFromTalon()) {
      boolean wraps = position.talon.unseen == 0 && !position.talon.isLimited();
      long reach = position.talon.thisPass() | (wraps ? position.talon.nextPass() : 0);
      return CardSet.has(reach, card) ? "" : "link.reach";
    }
    long uncovered = play.comesDown() ? position.foundationTops() : position.up & position.free();
    return play.kind() == Kind.COLUMN_TO_COLUMN || CardSet.has(uncovered, card)
        ? ""
        : "link.uncover";
  }

  private boolean endsInDraw() {
    return end.drawing || last.kind() == Kind.REDEAL;
  }

  private String ownPurpose() {
    if (end.turning > 0) {
      return TEXTS.get(
          end.turning == 1 ? "for.turnLast" : "for.turn",
          where.pileOf(first.card()).label(),
          end.turning);
    }
    if (end.isWon()) {
      return TEXTS.get("for.win");
    }
    return TEXTS.get(
        CardSet.has(CardSet.safe(start.found), first.card()) ? "for.safe" : "for.gain");
  }

  private String aim() {
    if (end.turning > 0) {
      return TEXTS.get("aim.turn", where.pileOf(last.card()).label());
    }
    return TEXTS.get(endsInDraw() ? "aim.draw" : end.isWon() ? "aim.win" : "aim.gain");
  }

  private static String destination(Pile target) {
    if (target.role() == Role.FOUNDATION) {
      return TEXTS.get("to.foundation");
    }
    return target.isEmpty()
        ? TEXTS.get("to.empty")
        : TEXTS.get("to.card", Cards.name(target.top()));
  }

  private static String name(int card) {
    return Cards.name(CardSet.id(card));
  }
}
