package dev.parlor.tricks.search;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.grack.nanojson.JsonWriter;
import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.hearts.player.HeartsDeal;
import dev.parlor.hearts.player.HeartsRules;
import dev.parlor.spades.player.SpadesDeal;
import dev.parlor.spades.player.SpadesRules;
import dev.parlor.tricks.advise.AdviseTool;
import dev.parlor.tricks.advise.Requests;
import java.io.BufferedReader;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Plays duplicate deals between two players: each deal once with the first player in seats 0 and 2,
 * and once in seats 1 and 3. Arguments: the game, the first and the last seed, and the two players.
 * A player is {@code easy}, {@code normal}, {@code strong}, a search budget, or the command line of
 * a program that speaks the {@code advise} protocol.
 *
 * <p>With no arguments it plays a short match of each game, against any peers that are named.
 */
public final class DuplicateBenchmark {
  /** Tuning uses only lower seeds. */
  private static final int FIRST_SEED = 100_001;

  private static final List<String> PASSES = List.of("hold", "left", "across", "right");

  /** One of the two players, with the CPU time that it has used. */
  private static final class Contestant {
    final String name;
    Process process;
    BufferedReader answers;
    long nanos;

    Contestant(String name) throws IOException {
      this.name = name;
      if (!name.matches("easy|normal|strong|[0-9]+")) {
        process = new ProcessBuilder(name.split(" ")).redirectError(Redirect.INHERIT).start();
        answers = process.inputReader(UTF_8);
      }
    }

    String ask(boolean hearts, String request) throws IOException {
      if (process != null) {
        process.getOutputStream().write((request + "\n").getBytes(UTF_8));
        process.getOutputStream().flush();
        return answers.readLine();
      }
      nanos -= ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
      SeatPlayer player = hearts ? Requests.hearts(request) : Requests.spades(request);
      Plan plan =
          name.matches("[0-9]+")
              ? player.search(Long.parseLong(name), Progress.NONE)
              : player.choose(Level.valueOf(name.toUpperCase(Locale.ROOT)), Progress.NONE);
      nanos += ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
      return AdviseTool.answer(player, plan);
    }

    double millis() {
      return (process == null ? nanos : process.info().totalCpuDuration().get().toNanos()) / 1e6;
    }
  }

  private final boolean hearts;
  private final Contestant[] players;
  private final int[] decisions = new int[2];

  private DuplicateBenchmark(String game, String first, String second) throws IOException {
    hearts = game.equals("hearts");
    players = new Contestant[] {new Contestant(first), new Contestant(second)};
  }

  public static void main(String[] arguments) throws IOException {
    if (arguments.length > 0) {
      int first = Integer.parseInt(arguments[1]);
      run(arguments[0], first, Integer.parseInt(arguments[2]), arguments[3], arguments[4]);
      return;
    }
    int last = FIRST_SEED + (Boolean.getBoolean("bench.full") ? 499 : 7);
    run("hearts", FIRST_SEED, last, "strong", System.getProperty("peer.xinxin", "normal"));
    run("spades", FIRST_SEED, last, "strong", System.getProperty("peer.spades", "normal"));
    run("hearts", FIRST_SEED, FIRST_SEED + 999, "normal", "easy");
    run("spades", FIRST_SEED, FIRST_SEED + 999, "normal", "easy");
  }

  private static void run(String game, int first, int last, String one, String other)
      throws IOException {
    System.out.printf("%s: %s against %s%n", game, one, other);
    DuplicateBenchmark match = new DuplicateBenchmark(game, one, other);
    List<double[]> deals = new ArrayList<>();
    for (int seed = first; seed <= last; seed++) {
      double[] sums = new double[4];
      match.play(seed, 0, sums);
      match.play(seed, 1, sums);
      deals.add(sums);
      if ((deals.size() % 50 == 0 && match.players[1].process != null) || seed == last) {
        match.print(deals);
      }
    }
    Stream.of(match.players).filter(p -> p.process != null).forEach(p -> p.process.destroy());
  }

