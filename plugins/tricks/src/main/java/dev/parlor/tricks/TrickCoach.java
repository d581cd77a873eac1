package dev.parlor.tricks;

import static dev.parlor.tricks.FourHandedGame.TEXTS;

import dev.parlor.api.Coach;
import dev.parlor.api.Hint;
import dev.parlor.api.History;
import dev.parlor.api.Judgement;
import dev.parlor.api.Progress;
import dev.parlor.api.Status;
import dev.parlor.api.seats.Seat;
import dev.parlor.api.table.Move;
import dev.parlor.api.table.Table;
import dev.parlor.tricks.search.Level;
import java.util.Optional;
import java.util.stream.IntStream;

/** Hints and remarks from the strongest computer player, seated in the player's place. */
final class TrickCoach implements Coach<Table> {
  private final FourHandedGame game;

  TrickCoach(FourHandedGame game) {
    this.game = game;
  }

  @Override
  public Hint hint(History<Table> history, Progress progress) {
    Table table = history.current();
    if (game.status(table) != Status.PLAYING) {
      return Hint.none(TEXTS.get("hint.none"));
    }
    return MatchState.of(table).isScored()
        ? Hint.of(FourHandedGame.DEAL, TEXTS.get("hint.deal"))
        : game.decide(table, Level.STRONG, progress);
  }

  @Override
  public Optional<Judgement> judge(History<Table> history, Progress progress) {
    int steps = history.steps().size();
    if (steps == 0) {
      return Optional.empty();
    }
    Table before = history.states().get(steps - 1);
    MatchState state = MatchState.of(before);
    IntStream hand = before.pile(Seat.SOUTH.hand()).cards();
    DealReview review = new DealReview(state, game.variant(before.options()));
    return game.parse(before, history.steps().get(steps - 1).text())
        .flatMap(Move::run)
        .flatMap(run -> review.judge(hand, state.tricks().played().size(), run.bottom(), progress))
        .map(
            slip ->
                Judgement.mistake(Hint.of(game.moveFor(before, slip.better()), slip.sentence())));
  }
}
