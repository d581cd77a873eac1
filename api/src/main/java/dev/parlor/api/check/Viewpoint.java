package dev.parlor.api.check;

import dev.parlor.api.History;
import dev.parlor.api.InputException;
import dev.parlor.api.Rng;
import dev.parlor.api.Step;
import dev.parlor.api.cards.Cards;
import dev.parlor.api.cards.Decks;
import dev.parlor.api.table.Button;
import dev.parlor.api.table.Move;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableGame;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * What one seat at a table can see. It builds twin matches: the same steps on a deal in which only
 * cards that the seat has never seen have changed places. Wherever it is in doubt, it counts a card
 * as seen, so that a fair game is never blamed.
 *
 * @param ownHands the face-down hands that the seat holds
 * @param closedHand a face-up hand that the seat may not see, or an empty text
 */
record Viewpoint(boolean isComputer, Set<String> ownHands, String closedHand) {
  static final Viewpoint PLAYER = new Viewpoint(false, Set.of(), "");

  /** The ways to move the unseen cards. Keeping suits keeps a twin legal in a game of tricks. */
  enum Shuffle {
    ALL,
    WITHIN_SUITS,
    A_FEW
  }

  /**
   * Returns the seats whose turn it may be. A move from a face-down hand tells the seat. A bid or a
   * draw does not, and then each face-down hand is a candidate.
   */
  static List<Viewpoint> ofComputer(TableGame game, Table table, Table dealt) {
    List<Pile> hands = dealt.piles(Role.HAND).stream().filter(hand -> !hand.isEmpty()).toList();
    List<Pile> open = hands.stream().filter(hand -> hand.faceDown() == 0).toList();
    boolean seated =
        open.size() == 1 && hands.stream().anyMatch(hand -> hand.faceDown() == hand.size());
    String players = seated ? open.get(0).name() : "";
    Set<String> sources = new TreeSet<>();
    for (Move move : game.legalMoves(table)) {
      move.run()
          .map(run -> run.source().name())
          .or(() -> move.button().flatMap(Button::cardPile))
          .ifPresent(sources::add);
    }
    // The computer may also play the player's own hand, as when a decided deal is played out.
    String closed = sources.contains(players) ? "" : players;
    List<String> hidden =
        table.piles(Role.HAND).stream()
            .filter(hand -> hand.faceDown() > 0)
            .map(Pile::name)
            .toList();
    sources.retainAll(hidden);
    if (!sources.isEmpty() || hidden.isEmpty()) {
      return List.of(new Viewpoint(true, sources, closed));
    }
    List<Viewpoint> seats = new ArrayList<>();
    hidden.forEach(hand -> seats.add(new Viewpoint(true, Set.of(hand), closed)));
    return seats;
  }

  /** Returns the index of the last deal among some steps, or -1. */
  static int lastDeal(List<Step> steps) {
    int deal = steps.size() - 1;
    while (deal >= 0 && !steps.get(deal).isDeal()) {
      deal--;
    }
    return deal;
  }

  /** Returns the cards that a move names, whether or not they are face up. */
  static int[] namedCards(Move move) {
    return move.run().map(run -> run.cards().toArray()).orElseGet(move::chosenCards);
  }

  /**
   * A computer is allowed the face-down piles that are no hand or stock, as they may be its own.
   */
  IntStream cardsSeen(Pile pile) {
    boolean mayBeOwn = isComputer && pile.role() != Role.HAND && pile.role() != Role.STOCK;
    if (mayBeOwn || ownHands.contains(pile.name())) {
      return pile.cards();
    }
    return pile.name().equals(closedHand) ? IntStream.empty() : pile.cards().skip(pile.faceDown());
  }

  /**
   * Returns a twin of a history, unless its steps are illegal or the seat could tell the two apart.
   */
  Optional<History<Table>> twin(TableGame game, History<Table> history, Shuffle how, Rng rng) {
    int deal = lastDeal(history.steps());
    try {
      int[] deck = Decks.parse(history.steps().get(deal).text());
      int[] twinDeck = shuffled(deck, seenSince(game, history, deal), how, rng);
      return Arrays.equals(deck, twinDeck)
          ? Optional.empty()
          : replay(game, history, deal, Decks.format(twinDeck));
    } catch (InputException notAPlainDeck) {
      return Optional.empty();
    }
  }

  private Set<Integer> seenSince(TableGame game, History<Table> history, int deal) {
    Set<Integer> seen = new HashSet<>();
    for (int i = deal + 1; i < history.states().size(); i++) {
      Table table = history.states().get(i);
      table.piles().forEach(pile -> cardsSeen(pile).forEach(seen::add));
      if (i < history.steps().size()) {
        // The twin repeats each move word for word, so the cards that it names must stay.
        game.parse(table, history.steps().get(i).text())
            .ifPresent(move -> Arrays.stream(namedCards(move)).forEach(seen::add));
      }
    }
    return seen;
  }

  private static int[] shuffled(int[] deck, Set<Integer> seen, Shuffle how, Rng rng) {
    int[] unseen = IntStream.range(0, deck.length).filter(i -> !seen.contains(deck[i])).toArray();
    int[] places = Decks.shuffled(unseen, rng);
    int[] twin = deck.clone();
    for (int i = 0; i < places.length && (how != Shuffle.A_FEW || i < 2); i++) {
      int one = places[i];
      int[] partners =
          Arrays.stream(places)
              .filter(
                  other ->
                      how != Shuffle.WITHIN_SUITS
                          || Cards.suit(twin[other]) == Cards.suit(twin[one]))
              .toArray();
      int other = partners[rng.nextInt(partners.length)];
      int card = twin[one];
      twin[one] = twin[other];
      twin[other] = card;
    }
    return twin;
  }

  private Optional<History<Table>> replay(
      TableGame game, History<Table> history, int deal, String deck) {
    List<Table> states = new ArrayList<>(history.states().subList(0, deal + 1));
    List<Step> steps = new ArrayList<>(history.steps());
    steps.set(deal, Step.deal(deck));
    for (int i = deal; i < steps.size(); i++) {
      Table before = states.get(i);
      Optional<Table> after =
          i == deal
              ? Optional.of(game.dealt(before, deck))
              : game.play(before, steps.get(i).text());
      if (after.isEmpty()
          || !view(game, after.get()).equals(view(game, history.states().get(i + 1)))) {
        return Optional.empty();
      }
      states.add(after.get());
    }
    History<Table> twin = History.of(states, steps);
    return Optional.of(twin)
        .filter(made -> game.moves(made.current()).equals(game.moves(history.current())));
  }

  /** Signs are left out, as they may speak of the player's hand. */
  private List<Object> view(TableGame game, Table table) {
    List<Object> parts =
        new ArrayList<>(List.of(game.status(table), table.score(), table.message()));
    for (Pile pile : table.piles()) {
      parts.add(List.of(pile.size(), cardsSeen(pile).boxed().toList()));
      parts.add(pile.name().equals(closedHand) ? "" : pile.caption());
    }
    return parts;
  }
}
