package dev.parlor.app.table;

import dev.parlor.api.Status;
import dev.parlor.api.cards.Cards;
import dev.parlor.api.table.Button;
import dev.parlor.api.table.Move;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Run;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableGame;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the player may do on one table, looked up by place. The rules are asked once. */
public final class LegalMoves {
  private final TableGame game;
  private final Table state;
  private final List<Move> moves;
  private final List<Button> buttons;

  public LegalMoves(TableGame game, Table state) {
    this.game = game;
    this.state = state;
    boolean playersTurn = game.status(state) == Status.PLAYING;
    moves = playersTurn ? game.legalMoves(state) : List.of();
    buttons = playersTurn ? game.buttons(state) : List.of();
  }

  public List<Button> buttons() {
    return buttons;
  }

  boolean isPlayersTurn() {
    return game.status(state) == Status.PLAYING;
  }

  private Stream<Move> from(Spot spot) {
    return moves.stream().filter(move -> move.run().map(Spot::of).equals(Optional.of(spot)));
  }

  /** The piles that take the run from a card. */
  List<Pile> targets(Spot spot) {
    return from(spot).flatMap(move -> move.target().stream()).toList();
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
    return game.obviousMove(state, state.pile(spot.pile()), spot.index());
  }

  Optional<Move> parse(String move) {
    return game.parse(state, move);
  }

  /** Where the first legal move starts. */
  Optional<Spot> firstStart() {
    return moves.stream().findFirst().map(this::start);
  }

  Spot start(Move move) {
    if (move.run().isPresent()) {
      return Spot.of(move.run().get());
    }
    int button = buttons.stream().map(Button::move).toList().indexOf(move.text());
    return move.target().map(Spot::top).orElse(Spot.button(button));
  }

  /** Where a move takes cards: its target, or the waste for a draw. */
  Optional<Spot> end(Move move) {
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
    for (Pile hand : state.piles(Role.HAND)) {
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
    Run run = Run.at(state.pile(spot.pile()), spot.index());
    String which = String.valueOf(run.size());
    if (run.source().role() == Role.HAND) {
      int card = run.bottom();
      which = Cards.isJoker(card) ? "j" + card : Cards.twoCharacters(card).toLowerCase(Locale.ROOT);
    }
    return game.whyNot(state, spot.pile() + ":" + which + ">" + target);
  }

  /** Why a click does nothing. */
  String whyNot(Spot spot) {
    Pile pile = state.pile(spot.pile());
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
