package dev.parlor.api.table;

import static dev.parlor.api.table.Table.TEXTS;

import dev.parlor.api.InputException;
import dev.parlor.api.cards.Cards;
import java.util.Optional;

/** Puts the moves of a {@link TableGame}, and its refusals, into a player's words. */
final class MoveWording {
  private MoveWording() {}

  static String describe(TableGame game, Table before, Move move) {
    if (move.target().isEmpty()) {
      return Notation.button(game, before, move.text()).orElseThrow().label();
    }
    Pile target = move.target().get();
    String done =
        move.run()
            .map(run -> TEXTS.get("say.move", run(run), run.source().label(), target.label()))
            .orElseGet(() -> tapped(target));
    return done + turnedUp(before, game.after(before, move));
  }

  private static String tapped(Pile pile) {
    if (pile.role() == Role.STOCK) {
      return TEXTS.get(pile.isEmpty() ? "say.refill" : "say.draw");
    }
    boolean shown = pile.faceDown() < pile.size();
    return TEXTS.get("say.tap", shown ? TEXTS.get("card", Cards.name(pile.top())) : pile.label());
  }

  /** Names each top card that was nowhere to be seen before. */
  private static String turnedUp(Table before, Table after) {
    StringBuilder news = new StringBuilder();
    for (Pile pile : after.piles()) {
      if (pile.faceDown() < pile.size() && shown(before, pile.top()) < shown(after, pile.top())) {
        news.append(TEXTS.get("say.turned", Cards.name(pile.top()), pile.label()));
      }
    }
    return news.toString();
  }

  private static long shown(Table table, int card) {
    return table.piles().stream()
        .flatMapToInt(pile -> pile.cards().skip(pile.faceDown()))
        .filter(id -> id == card)
        .count();
  }

  private static String run(Run run) {
    return TEXTS.get(run.size() == 1 ? "card" : "run", Cards.name(run.bottom()), run.size() - 1);
  }

  static Optional<String> refusal(TableGame game, Table table, String text) {
    if (game.status(table).isEnded()) {
      return Optional.of(TEXTS.get("why.ended"));
    }
    if (table.indexOf(text) >= 0) {
      return Optional.of(TEXTS.get("why.tap", table.pile(text).label()));
    }
    return Notation.readTransfer(game, table, text)
        .map(request -> refusal(game, table, text, request))
        .or(
            () ->
                Notation.named(table, text).stream()
                    .findFirst()
                    .map(run -> TEXTS.get("why.stuck", Cards.name(run.bottom()))));
  }

  private static String refusal(
      TableGame game, Table table, String text, Notation.TypedTransfer asked) {
    if (asked.source().isEmpty() || asked.targets().isEmpty()) {
      String side = text.split(">", -1)[asked.source().isEmpty() ? 0 : 1];
      return TEXTS.get("why.pile", InputException.quote(side.strip()));
    }
    Pile source = asked.source().get();
    if (asked.runs().isEmpty()) {
      return TEXTS.get(source.isEmpty() ? "why.empty" : "why.lift", source.label());
    }
    Run run = asked.runs().get(asked.runs().size() - 1);
    Pile target = asked.targets().get(0);
    if (asked.targets().size() > 1) {
      return TEXTS.get("why.family", run(run));
    }
    return source.name().equals(target.name())
        ? TEXTS.get("why.same")
        : game.whyNotOnto(table, run, target);
  }

  static String misfit(Run run, Pile target) {
    boolean shown = target.faceDown() < target.size();
    String onto = shown ? TEXTS.get("card", Cards.name(target.top())) : target.label();
    return TEXTS.get("why.misfit", Cards.name(run.bottom()), onto);
  }
}
