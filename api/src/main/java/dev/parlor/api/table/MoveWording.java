package dev.parlor.api.table;

import static dev.parlor.api.table.Table.TEXTS;

import dev.parlor.api.InputException;
import dev.parlor.api.Texts;
import dev.parlor.api.cards.Cards;
import java.util.Arrays;
import java.util.Optional;

/** Puts the moves of a {@link TableGame}, and its refusals, into a player's words. */
final class MoveWording {
  private MoveWording() {}

  static String describe(TableGame game, Table before, Move move) {
    if (move.button().isPresent() && move.chosenCards().length == 0) {
      return move.button().get().label();
    }
    Table after = game.after(before, move);
    if (move.button().isPresent()) {
      return describeChoice(move.button().get(), move.chosenCards(), before, after);
    }
    Pile target = move.target().orElseThrow();
    if (move.run().isEmpty()) {
      return tapped(target) + turnedUp(before, after);
    }
    Run run = move.run().get();
    boolean seen =
        run.index() >= run.source().faceDown() || comesIntoView(before, after, run.bottom());
    String cards = seen ? run(run) : TEXTS.get("card.hidden");
    return TEXTS.get("say.move", cards, run.source().label(), target.label())
        + turnedUp(before, after);
  }

  /** Cards from a face-down hand are only counted, unless the move shows them all. */
  private static String describeChoice(Button button, int[] cards, Table before, Table after) {
    Pile source = before.pile(button.choice().pile());
    boolean seen =
        Arrays.stream(cards)
            .allMatch(card -> isFaceUp(source, card) || comesIntoView(before, after, card));
    String names =
        Texts.list(
            Arrays.stream(cards).mapToObj(card -> TEXTS.get("card", Cards.name(card))).toList());
    return TEXTS.get(
        "say.choice",
        button.label(),
        seen ? names : TEXTS.get("cards.hidden", cards.length),
        source.label());
  }

  private static boolean isFaceUp(Pile pile, int card) {
    return pile.cards().skip(pile.faceDown()).anyMatch(id -> id == card);
  }

  private static boolean comesIntoView(Table before, Table after, int card) {
    return shown(before, card) < shown(after, card);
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
      if (pile.faceDown() < pile.size() && comesIntoView(before, after, pile.top())) {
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
      return Optional.of(game.whyNotTap(table, table.pile(text)));
    }
    Optional<Button> button = Notation.button(game, table, text).filter(Button::takesCards);
    if (button.isPresent()) {
      return button
          .get()
          .choice()
          .refusal(game, table, button.get(), Notation.cardWords(button.get(), text));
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
