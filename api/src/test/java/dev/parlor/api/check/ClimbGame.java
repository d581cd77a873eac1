package dev.parlor.api.check;

import dev.parlor.api.CardGame;
import dev.parlor.api.GameInfo;
import dev.parlor.api.Options;
import dev.parlor.api.Progress;
import dev.parlor.api.Rng;
import dev.parlor.api.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A sound game with no table: from a dealt number, add 1 to 9 at a time until 100 is reached. */
public class ClimbGame implements CardGame<List<Integer>> {
  public ClimbGame() {}

  static int total(List<Integer> state) {
    return state.stream().mapToInt(Integer::intValue).sum();
  }

  static List<Integer> plus(List<Integer> state, int number) {
    List<Integer> longer = new ArrayList<>(state);
    longer.add(number);
    return longer;
  }

  @Override
  public GameInfo info() {
    return GameInfo.of("climb", "Climb");
  }

  @Override
  public List<Integer> start(Options options) {
    return List.of();
  }

  @Override
  public Status status(List<Integer> state) {
    return state.isEmpty() ? Status.DEALING : total(state) >= 100 ? Status.WON : Status.PLAYING;
  }

  @Override
  public String deal(List<Integer> state, Rng rng, Progress progress) {
    return String.valueOf(rng.nextInt(50));
  }

  @Override
  public List<Integer> dealt(List<Integer> state, String deal) {
    return plus(state, Integer.parseInt(deal));
  }

  @Override
  public Iterable<String> moves(List<Integer> state) {
    return IntStream.rangeClosed(1, 9).mapToObj(String::valueOf).toList();
  }

  @Override
  public Optional<List<Integer>> play(List<Integer> state, String move) {
    return move.matches("[1-9]")
        ? Optional.of(plus(state, Integer.parseInt(move)))
        : Optional.empty();
  }

  @Override
  public String text(List<Integer> state) {
    return "Total " + total(state);
  }
}
