package dev.parlor.api.table;

import dev.parlor.api.cards.Cards;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;

/** Lists, writes and reads the moves of a {@link TableGame}. */
final class Notation {
  private Notation() {}

  /** A typed transfer: the runs that it may mean, longest first, and the piles. */
  record TypedTransfer(Optional<Pile> source, List<Run> runs, List<Pile> targets) {}

  static List<Move> all(TableGame game, Table table) {
    List<Move> moves = new ArrayList<>();
    // Arrays, since a search spends most of its time in this loop over pairs of piles.
    Pile[] piles = table.piles().toArray(new Pile[0]);
    boolean hands = game.isComputersTurn(table);
    for (int from = 0; from < piles.length; from++) {
      Run[] runs = runs(piles[from], hands).toArray(new Run[0]);
      for (int to = 0; to < piles.length && runs.length > 0; to++) {
        boolean longest = true;
        for (Run run : runs) {
          if (to != from && game.canMove(table, run, piles[to])) {
            moves.add(transfer(run, piles[to], longest));
            longest = false;
          }
        }
      }
    }
    for (Pile pile : piles) {
      if (game.tap(table, pile).isPresent()) {
        moves.add(new Move(pile.name(), null, pile));
      }
    }
    for (Button button : game.buttons(table)) {
      if (button.takesCards()) {
        button.choice().all(game, table).forEach(cards -> moves.add(new Move(button, cards)));
      } else {
        moves.add(new Move(button));
      }
    }
    return moves;
  }

  /**
   * Returns the runs that can be lifted from a pile, longest first.
   *
   * @param hiddenHands whether a hand's face-down cards can be, as by a computer player
   */
  private static List<Run> runs(Pile pile, boolean hiddenHands) {
    int lowest = hiddenHands && pile.role() == Role.HAND ? 0 : pile.faceDown();
    boolean deep = pile.role() == Role.TABLEAU || pile.role() == Role.HAND;
    List<Run> runs = new ArrayList<>();
    for (int i = Math.max(lowest, deep ? 0 : pile.size() - 1); i < pile.size(); i++) {
      runs.add(Run.at(pile, i));
    }
    return runs;
  }

  private static boolean fits(TableGame game, Table table, Run run, Pile target) {
    return !run.source().name().equals(target.name()) && game.canMove(table, run, target);
  }

  /** The count of one card is left out unless the short form would move more. */
  private static Move transfer(Run run, Pile target, boolean longest) {
    String which = run.size() == 1 && longest ? "" : ":" + run.size();
    if (run.source().role() == Role.HAND) {
      which = ":" + cardText(run.bottom());
    }
    return new Move(run.source().name() + which + ">" + target.name(), run, target);
  }

  /** Returns a card as moves name it. */
  static String cardText(int card) {
    String name = Cards.rankIndex(card) + Cards.suit(card).letter();
    return Cards.isJoker(card) ? "j" + card : name.toLowerCase(Locale.ROOT);
  }

  /** Reads a card as {@link #cardText} writes it, or by any other of its names. */
  static OptionalInt readCard(String word) {
    return word.matches("j5[23]")
        ? OptionalInt.of(Integer.parseInt(word.substring(1)))
        : card(word);
  }

  /**
   * Returns the button that a text presses. A button for cards may have anything after its word.
   */
  static Optional<Button> button(TableGame game, Table table, String text) {
    return game.buttons(table).stream()
        .filter(
            button ->
                button.move().equals(text)
                    || (button.takesCards() && text.startsWith(button.move() + " ")))
        .max(Comparator.comparingInt(button -> button.move().length()));
  }

  /** Returns the words after a button's own. */
  static List<String> cardWords(Button button, String text) {
    return Arrays.stream(text.substring(button.move().length()).split("[\\s,;]+"))
        .filter(word -> !word.isEmpty())
        .toList();
  }

  private static Optional<Move> press(TableGame game, Table table, Button button, String text) {
    List<String> words = cardWords(button, text);
    return button.takesCards() && button.choice().refusal(game, table, button, words).isPresent()
        ? Optional.empty()
        : Optional.of(new Move(button, CardChoice.read(words)));
  }

  static Optional<Move> parse(TableGame game, Table table, String text) {
    Optional<TypedTransfer> request = readTransfer(game, table, text);
    if (request.isPresent()) {
      return firstThatFits(game, table, request.get());
    }
    if (table.indexOf(text) >= 0) {
      Pile pile = table.pile(text);
      return game.tap(table, pile).map(tapped -> new Move(text, null, pile));
    }
    Optional<Button> button = button(game, table, text);
    if (button.isPresent()) {
      return press(game, table, button.get(), text);
    }
    return named(table, text).stream()
        .flatMap(run -> game.obviousMove(table, run.source(), run.index()).stream())
        .findFirst();
  }

  private static Optional<Move> firstThatFits(TableGame game, Table table, TypedTransfer request) {
    for (Pile target : request.targets()) {
      for (Run run : request.runs()) {
        if (fits(game, table, run, target)) {
          boolean longest =
              runs(run.source(), false).stream()
                  .noneMatch(
                      other -> other.size() > run.size() && fits(game, table, other, target));
          return Optional.of(transfer(run, target, longest));
        }
      }
    }
    return Optional.empty();
  }

  static Optional<TypedTransfer> readTransfer(TableGame game, Table table, String text) {
    String[] sides = text.replace(" ", "").split(">", -1);
    if (sides.length != 2) {
      return Optional.empty();
    }
    String[] from = sides[0].split(":", 2);
    List<Pile> targets = targets(table, sides[1]);
    if (table.indexOf(from[0]) < 0) {
      List<Run> runs = from.length == 1 ? named(table, from[0]) : List.of();
      return Optional.of(
          new TypedTransfer(runs.stream().findFirst().map(Run::source), runs, targets));
    }
    Pile source = table.pile(from[0]);
    List<Run> runs = runs(source, game.isComputersTurn(table));
    if (from.length == 2) {
      runs.removeIf(run -> !isChosen(run, from[1]));
    } else if (source.role() == Role.HAND && source.size() > 1) {
      runs.clear();
    }
    return Optional.of(new TypedTransfer(Optional.of(source), runs, targets));
  }

  private static boolean isChosen(Run run, String which) {
    return run.source().role() == Role.HAND
        ? which.equals("j" + run.bottom()) || card(which).equals(OptionalInt.of(run.bottom()))
        : which.equals(String.valueOf(run.size()));
  }

  private static List<Pile> targets(Table table, String name) {
    if (table.indexOf(name) >= 0) {
      return List.of(table.pile(name));
    }
    OptionalInt card = card(name);
    return table.piles().stream()
        .filter(
            pile ->
                Pile.family(pile.name()).equals(name)
                    || (pile.faceDown() < pile.size() && card.equals(OptionalInt.of(pile.top()))))
        .toList();
  }

  /** Returns the runs whose bottom card has this name. */
  static List<Run> named(Table table, String name) {
    OptionalInt card = card(name);
    return table.piles().stream()
        .flatMap(pile -> runs(pile, false).stream())
        .filter(run -> card.equals(OptionalInt.of(run.bottom())))
        .toList();
  }

  /** A bare number is never read as an id here, where it is more likely a slip. */
  private static OptionalInt card(String name) {
    return name.chars().allMatch(Character::isDigit) ? OptionalInt.empty() : Cards.tryParse(name);
  }
}
