package dev.parlor.patience.kit.solver;

import dev.parlor.api.cards.Cards;
import dev.parlor.api.table.Pile;
import dev.parlor.api.table.Role;
import dev.parlor.api.table.Table;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Runs Solvitaire or black-hole-solver on a deal, under Linux, for two seconds of CPU at the most.
 *
 * @param flag what follows {@code -Dpeer.} in the property that gives the program
 */
record Peer(String flag, List<String> arguments) {
  /** In {@code /proc/self/stat}, the field after the name that has the children's user time. */
  private static final int CHILD_TIME = 13;

  record Answer(Verdict verdict, double seconds) {}

  static Peer solvitaire(String type) {
    String rest = " --classify --streamliners smart-solvability --timeout 2000";
    return new Peer("solvitaire", List.of(("--type " + type + rest).split(" ", -1)));
  }

  static Peer blackHole(String game) {
    return new Peer("blackhole", List.of(("--game " + game).split(" ", -1)));
  }

  boolean isGiven() {
    return System.getProperty("peer." + flag) != null;
  }

  Answer solve(Table table) throws IOException, InterruptedException {
    Path deal = Files.createTempFile("deal", ".txt");
    try {
      Files.writeString(deal, flag.equals("solvitaire") ? json(table) : board(table));
      List<String> command = new ArrayList<>(List.of("sh", "-c", "ulimit -t 2; exec \"$@\"", "sh"));
      command.add(System.getProperty("peer." + flag));
      command.addAll(arguments);
      command.add(deal.toString());
      double before = childSeconds();
      Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
      String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
      process.waitFor();
      double seconds = childSeconds() - before;
      return new Answer(verdict(output.strip(), seconds), seconds);
    } finally {
      Files.delete(deal);
    }
  }

  private static Verdict verdict(String output, double seconds) {
    if (output.startsWith("Solved!") || output.endsWith(", solved")) {
      return Verdict.WIN;
    }
    if (output.startsWith("Unsolved!") || output.endsWith(", unsolvable")) {
      return Verdict.LOSS;
    }
    if (seconds < 1.5) {
      throw new IllegalStateException("The peer stopped early: " + output);
    }
    return Verdict.UNKNOWN;
  }

  private static double childSeconds() throws IOException {
    String stat = Files.readString(Path.of("/proc/self/stat"));
    String[] fields = stat.substring(stat.lastIndexOf(')') + 2).split(" ", -1);
    return (Long.parseLong(fields[CHILD_TIME]) + Long.parseLong(fields[CHILD_TIME + 1])) / 100.0;
  }

  private static Stream<Pile> piles(Table table, String letter) {
    return table.piles().stream().filter(pile -> pile.name().startsWith(letter));
  }

  private static String json(Table table) {
    StringBuilder json = new StringBuilder("{\"tableau piles\":");
    json.append(piles(table, "t").map(pile -> list(Stream.of(pile))).toList());
    for (String field : List.of("cells", "reserve", "stock", "foundations")) {
      String cards = list(piles(table, field.substring(0, 1)));
      json.append(cards.equals("[]") ? "" : ",\"" + field + "\":" + cards);
    }
    return json.append("}").toString();
  }

  private static String list(Stream<Pile> piles) {
    return piles
        .flatMapToInt(Pile::cards)
        .mapToObj(card -> '"' + name(card).replace("T", "10") + '"')
        .toList()
        .toString();
  }

  private static String board(Table table) {
    StringBuilder board = new StringBuilder();
    Pile stock = table.piles(Role.STOCK).get(0);
    for (int i = stock.size() - 1; i >= 0; i--) {
      board.append(board.isEmpty() ? "Talon: " : " ").append(name(stock.card(i)));
    }
    Pile start = table.pile(stock.isEmpty() ? "f" : "w");
    board.append(stock.isEmpty() ? "" : "\n").append("Foundations: ");
    board.append(start.isEmpty() ? "-" : name(start.top())).append('\n');
    for (Pile column : piles(table, "t").toList()) {
      board.append(column.cards().mapToObj(Peer::name).collect(Collectors.joining(" ", "", "\n")));
    }
    return board.toString();
  }

  private static String name(int card) {
    return "" + "A23456789TJQK".charAt(Cards.rank(card) - 1) + "CDHS".charAt(card / 13);
  }
}
