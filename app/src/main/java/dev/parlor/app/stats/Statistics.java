package dev.parlor.app.stats;

import dev.parlor.api.GameInfo;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;

/** The figures of each game, in all and for each rule set. */
public final class Statistics {
  private final Map<String, ResultSummary> totals = new TreeMap<>();
  private final Map<String, Map<RuleSet, ResultSummary>> ruleSets = new HashMap<>();

  /** Sums results, oldest first. The function finds an installed game by its id. */
  public Statistics(List<Result> results, Function<String, Optional<GameInfo>> games) {
    Map<String, Map<String, ResultSummary>> byPackedRules = new HashMap<>();
    for (Result result : results) {
      if (!result.marks().contains(NoRecordReason.GUEST)) {
        totals.computeIfAbsent(result.gameId(), id -> new ResultSummary()).add(result);
        byPackedRules
            .computeIfAbsent(result.gameId(), id -> new HashMap<>())
            .computeIfAbsent(result.rules(), rules -> figuresFor(result, games))
            .add(result);
      }
    }
  }

  private ResultSummary figuresFor(Result result, Function<String, Optional<GameInfo>> games) {
    return ruleSets
        .computeIfAbsent(result.gameId(), id -> new LinkedHashMap<>())
        .computeIfAbsent(
            RuleSet.of(games.apply(result.gameId()), result),
            set ->
                new ResultSummary(
                    games.apply(result.gameId()).filter(GameInfo::isLowerScoreBetter).isPresent()));
  }

  /** Returns the ids of the games that have results, in order. */
  public Set<String> gameIds() {
    return Collections.unmodifiableSet(totals.keySet());
  }

  /** Returns a game's figures over all its rule sets. Its records are not comparable. */
  public ResultSummary total(String gameId) {
    return totals.getOrDefault(gameId, new ResultSummary());
  }

  /** Returns a game's figures for each rule set, in the order in which they were first played. */
  public Map<RuleSet, ResultSummary> ruleSets(String gameId) {
    return Collections.unmodifiableMap(ruleSets.getOrDefault(gameId, Map.of()));
  }

  /** Returns the figures of one rule set. */
  public ResultSummary of(String gameId, RuleSet rules) {
    return ruleSets(gameId).getOrDefault(rules, new ResultSummary());
  }
}
