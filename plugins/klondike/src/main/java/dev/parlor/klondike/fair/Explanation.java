package dev.parlor.klondike.fair;

import dev.parlor.api.Hint;
import dev.parlor.api.Texts;
import dev.parlor.api.cards.Cards;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.klondike.fair.Play.Kind;
import java.util.List;

/** Turns the first play of a plan into a real move, and says what it is for. */
final class Explanation {
  static final Texts TEXTS = Texts.of(Explanation.class);

  private final Whereabouts where;
  private final Sight start;
  private final Sight end;
  private final List<Play> plays;
  private final Play first;
  private final Play last;

  Explanation(Whereabouts where, Sight start, Plan plan) {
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

  private String purpose() {
    if (plays.size() == 1) {
      return ownPurpose();
    }
    String aim = aim();
    for (Play later : plays.subList(1, plays.size())) {
      String link = link(later);
      if (!link.isEmpty()) {
        return TEXTS.get("for.link", TEXTS.get(link, name(later.card())), aim);
      }
    }
    if (!end.drawing) {
      return TEXTS.get("for.step", aim);
    }
    return TEXTS.get(first.isFromTalon() ? "for.beforeCovered" : "for.beforeDraw");
  }

  private String ownPurpose() {
    if (end.turning > 0) {
      return TEXTS.get("for.turn", where.pileOf(first.card()).label(), end.turning);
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
    return TEXTS.get(end.drawing ? "aim.draw" : end.isWon() ? "aim.win" : "aim.gain");
  }

  /** Returns the key of the way in which the first play prepares a later one, or an empty text. */
  private String link(Play later) {
    int card = first.card();
    if (later.kind() == Kind.DRAW) {
      return "";
    }
    if (first.goesUp() && later.goesUp() && later.card() == card + 4) {
      return "link.follow";
    }
    boolean needsPlace = !later.goesUp() && !CardSet.has(start.placeable(), later.card());
    if (needsPlace && CardSet.has(start.after(first).placeable(), later.card())) {
      return CardSet.has(CardSet.KINGS, later.card()) ? "link.king" : "link.place";
    }
    boolean covered = later.kind() == Kind.COLUMN_TO_FOUNDATION && isUncoveredByFirst(later.card());
    if (covered || (first.comesDown() && later.comesDown() && later.card() == card - 4)) {
      return "link.uncover";
    }
    boolean buried = later.isFromTalon() && !CardSet.has(reach(start), later.card());
    return buried && CardSet.has(reach(start.after(first)), later.card()) ? "link.reach" : "";
  }

  private boolean isUncoveredByFirst(int card) {
    return CardSet.has(start.up & ~start.free() & start.after(first).free(), card);
  }

  private static long reach(Sight sight) {
    return sight.talon.thisPass() | (sight.talon.unseen == 0 ? sight.talon.nextPass() : 0);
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
