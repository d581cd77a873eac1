package dev.parlor.api.check;

import dev.parlor.api.CardGame;
import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.api.check.GameTrial.Depth;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/**
 * One run of a check: many short games, a few long ones, and a few that are examined closely. They
 * are played on a thread of their own, which is left behind if the game hangs.
 */
final class CheckRun<S> {
  private static final int SHORT_STEPS = 30;
  private static final int CLOSE_STEPS = 50;
  private static final int LONG_STEPS = 800;
  private static final int ROUND = 40;

  private static final int GAMES_AFTER_FAULT = 100;
  private static final int SHRINKING_STEPS = 10_000;
  private static final int WATCH_MILLIS = 100;

  private final CardGame<S> game;
  private final int games;
  private final long seed;
  private final List<Path> classPath;
  private final DealSource<S> deals;
  private final SlowPlayers slowPlayers = new SlowPlayers();
  private final List<Fault> faults = new CopyOnWriteArrayList<>();
  private volatile String id;
  private volatile @Nullable Playout<S> current;
  private volatile long lastBegun = System.nanoTime();
  private volatile Count count = new Count(0, 0);
  private volatile boolean secondRun;
  private volatile boolean stopped;

  private record Count(int games, long steps) {}

  CheckRun(CardGame<S> game, int games, long seed, List<Path> classPath) {
    this.game = game;
    this.games = games;
    this.seed = seed;
    this.classPath = classPath;
    id = game.getClass().getName();
    deals = new DealSource<>(game);
  }

  Report runWithin(Duration patience, Progress progress) {
    Thread worker = new Thread(() -> work(patience), "game check");
    worker.setDaemon(true);
    worker.start();
    try {
      while (worker.isAlive()) {
        progress.checkCancelled();
        progress.report((double) count.games() / games);
        if (System.nanoTime() - lastBegun > patience.toNanos()) {
          String where = ContractViolation.where(worker.getStackTrace());
          faults.add(
              fault(new ContractViolation("hang.stuck", patience.toSeconds(), where), current));
          break;
        }
        worker.join(WATCH_MILLIS);
      }
      return new Report(id, count.games(), count.steps(), secondRun, faults);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    } finally {
      stopped = true;
      worker.interrupt();
    }
  }

  private void work(Duration patience) {
    try {
      id = game.info().id();
      playAll(TrialSetup.variants(game));
      if (faults.isEmpty() && !stopped) {
        current = null;
        lastBegun = System.nanoTime();
        Optional<List<String>> traces =
            SecondRun.traces(game, seed, classPath, patience.dividedBy(2));
        lastBegun = System.nanoTime();
        traces.flatMap(other -> SecondRun.compare(game, seed, other)).ifPresent(faults::add);
        secondRun = traces.isPresent();
      }
    } catch (Throwable failure) {
      faults.add(fault(ContractViolation.of(failure), null));
    }
  }

  private Fault fault(ContractViolation violation, @Nullable Playout<S> playout) {
    return playout == null
        ? new Fault(id, violation, new TrialSetup(Map.of(), seed), List.of())
        : new Fault(id, violation, playout.setup, playout.moves());
  }

  private void playAll(List<Map<String, String>> variants) {
    int last = games;
    for (int number = 0; number < last && !stopped; number++) {
      Optional<Fault> found = play(number, variants);
      if (found.isPresent() && isNew(found.get())) {
        Fault fault = shortest(found.get());
        if (isNew(fault)) {
          faults.add(fault);
        }
        last = Math.min(last, number + GAMES_AFTER_FAULT);
      }
    }
  }

  private boolean isNew(Fault fault) {
    return faults.stream().noneMatch(known -> known.kind().equals(fault.kind()));
  }

  /** The variants take turns, and each has its own rounds of close, long and short games. */
  private Optional<Fault> play(int number, List<Map<String, String>> variants) {
    int variant = number % variants.size();
    int turn = number / variants.size();
    Map<String, String> changes = variants.get(variant);
    boolean slow = deals.opensSlowly(new TrialSetup(changes, seed + variant));
    // Past its share of the slow deals, a variant plays them again with other moves.
    int deal = slow ? turn % Math.max(1, DealSource.SLOW_DEALS / variants.size()) : turn;
    TrialSetup setup =
        new TrialSetup(
            changes,
            seed + variant + (long) deal * variants.size(),
            slowPlayers.usesRandomComputer(changes));
    Depth depth = turn == 0 ? Depth.FULL : turn % ROUND == 0 ? Depth.CLOSE : Depth.QUICK;
    int steps = depth != Depth.QUICK ? CLOSE_STEPS : turn % ROUND == 1 ? LONG_STEPS : SHORT_STEPS;
    GameTrial<S> trial = begin(setup, depth);
    Optional<ContractViolation> violation =
        trial.run(MovePicker.random(Rng.of(seed, number)), steps);
    slowPlayers.count(trial.playout());
    if (violation.isEmpty() && depth != Depth.QUICK && slowPlayers.mayCheckHints()) {
      violation = trial.checkHints(slowPlayers::countSlowHints);
    }
    count = new Count(number + 1, count.steps() + trial.playout().steps.size());
    return violation.map(found -> fault(found, trial.playout()));
  }

  private GameTrial<S> begin(TrialSetup setup, Depth depth) {
    GameTrial<S> trial = new GameTrial<>(game, setup, deals, depth);
    current = trial.playout();
    lastBegun = System.nanoTime();
    return trial;
  }

  private Optional<Fault> retry(Fault fault, List<String> moves, Depth depth) {
    GameTrial<S> trial = begin(fault.setup(), depth);
    return trial
        .run(MovePicker.following(moves), Integer.MAX_VALUE)
        .map(violation -> fault(violation, trial.playout()));
  }

  /**
   * Names the fault with a close trial, then drops ever smaller runs of moves while it still shows.
   */
  private Fault shortest(Fault found) {
    if (found.isAboutUnseenCards()) {
      // Each try would ask a player or a coach many times, and they may be slow.
      return found;
    }
    Optional<Fault> close = retry(found, found.moves(), Depth.CLOSE);
    Depth depth = close.isPresent() ? Depth.CLOSE : Depth.FULL;
    Fault best = close.orElse(found);
    // A full trial may run a solver twice.
    int budget = depth == Depth.FULL ? SHRINKING_STEPS / 20 : SHRINKING_STEPS;
    for (int run = best.moves().size(); run > 0; run /= 2) {
      int end = best.moves().size();
      while (end > 0 && budget > 0 && !stopped) {
        List<String> fewer = new ArrayList<>(best.moves());
        int start = Math.max(0, end - run);
        fewer.subList(start, end).clear();
        budget -= fewer.size() + 1;
        Optional<Fault> shorter = retry(best, fewer, depth);
        if (shorter.isPresent()
            && shorter.get().kind().equals(best.kind())
            && shorter.get().moves().size() < best.moves().size()) {
          best = shorter.get();
        }
        end = Math.min(start, best.moves().size());
      }
    }
    return best;
  }
}
