package dev.parlor.dist;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** An interactive shell on a pseudo-terminal of 80 by 24, which tmux keeps and draws. */
final class TerminalSession implements AutoCloseable {
  private final Path home;
  private final Process server;
  private int runs;

  TerminalSession(Path home) throws IOException {
    assumeTrue(System.getProperty("os.name").equals("Linux"), "tmux is installed only on Linux");
    this.home = home;
    ProcessBuilder builder = tmuxCommand("-f", "/dev/null", "-D").redirectErrorStream(true);
    builder.environment().put("PARLOR_HOME", home.toString());
    server = builder.start();
    await("tmux to start", () -> Files.exists(home.resolve("tmux")));
    tmux("set", "-g", "status", "off");
    tmux("new-session", "-d", "-x", "80", "-y", "24", "env PS1='$ ' sh -i");
    awaitText("$");
  }

  private ProcessBuilder tmuxCommand(String... arguments) {
    List<String> line =
        new ArrayList<>(List.of("tmux", "-u", "-S", home.resolve("tmux").toString()));
    line.addAll(List.of(arguments));
    ProcessBuilder builder = new ProcessBuilder(line);
    builder.environment().put("LC_ALL", "C.UTF-8");
    builder.environment().keySet().removeAll(List.of("NO_COLOR", "DISPLAY", "WAYLAND_DISPLAY"));
    return builder;
  }

  private String tmux(String... arguments) {
    try {
      Process client = tmuxCommand(arguments).redirectErrorStream(true).start();
      String said = new String(client.getInputStream().readAllBytes(), UTF_8);
      assertThat(client.onExit().join().exitValue()).as(said).isZero();
      return said;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Starts Parlor from the shell, after noting the terminal's modes. */
  TerminalSession run(String... arguments) throws IOException {
    String command =
        new ParlorProcess(home)
            .command(arguments).command().stream()
                .map(word -> "'" + word + "'")
                .collect(Collectors.joining(" "));
    Files.writeString(home.resolve("run"), "echo $$ >\"$PARLOR_HOME/pid\"; exec " + command);
    return type("clear; before=$(stty -g); sh \"$PARLOR_HOME/run\"\n");
  }

  ProcessHandle parlor() throws IOException {
    return ProcessHandle.of(Long.parseLong(Files.readString(home.resolve("pid")).strip()))
        .orElseThrow();
  }

  /** Presses keys by tmux's names for them, with spaces between. */
  TerminalSession press(String keys) {
    tmux(("send-keys " + keys).split(" "));
    return this;
  }

  TerminalSession type(String text) {
    tmux("send-keys", "-l", text);
    return this;
  }

  /** Sends the report of the left button going down or up at a cell, which counts from 0. */
  TerminalSession mouse(int code, int column, int row, boolean down) {
    return type("\u001B[<" + code + ";" + (column + 1) + ";" + (row + 1) + (down ? "M" : "m"));
  }

  TerminalSession resize(int columns, int rows) {
    tmux("resize-window", "-x", String.valueOf(columns), "-y", String.valueOf(rows));
    return this;
  }

  String screen() {
    return tmux("capture-pane", "-p");
  }

  TerminalSession awaitText(String text) {
    await("the text " + text, () -> screen().contains(text));
    return this;
  }

  /** Waits until a drawing is on the screen with its first cell at a column and row. */
  TerminalSession awaitDrawing(int column, int row, String drawing) {
    List<String> wanted = drawing.lines().toList();
    await(
        "this drawing at " + column + "," + row + ":\n" + drawing,
        () -> {
          List<String> lines = screen().lines().map("%-200s"::formatted).toList();
          return IntStream.range(0, wanted.size())
              .allMatch(i -> lines.get(row + i).startsWith(wanted.get(i), column));
        });
    return this;
  }

  /** Waits for the shell, checks that the terminal is as it was, and returns the last status. */
  int awaitRestored() {
    String modes = "#{alternate_on} #{mouse_any_flag} #{cursor_flag} #{wrap_flag}";
    await(
        "the screen, cursor and mouse to be given back",
        () -> tmux("display", "-p", modes).strip().equals("0 0 1 1"));
    await("the prompt", () -> screen().stripTrailing().endsWith("$"));
    String mark = "run" + ++runs;
    type(
        "s=$?; [ \"$before\" = \"$(stty -g)\" ] && m=same || m=changed; echo " + mark + " $m $s\n");
    Pattern answer = Pattern.compile("(?m)^" + mark + " (\\w+) (\\d+)$");
    await("the shell's answer", () -> answer.matcher(screen()).find());
    MatchResult found = answer.matcher(screen()).results().findFirst().orElseThrow();
    assertThat(found.group(1)).as("the terminal's modes").isEqualTo("same");
    return Integer.parseInt(found.group(2));
  }

  private void await(String what, BooleanSupplier condition) {
    long deadline = System.nanoTime() + Conditions.TIME_LIMIT.toNanos();
    while (!condition.getAsBoolean()) {
      if (System.nanoTime() > deadline) {
        throw new AssertionError("Timed out waiting for " + what + "\nThe screen:\n" + screen());
      }
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(25));
    }
  }

  @Override
  public void close() {
    List<ProcessHandle> started = server.descendants().toList();
    started.forEach(ProcessHandle::destroyForcibly);
    server.destroy();
    server.onExit().join();
  }
}
