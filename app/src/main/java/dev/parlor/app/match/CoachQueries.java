package dev.parlor.app.match;

import dev.parlor.api.CardGame;
import dev.parlor.api.Coach;
import dev.parlor.api.Effort;
import dev.parlor.api.Hint;
import dev.parlor.api.History;
import dev.parlor.api.Judgement;
import dev.parlor.api.Outlook;
import dev.parlor.api.Progress;
import dev.parlor.api.Status;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * What the shell builds on a coach, for one match. Every method may be slow, and they take turns.
 * It marks no match as helped.
 *
 * @param <S> the game's state
 */
public final class CoachQueries<S> {
  private final CardGame<S> game;
  private final Coach<S> coach;
  private final boolean givesOutlook;
  private final Map<Object, List<String>> winningLines = new HashMap<>();
  private final Set<Object> provenLost = new HashSet<>();

  /**
   * The answer to "Where did I lose it?".
   *
   * @param sentence what to tell the player
   * @param step the number of steps to the last state that is known to be winnable, when the game
   *     was lost after it
   * @param better a move that keeps that state winnable
   * @param known whether the search could tell if the game can still be won
   */
  public record Loss(
      String sentence, Optional<Integer> step, Optional<Hint> better, boolean known) {}

  /** Takes a coach that nobody else uses, and asks it once whether it gives an outlook. */
  public CoachQueries(CardGame<S> game, Coach<S> coach) {
    this.game = game;
    this.coach = coach;
    givesOutlook = coach.givesOutlook() && !game.info().hasSecretDeal();
  }

  /** Returns whether the light, "Where did I lose it?" and "Show me the way" are on offer. */
  public boolean givesOutlook() {
    return givesOutlook;
  }

  /** Returns a hint. */
  public synchronized Hint hint(History<S> history, Progress progress) {
    return game.status(history.current()).isEnded()
        ? Hint.none(Match.TEXTS.get("move.ended"))
        : coach.hint(history, progress);
  }

  /** Returns a sentence if play is proven to be stuck. */
  public synchronized Optional<String> deadEnd(History<S> history, Progress progress) {
    return game.status(history.current()) == Status.PLAYING
        ? coach.deadEnd(history, progress)
        : Optional.empty();
  }

  /**
   * Returns whether a state can be won. A state on a line that was found earlier gets the rest of
   * that line, so a player who follows it is never sent another way.
   */
  public synchronized Outlook outlook(S state, Effort effort, Progress progress) {
    Status status = game.status(state);
    Object key = game.key(state);
    if (status.isEnded() || provenLost.contains(key)) {
      return status == Status.WON ? Outlook.winnable(List.of()) : Outlook.lost();
    }
    List<String> known = winningLines.get(key);
    if (known != null) {
      return Outlook.winnable(known);
    }
    Outlook outlook = givesOutlook() ? coach.outlook(state, effort, progress) : Outlook.unknown();
    if (outlook.isLost()) {
      provenLost.add(key);
    }
    remember(state, outlook.line());
    return outlook;
  }

  private void remember(S start, List<String> line) {
    if (!line.isEmpty()) {
      winningLines.clear();
    }
    Optional<S> state = Optional.of(start);
    for (int i = 0; i < line.size() && state.isPresent(); i++) {
      winningLines.put(game.key(state.get()), line.subList(i, line.size()));
      state = game.play(state.get(), line.get(i));
    }
  }

  /** Puts a state's outlook as the next move of "Show me the way", which peeks and says so. */
  public Hint firstMove(S state, Outlook outlook) {
    if (outlook.line().isEmpty()) {
      String text =
          outlook.isWinnable() ? "move.ended" : outlook.isLost() ? "way.lost" : "way.unknown";
      return Hint.none(Match.TEXTS.get(text)).withPeek();
    }
    String move = outlook.line().get(0);
    String words = game.describe(state, move);
    return Hint.of(move, Match.TEXTS.get("way.next", words, outlook.line().size())).withPeek();
  }

  /**
   * Finds the move that threw the game away. To answer within seconds it uses quick searches, and
   * long ones only if those tell nothing.
   */
  public synchronized Loss losingMove(History<S> history, Progress progress) {
    List<Integer> turns = new ArrayList<>();
    for (int i = 0; i < history.steps().size(); i++) {
      if (history.steps().get(i).isPlayersMove()) {
        turns.add(i);
      }
    }
    turns.add(history.steps().size());
    LossBisection found = bisect(history, turns, Effort.QUICK, progress);
    if (found.won() < 0 && !found.isLost()) {
      found = bisect(history, turns, Effort.THOROUGH, progress);
    }
    int won = found.won();
    int lost = found.lost();
    List<String> line = found.line();
    if (won == turns.size() - 1) {
      return noMove(Match.TEXTS.get("lost.not"), true);
    }
    if (won < 0) {
      String key = !found.isLost() ? "lost.unknown" : lost == 0 ? "lost.dealt" : "lost.by";
      return noMove(Match.TEXTS.get(key, lost), found.isLost());
    }
    S before = history.states().get(turns.get(won));
    String better = Match.TEXTS.get("lost.better", game.describe(before, line.get(0)));
    String made = game.describe(before, history.steps().get(turns.get(won)).text());
    String sentence;
    if (!found.isLost()) {
      sentence = Match.TEXTS.get("lost.perhaps", won + 1);
    } else if (lost == won + 1) {
      sentence = Match.TEXTS.get("lost.at", lost, made);
    } else {
      sentence = Match.TEXTS.get("lost.between", won + 1, lost);
    }
    remember(before, line);
    return new Loss(
        sentence,
        Optional.of(turns.get(won)),
        Optional.of(Hint.of(line.get(0), better).withPeek()),
        true);
  }

  private static Loss noMove(String sentence, boolean known) {
    return new Loss(sentence, Optional.empty(), Optional.empty(), known);
  }

  private LossBisection bisect(
      History<S> history, List<Integer> turns, Effort effort, Progress progress) {
    // Only the bisection reports progress, or each search would start the bar again.
    Progress silent =
        new Progress() {
          @Override
          public void checkCancelled() {
            progress.checkCancelled();
          }
        };
    return new LossBisection(
        turns.size(), at -> outlook(history.states().get(turns.get(at)), effort, silent), progress);
  }

  /** Returns the coach's verdict on the player's last move. */
  public synchronized Optional<Judgement> verdict(History<S> history, Progress progress) {
    for (int steps = history.steps().size(); steps > 0; steps--) {
      if (history.steps().get(steps - 1).isPlayersMove()) {
        return coach.judge(history.first(steps), progress);
      }
    }
    return Optional.empty();
  }

  /** Returns the coach's remarks, each by the number of steps before the move that it is about. */
  public synchronized SortedMap<Integer, Judgement> review(History<S> history, Progress progress) {
    SortedMap<Integer, Judgement> remarks = new TreeMap<>();
    for (int i = 0; i < history.steps().size(); i++) {
      int step = i;
      progress.checkCancelled();
      progress.report((double) step / history.steps().size());
      if (history.steps().get(step).isPlayersMove()) {
        coach.judge(history.first(step + 1), progress).ifPresent(said -> remarks.put(step, said));
      }
    }
    return remarks;
  }
}
