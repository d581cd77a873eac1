package dev.parlor.klondike.solver;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Runs lonelybot's {@code lonecli solve exact NUMBER DRAW}, one process a deal. */
final class Lonelybot {
  /** The shell's {@code times} ends with the user and system time of its children. */
  private static final String SCRIPT =
      "draw=$1; shift; for deal; do \"$0\" solve exact $deal $draw || exit; done; times";

  private static final Pattern TIME = Pattern.compile("(\\d+)m([\\d.,]+)s");

  /** Its numbers for clubs, diamonds, hearts and spades. */
  private static final int[] SUITS = {2, 1, 0, 3};

  record Run(List<Verdict> verdicts, double cpuSeconds) {}

  private Lonelybot() {}

  static Run solve(String program, List<int[]> decks, int draw)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of("sh", "-c", SCRIPT, program, "" + draw));
    decks.forEach(deck -> command.add(numberOf(deck).toString()));
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    List<String> lines =
        new String(process.getInputStream().readAllBytes(), UTF_8).lines().toList();
    List<Verdict> verdicts =
        lines.stream()
            .filter(line -> line.startsWith("Solvable") || line.startsWith("Impossible"))
            .map(line -> line.startsWith("Solvable") ? Verdict.WIN : Verdict.LOSS)
            .toList();
    String last = lines.get(lines.size() - 1);
    if (process.waitFor() != 0 || verdicts.size() != decks.size()) {
      throw new IOException(program + " did not decide every deal: " + last);
    }
    double seconds = 0;
    for (Matcher time = TIME.matcher(last); time.find(); ) {
      seconds += 60 * Double.parseDouble(time.group(1));
      seconds += Double.parseDouble(time.group(2).replace(',', '.'));
    }
    return new Run(verdicts, seconds);
  }

  /** Its number for a deal, whose digits are the swaps that shuffle a sorted deck into the deal. */
  private static BigInteger numberOf(int[] deck) {
    List<Integer> cards = new ArrayList<>();
    for (int column = 0; column < 7; column++) {
      for (int row = 0; row <= column; row++) {
        cards.add(deck[row * (13 - row) / 2 + column]);
      }
    }
    for (int next = 28; next < 52; next++) {
      cards.add(deck[next]);
    }
    cards.replaceAll(card -> card % 13 * 4 + SUITS[card / 13]);
    BigInteger number = BigInteger.ZERO;
    for (int last = 51; last > 0; last--) {
      int swappedWith = cards.indexOf(last);
      number = number.multiply(BigInteger.valueOf(last + 1L)).add(BigInteger.valueOf(swappedWith));
      cards.set(swappedWith, cards.get(last));
    }
    return number;
  }
}
