package dev.parlor.app.search;

import dev.parlor.api.Coach;
import dev.parlor.api.Effort;
import dev.parlor.api.Hint;
import dev.parlor.api.History;
import dev.parlor.api.Outlook;
import dev.parlor.api.Progress;
import dev.parlor.api.Status;
import dev.parlor.api.Texts;
import dev.parlor.api.table.Move;
import dev.parlor.api.table.Table;
import dev.parlor.api.table.TableGame;
import dev.parlor.app.search.BestFirstSearch.SearchResult;
import dev.parlor.app.search.BestFirstSearch.SearchVerdict;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Coaches any game of piles by searching it.
 *
 * <p>Following the hints never loops. The coach keeps to the line that it found, and each line ends
 * in a win or with more promise than the deal has yet had. A new line also avoids any position that
 * has occurred twice, which holds even if each hint comes from a new coach.
 */
public final class SearchCoach implements Coach<Table> {
  private static final Texts TEXTS = Texts.of(SearchCoach.class);

  private final TableGame game;
  private final ForcedMoves forcedMoves;
  private final boolean secret;
  private @Nullable SolutionLine plan;

  public SearchCoach(TableGame game) {
    this.game = game;
    forcedMoves = new ForcedMoves(game);
    secret = game.info().hasSecretDeal();
  }

  @Override
  public Hint hint(History<Table> history, Progress progress) {
    Table table = history.current();
    List<Move> moves = game.legalMoves(table);
    if (game.status(table) != Status.PLAYING || moves.isEmpty()) {
      return Hint.none(TEXTS.get("hint.noMove"));
    }
    List<Table> past = sinceDeal(history);
    Set<Object> repeated = repeatedPositions(past);
    Optional<String> deadEnd = deadEnd(history, progress);
    if (deadEnd.isPresent()) {
      return Hint.none(deadEnd.get());
    }
    if (moves.size() == 1 && !repeated.contains(game.key(table))) {
      return Hint.of(moves.get(0).text(), TEXTS.get("hint.only"));
    }
    if (secret) {
      return Hint.none(TEXTS.get("hint.secret"));
    }
    Hint hint =
        hintFromPlan(table).orElseGet(() -> hintFromSearch(table, past, repeated, progress));
    return table.piles().stream().anyMatch(pile -> pile.faceDown() > 0) ? hint.withPeek() : hint;
  }

  private Optional<Hint> hintFromPlan(Table table) {
    List<String> rest = plan == null ? List.of() : plan.restFrom(table, game);
    if (plan == null || rest.isEmpty()) {
      return Optional.empty();
    }
    String reason = TEXTS.get(wins(plan) ? "hint.win" : "hint.gain", rest.size());
    return Optional.of(Hint.of(rest.get(0), reason));
  }

  private Hint hintFromSearch(
      Table table, List<Table> past, Set<Object> repeated, Progress progress) {
    SearchResult result = search(table, SearchBudget.HINT, repeated, progress);
    SolutionLine line = SolutionLine.through(result.path(), forcedMoves, progress);
    int promise = game.promise(line.end());
    // A higher promise means little if a deal or a computer player decides what follows.
    boolean gains =
        !result.reachedChance() && past.stream().allMatch(was -> game.promise(was) < promise);
    plan = wins(line) || gains ? line : null;
    String otherwise = result.verdict() == SearchVerdict.LOST ? "hint.lost" : "hint.unknown";
    return hintFromPlan(table).orElse(Hint.none(TEXTS.get(otherwise)));
  }

  private SearchResult search(
      Table table, SearchBudget budget, Set<Object> avoided, Progress progress) {
    return SearchMemory.SHARED.run(
        budget,
        progress,
        given -> BestFirstSearch.from(forcedMoves, table, given, avoided, progress));
  }

  private boolean wins(SolutionLine line) {
    return game.status(line.end()) == Status.WON;
  }

  private static List<Table> sinceDeal(History<Table> history) {
    int first = history.steps().size();
    while (first > 0 && !history.steps().get(first - 1).isDeal()) {
      first--;
    }
    return history.states().subList(first, history.states().size());
  }

  private Set<Object> repeatedPositions(List<Table> tables) {
    Set<Object> once = new HashSet<>();
    Set<Object> twice = new HashSet<>();
    for (Table table : tables) {
      Object key = game.key(table);
      if (!once.add(key)) {
        twice.add(key);
      }
    }
    return twice;
  }

  @Override
  public boolean givesOutlook() {
    return !secret;
  }

  @Override
  public Outlook outlook(Table state, Effort effort, Progress progress) {
    if (secret) {
      return Outlook.unknown();
    }
    Table table = forcedMoves.afterForcedMoves(state);
    return switch (game.status(table)) {
      case WON -> Outlook.winnable(List.of());
      case LOST, OVER -> Outlook.lost();
      case DEALING, AUTOMATIC -> Outlook.unknown();
      case PLAYING ->
          solve(table, effort.isThorough() ? SearchBudget.THOROUGH : SearchBudget.QUICK, progress);
    };
  }

  private Outlook solve(Table table, SearchBudget budget, Progress progress) {
    List<String> known = plan != null && wins(plan) ? plan.restFrom(table, game) : List.of();
    if (!known.isEmpty()) {
      return Outlook.winnable(known);
    }
    SearchResult result = search(table, budget, Set.of(), progress);
    if (result.verdict() != SearchVerdict.WON) {
      return result.verdict() == SearchVerdict.LOST ? Outlook.lost() : Outlook.unknown();
    }
    SolutionLine line = SolutionLine.through(result.path(), forcedMoves, progress);
    if (!wins(line)) {
      return Outlook.unknown();
    }
    plan = line;
    return Outlook.winnable(line.moves());
  }

  @Override
  public Optional<String> deadEnd(History<Table> history, Progress progress) {
    Table table = history.current();
    if (game.status(table) != Status.PLAYING) {
      return Optional.empty();
    }
    if (game.legalMoves(table).isEmpty()) {
      return Optional.of(TEXTS.get("end.noMove"));
    }
    return !secret && DeadEndProof.isProven(forcedMoves, sinceDeal(history), progress)
        ? Optional.of(TEXTS.get("end.noGain"))
        : Optional.empty();
  }
}
