package dev.parlor.app.table;

import dev.parlor.api.Hint;
import dev.parlor.api.Status;
import dev.parlor.api.cards.Cards;
import dev.parlor.api.table.Button;
import dev.parlor.api.table.Move;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Run;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableGame;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the player may do on one table, looked up by place. The rules are asked once. */
final class LegalMoves {
  private final TableGame game;
  private final Table state;

  /** The state with its hands in the player's order. Every {@link Spot} is a place on this. */
  private final Table table;

  private final Map<String, int[]> gamePlaces = new HashMap<>();
  private final List<Move> moves;
  private final List<Button> buttons;

  LegalMoves(TableGame game, Table state, HandOrder order) {
    this.game = game;
    this.state = state;
    table = order.arranged(state);
    state.piles(Role.HAND).forEach(hand -> gamePlaces.put(hand.name(), order.gamePlaces(hand)));
    boolean playersTurn = game.status(state) == Status.PLAYING;
    moves =
        playersTurn
            ? game.legalMoves(state).stream()
                .filter(move -> move.button().flatMap(Button::cardPile).isEmpty())
                .toList()
            : List.of();
    buttons = playersTurn ? game.buttons(state) : List.of();
  }

  List<Button> buttons() {
    return buttons;
  }

  Table table() {
    return table;
  }

  /** A card's place in the game's own pile. */
  Spot toGame(Spot shown) {
    int[] places = gamePlaces.get(shown.pile());
    return places == null || shown.index() < 0
        ? shown
        : new Spot(shown.pile(), places[shown.index()]);
  }

  Spot toShown(Spot inGame) {
    int[] places = gamePlaces.get(inGame.pile());
    return places == null
        ? inGame
        : new Spot(
            inGame.pile(),
            IntStream.range(0, places.length)
                .filter(i -> places[i] == inGame.index())
                .findFirst()
                .orElse(-1));
  }

  /**
   * The next move of "send up what can go": a safe one first, and then any card to a foundation.
   */
  Optional<Move> toFoundation() {
    // A single foundation is a discard pile, as in Golf, where the order of cards is the game.
    boolean several = state.piles(Role.FOUNDATION).size() > 1;
    return (isPlayersTurn() ? game.safeMove(state) : Optional.<Move>empty())
        .or(
            () ->
                moves.stream()
                    .filter(move -> several && goesUp(move))
                    .min(
                        Comparator.comparingInt(
                            move -> Cards.rank(move.run().orElseThrow().bottom()))));
  }

  private static boolean goesUp(Move move) {
    return move.run().filter(run -> run.source().role() != Role.FOUNDATION).isPresent()
        && move.target().orElseThrow().role() == Role.FOUNDATION;
  }

  /** The rings that show a hint: its evidence, where its move starts, and where it ends. */
  List<TableOverlay.HighlightedSpot> highlights(Hint hint) {
    List<TableOverlay.HighlightedSpot> rings = new ArrayList<>();
    BiConsumer<Spot, Highlight> ring =
        (spot, kind) -> rings.add(new TableOverlay.HighlightedSpot(spot, kind));
    table.piles().stream()
        .filter(pile -> hint.evidence().contains(pile.name()))
        .forEach(pile -> ring.accept(Spot.top(pile), Highlight.EVIDENCE));
    Move move = hint.move().flatMap(this::parse).orElse(null);
    if (move != null && move.chosenCards().length > 0) {
      Pile pile = table.pile(move.button().flatMap(Button::cardPile).orElseThrow());
      List<Integer> wanted = new ArrayList<>(Arrays.stream(move.chosenCards()).boxed().toList());
      for (int i = pile.faceDown(); i < pile.size(); i++) {
        if (wanted.remove(Integer.valueOf(pile.card(i)))) {
          ring.accept(new Spot(pile.name(), i), Highlight.HINT);
        }
      }
      ring.accept(start(move), Highlight.HINT_TARGET);
    } else if (move != null) {
      ring.accept(start(move), Highlight.HINT);
      end(move).ifPresent(to -> ring.accept(to, Highlight.HINT_TARGET));
    }
    return rings;
  }

  boolean isPlayersTurn() {
    return game.status(state) == Status.PLAYING;
  }

  private Stream<Move> from(Spot spot) {
    Optional<Spot> inGame = Optional.of(toGame(spot));
    return moves.stream().filter(move -> move.run().map(Spot::of).equals(inGame));
  }

  /** The piles that take the run from a card. */
  List<Pile> targets(Spot spot) {
    return from(spot).flatMap(move -> move.target().stream()).toList();
  }

