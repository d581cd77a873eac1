package dev.parlor.api.check;

import dev.parlor.api.Hint;
import dev.parlor.api.History;
import dev.parlor.api.InputException;
import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.api.Status;
import dev.parlor.api.Step;
import dev.parlor.api.cards.Cards;
import dev.parlor.api.table.Move;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableGame;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Checks that a game of piles keeps hidden cards secret: a move's description does not name them,
 * and neither a computer player nor a hint depends on a card that it cannot have seen.
 */
final class SecrecyCheck {
  /** How many positions of one game are put to a slow computer player, or to a coach. */
  private static final int SLOW_POSITIONS = 4;

  private static final int TWINS = 2;
  private static final int TRIES = 6;

  private final TableGame game;
  private final Playout<?> playout;
  private final History<Table> history;
  private final Rng rng;

  private SecrecyCheck(TableGame game, Playout<?> playout) {
    this.game = game;
    this.playout = playout;
    history = History.of(playout.states.stream().map(Table.class::cast).toList(), playout.steps);
    rng = Rng.of(playout.setup.seed());
  }

  /** Returns the check of a played game, if it is a game of piles. */
  static Optional<SecrecyCheck> of(Playout<?> playout) {
    return playout.game instanceof TableGame game
        ? Optional.of(new SecrecyCheck(game, playout))
        : Optional.empty();
  }

  void checkDescriptions() {
    Set<Integer> seen = new HashSet<>();
    for (int i = 0; i < history.steps().size(); i++) {
      Step step = history.steps().get(i);
      Table before = history.states().get(i);
      Table after = history.states().get(i + 1);
      if (step.isDeal()) {
        seen.clear();
      }
      after.piles().forEach(pile -> Viewpoint.PLAYER.cardsSeen(pile).forEach(seen::add));
      if (!step.isDeal()) {
        String words = game.describe(before, step.text());
        Move move = game.parse(before, step.text()).orElseThrow();
        OptionalInt named =
            movedCards(move, before, after)
                .filter(
                    card ->
                        !seen.contains(card) && names(words, card) && !names(after.message(), card))
                .findFirst();
        if (named.isPresent()) {
          throw new ContractViolation("leak.described", Cards.name(named.getAsInt()), words);
        }
      }
    }
  }

  /** A card that went on from its target, as into a won trick, was shown on the way. */
  private static IntStream movedCards(Move move, Table before, Table after) {
    if (move.run().isPresent()) {
      Pile target = after.pile(move.target().orElseThrow().name());
      return move.run().get().cards().filter(card -> holds(target, card));
    }
    return before.piles().stream()
        .flatMapToInt(pile -> pile.cards().filter(card -> !holds(after.pile(pile.name()), card)));
  }

  private static boolean holds(Pile pile, int card) {
    return pile.cards().anyMatch(id -> id == card);
  }

  /** "As" and "ah" are words too, so an ace's short name counts only with the marks of a move. */
  private static boolean names(String text, int card) {
    String lower = text.toLowerCase(Locale.ROOT);
    String code = (Cards.rankIndex(card) + Cards.suit(card).letter()).toLowerCase(Locale.ROOT);
    String asWord = Cards.isAce(card) ? ":" + code + ">" : "\\b" + Pattern.quote(code) + "\\b";
    return lower.contains(Cards.name(card).toLowerCase(Locale.ROOT))
        || text.contains(Cards.rankIndex(card) + Cards.suit(card).symbol())
        || Pattern.compile(asWord).matcher(lower).find();
  }

  void checkComputerPlayer() {
    if (playout.setup.randomComputer()) {
      return;
    }
    for (int at :
        positions(Status.AUTOMATIC, playout.slowMoves() > 0 ? SLOW_POSITIONS : Integer.MAX_VALUE)) {
      History<Table> past = history.first(at);
      Table dealt = past.states().get(Viewpoint.lastDeal(past.steps()) + 1);
      String made = history.steps().get(at).text();
      Function<History<Table>, String> choice =
          twin -> Playout.computersMove(game, twin, playout.setup, Progress.NONE);
      Optional<String> other = Optional.empty();
      for (Viewpoint seat : Viewpoint.ofComputer(game, past.current(), dealt)) {
        other = otherAnswer(seat, past, choice, made::equals);
        if (other.isEmpty()) {
          break;
        }
      }
      if (other.isPresent()) {
        throw new ContractViolation(
            "leak.computer", InputException.quote(made), InputException.quote(other.get()));
      }
    }
  }

  /**
   * Asks the game's own coach, and returns whether it is slow, which is when it polls its progress.
   */
  boolean checkHints() {
    AtomicBoolean slow = new AtomicBoolean();
    // A new coach each time, as one may remember its plan.
    Function<History<Table>, Hint> advice =
        past -> game.coach().orElseThrow().hint(past, () -> slow.set(true));
    for (int at :
        game.coach().isEmpty() ? List.<Integer>of() : positions(Status.PLAYING, SLOW_POSITIONS)) {
      History<Table> past = history.first(at);
      Hint hint = advice.apply(past);
      Optional<Hint> other =
          hint.peeked()
              ? Optional.empty()
              : otherAnswer(
                  Viewpoint.PLAYER, past, advice, twin -> twin.peeked() || twin.equals(hint));
      // A coach that disagrees with itself proves nothing about hidden cards.
      if (other.isPresent() && advice.apply(past).equals(hint)) {
        throw new ContractViolation("leak.hint", hint, other.get());
      }
    }
    return slow.get();
  }

  /** Returns at most so many indexes of dealt states with a status, spread evenly. */
  private List<Integer> positions(Status status, int most) {
    List<Integer> all =
        IntStream.range(0, history.steps().size())
            .filter(i -> game.status(history.states().get(i)) == status)
            .filter(i -> Viewpoint.lastDeal(history.steps().subList(0, i)) >= 0)
            .boxed()
            .toList();
    int count = Math.min(most, all.size());
    return IntStream.range(0, count).mapToObj(i -> all.get(i * all.size() / count)).toList();
  }

  /** Returns an answer in a twin match that differs from the answer in the real one. */
  private <T> Optional<T> otherAnswer(
      Viewpoint seat, History<Table> past, Function<History<Table>, T> ask, Predicate<T> isSame) {
    Viewpoint.Shuffle[] ways = Viewpoint.Shuffle.values();
    return IntStream.range(0, TRIES)
        .mapToObj(i -> seat.twin(game, past, ways[i % ways.length], rng))
        .flatMap(Optional::stream)
        .limit(TWINS)
        .map(ask)
        .filter(isSame.negate())
        .findFirst();
  }
}
