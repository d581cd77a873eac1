package dev.parlor.api.check;

import dev.parlor.api.CardGame;
import dev.parlor.api.Hint;
import dev.parlor.api.Options;
import dev.parlor.api.Progress;
import dev.parlor.api.Status;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableGame;
import dev.parlor.api.table.TableText;
import java.util.List;
import java.util.Objects;

/** Asks a game what the shell may ask between two moves, and checks the answers. */
final class QueryChecks {
  private static final int MOST_MOVES_TRIED = 24;
  private static final List<String> MISTYPED_MOVES =
      List.of("?", ">", "0", "-1 99999999999", "t1:x>é");

  private QueryChecks() {}

  static <S> void ask(Playout<S> playout) {
    CardGame<S> game = playout.game;
    S state = playout.current();
    Options preferences = Options.of(game.info().preferences());
    Objects.requireNonNull(game.board(state, preferences), "board()");
    Objects.requireNonNull(game.key(state), "key()");
    game.clockRuns(state);
    if (game instanceof TableGame piles && state instanceof Table table && !table.isDealDue()) {
      Objects.requireNonNull(piles.showButtons(table), "showButtons()");
      Objects.requireNonNull(piles.pause(table, preferences), "pause()");
      if (game.status(state) == Status.PLAYING) {
        piles.safeMove(table).ifPresent(move -> playout.played(state, move.text(), "safeMove()"));
      }
    }
    if (game.status(state) != Status.PLAYING) {
      return;
    }
    List<String> listed = VisibleText.listed(game, state);
    int stride = listed.size() / MOST_MOVES_TRIED + 1;
    for (int i = playout.steps.size() % stride; i < listed.size(); i += stride) {
      playout.tryListed(listed.get(i));
    }
    type(game, state, MISTYPED_MOVES.get(playout.steps.size() % MISTYPED_MOVES.size()));
    if (!listed.isEmpty()) {
      String move = listed.get(playout.steps.size() % listed.size());
      Objects.requireNonNull(game.describe(state, move), "describe()");
      type(game, state, (move.substring(0, move.length() / 2) + "99999999999").strip());
    }
    game.defaultMove(state).ifPresent(move -> playout.played(state, move, "defaultMove()"));
    game.followUp(state, preferences).ifPresent(move -> playout.played(state, move, "followUp()"));
    finish(playout);
  }

  private static <S> void type(CardGame<S> game, S state, String mistyped) {
    try {
      if (game.play(state, mistyped).isEmpty()) {
        Objects.requireNonNull(game.whyNot(state, mistyped), "whyNot()");
      }
    } catch (RuntimeException failure) {
      throw new ContractViolation(
          "crash.slip", mistyped, failure, ContractViolation.where(failure.getStackTrace()));
    }
  }

  private static <S> void finish(Playout<S> playout) {
    S state = playout.current();
    List<String> line = playout.game.finish(state);
    for (String move : line) {
      state = playout.played(state, move, "finish()");
    }
    if (!line.isEmpty() && playout.game.status(state) != Status.WON) {
      throw new ContractViolation("refused.finish");
    }
  }

  /** Builds what each button shows, which may be slow. */
  static void pressShowButtons(Playout<?> playout) {
    if (playout.game instanceof TableGame game
        && playout.current() instanceof Table table
        && !table.isDealDue()) {
      game.showButtons(table).forEach(button -> TableText.of(button.content(Progress.NONE)).grid());
    }
  }

  /** Asks the game's own coach, which may be slow. */
  static <S> void askCoach(Playout<S> playout) {
    if (playout.game.status(playout.current()) == Status.PLAYING) {
      playout
          .game
          .coach()
          .ifPresent(
              coach -> {
                coach.deadEnd(playout.history(), Progress.NONE);
                Hint hint = coach.hint(playout.history(), Progress.NONE);
                hint.move().ifPresent(move -> playout.played(playout.current(), move, "hint()"));
              });
    }
  }
}