  /** Whether no card of a pile can be moved to another. */
  boolean isFreeOfMoves(String pile) {
    return moves.stream()
        .flatMap(move -> move.run().stream())
        .noneMatch(run -> run.source().name().equals(pile));
  }

  Optional<Move> transfer(Spot spot, String target) {
    return from(spot).filter(move -> move.target().orElseThrow().name().equals(target)).findFirst();
  }

  Optional<Move> tap(Spot spot) {
    return moves.stream()
        .filter(move -> move.run().isEmpty() && move.target().filter(spot::isOn).isPresent())
        .findFirst();
  }

  Optional<Move> obvious(Spot spot) {
    return game.obviousMove(state, state.pile(spot.pile()), toGame(spot).index());
  }

  Optional<Move> parse(String move) {
    return game.parse(state, move);
  }

  /** Where the first legal move starts. */
  Optional<Spot> firstStart() {
    return moves.stream().findFirst().map(this::start);
  }

  private Spot start(Move move) {
    if (move.run().isPresent()) {
      return toShown(Spot.of(move.run().get()));
    }
    int button =
        buttons.stream()
            .map(Button::move)
            .toList()
            .indexOf(move.button().map(Button::move).orElse(""));
    return move.target().map(Spot::top).orElse(Spot.button(button));
  }

  /** Where a move takes cards: its target, or the waste for a draw. */
  private Optional<Spot> end(Move move) {
    if (move.run().isPresent()) {
      return move.target().map(Spot::top);
    }
    return move.target()
        .filter(pile -> pile.role() == Role.STOCK && !pile.isEmpty())
        .flatMap(stock -> state.piles(Role.WASTE).stream().findFirst())
        .map(Spot::top);
  }

  /** Whether any move starts or ends on a pile. */
  boolean involves(Pile pile) {
    return moves.stream()
        .anyMatch(
            move ->
                start(move).isOn(pile)
                    || move.target()
                        .filter(target -> target.name().equals(pile.name()))
                        .isPresent());
  }

  /** A card with nowhere to go can be lifted too, so that trying it brings the reason. */
  boolean canLift(Spot spot) {
    if (!targets(spot).isEmpty()) {
      return true;
    }
    Pile pile = state.pile(spot.pile());
    boolean reachable =
        pile.role() == Role.TABLEAU || pile.role() == Role.HAND || spot.equals(Spot.top(pile));
    return spot.index() >= pile.faceDown()
        && reachable
        && tap(spot).isEmpty()
        && !state.isCovered(pile);
  }

  /** The cards that cannot be played from a hand in which others can. */
  Set<Spot> unplayable() {
    Set<Spot> idle = new HashSet<>();
    for (Pile hand : table.piles(Role.HAND)) {
      List<Spot> stuck =
          IntStream.range(hand.faceDown(), hand.size())
              .mapToObj(i -> new Spot(hand.name(), i))
              .filter(spot -> targets(spot).isEmpty())
              .toList();
      if (stuck.size() < hand.size() - hand.faceDown()) {
        idle.addAll(stuck);
      }
    }
    return idle;
  }

  /** The game's reason against putting a run on a pile. */
  String whyNot(Spot spot, String target) {
    Run run = Run.at(table.pile(spot.pile()), spot.index());
    String which = String.valueOf(run.size());
    if (run.source().role() == Role.HAND) {
      int card = run.bottom();
      which = Cards.isJoker(card) ? "j" + card : Cards.twoCharacters(card).toLowerCase(Locale.ROOT);
    }
    return game.whyNot(state, spot.pile() + ":" + which + ">" + target);
  }

  /** The game's reason against a move in its notation. */
  String whyNot(String move) {
    return game.whyNot(state, move);
  }

  /** Why a click does nothing. */
  String whyNot(Spot spot) {
    Pile pile = table.pile(spot.pile());
    if (pile.isEmpty() || pile.role() == Role.STOCK) {
      return game.whyNot(state, pile.name());
    }
    if (spot.index() < pile.faceDown()) {
      return AccessibleNames.TEXTS.get("face-down");
    }
    // Where the rest of a hand has one place to go, the rules can say why this card may not.
    List<String> others =
        moves.stream()
            .filter(
                move ->
                    pile.role() == Role.HAND && move.run().isPresent() && start(move).isOn(pile))
            .map(move -> move.target().orElseThrow().name())
            .distinct()
            .toList();
    if (others.size() == 1) {
      return whyNot(spot, others.get(0));
    }
    boolean alone = pile.role() == Role.HAND || spot.equals(Spot.top(pile));
    String reason = !canLift(spot) ? "covered" : alone ? "stuck" : "stuck.run";
    return AccessibleNames.TEXTS.get(reason, Cards.name(pile.card(spot.index())));
  }
}