  private void print(List<double[]> deals) {
    System.out.printf(
        "%d deals: %s against %s, lead %s%s; CPU a hand %.0f and %.0f ms, a decision %.1f and %.1f%n",
        deals.size(),
        interval(deals, sums -> sums[0]),
        interval(deals, sums -> sums[1]),
        interval(deals, sums -> hearts ? sums[1] - sums[0] : sums[0] - sums[1]),
        hearts ? "" : ", bags free " + interval(deals, sums -> sums[2] - sums[3]),
        players[0].millis() / deals.size() / Deal.SEATS,
        players[1].millis() / deals.size() / Deal.SEATS,
        players[0].millis() / decisions[0],
        players[1].millis() / decisions[1]);
  }

  private static String interval(List<double[]> deals, ToDoubleFunction<double[]> figure) {
    double mean = deals.stream().mapToDouble(figure).average().orElseThrow();
    double squares = deals.stream().mapToDouble(figure).map(x -> (x - mean) * (x - mean)).sum();
    double error = 1.96 * Math.sqrt(squares / (deals.size() - 1) / deals.size());
    return String.format(Locale.ROOT, "%.2f +- %.2f", mean, error);
  }

  /** Plays a deal, and adds each player's points a hand; for Spades, with and without bags. */
  private void play(int seed, int shift, double[] sums) throws IOException {
    Deal deal =
        hearts
            ? new HeartsDeal(HeartsRules.STANDARD, new int[4], seed % 4, 0)
            : new SpadesDeal(SpadesRules.STANDARD, new int[2], new int[2], seed % 4);
    PolicyTraining.dealTo(deal, Rng.of(seed));
    long[] passed = new long[Deal.SEATS];
    List<List<Integer>> played = new ArrayList<>();
    while (!deal.isOver()) {
      int seat = deal.turn;
      boolean playing = deal.isPlaying();
      for (int choice :
          choices((seat + shift) % 2, deal, request(deal, seed % 4, passed, played))) {
        if (!CardSets.has(deal.legal(), choice) || deal.turn != seat) {
          throw new IllegalStateException("An illegal choice by seat " + seat + ", seed " + seed);
        }
        if (playing) {
          played.add(List.of(seat, CardOrder.ACES.id(choice)));
        } else {
          passed[seat] |= CardSets.bit(choice);
        }
        deal.apply(choice);
      }
    }
    for (int seat = 0; seat < Deal.SEATS; seat++) {
      int player = (seat + shift) % 2;
      if (deal instanceof SpadesDeal spades) {
        int[] bids = IntStream.range(0, Deal.SEATS).map(spades::bid).toArray();
        SpadesRules.Result result = SpadesRules.STANDARD.score(seat % 2, bids, deal.taken, 0);
        int points = result.total() - result.penalty();
        sums[player] += (points - 10.0 * result.bags()) / Deal.SEATS;
        sums[player + 2] += (double) points / Deal.SEATS;
      } else {
        sums[player] += (double) HeartsRules.STANDARD.score(seat, deal.taken).total() / Deal.SEATS;
      }
    }
  }

  /** A forced card is played without asking, so that it costs neither player any time. */
  private int[] choices(int player, Deal deal, String request) throws IOException {
    if (Long.bitCount(deal.legal()) == 1) {
      return new int[] {CardSets.lowest(deal.legal())};
    }
    boolean bid = !hearts && !deal.isPlaying();
    int[] choices =
        Stream.of(players[player].ask(hearts, request).strip().split(" "))
            .mapToInt(Integer::parseInt)
            .map(answer -> bid ? answer : CardOrder.ACES.card(answer))
            .toArray();
    decisions[player] += choices.length;
    return choices;
  }

  private static String request(Deal deal, int round, long[] passed, List<List<Integer>> played) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("seat", deal.turn);
    fields.put("hand", ids(deal.hands[deal.turn]));
    fields.put("played", played);
    if (deal instanceof SpadesDeal spades) {
      fields.put("first", round);
      fields.put(
          "bids", IntStream.range(0, 4).map(spades::bid).mapToObj(b -> b < 0 ? null : b).toList());
      fields.put("scores", List.of(0, 0));
      fields.put("bags", List.of(0, 0));
    } else {
      fields.put("pass", PASSES.get(round));
      fields.put("passed", ids(passed[deal.turn]));
      fields.put("received", ids(deal.isPlaying() ? passed[(deal.turn - round) & 3] : 0));
      fields.put("scores", List.of(0, 0, 0, 0));
    }
    return JsonWriter.string(fields);
  }

  private static List<Integer> ids(long cards) {
    return CardSets.stream(cards).map(CardOrder.ACES::id).boxed().toList();
  }
}
