package dev.parlor.minesweeper.engine;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** CPU clocks and peer processes for the engine's benchmarks. */
final class BenchmarkTimer {
  static final boolean FULL = Boolean.getBoolean("bench.full");

  private BenchmarkTimer() {}

  /** The CPU time of all threads so far, with the compiler's and the collector's. */
  static double processMillis() {
    return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toNanos() / 1e6;
  }

  static double threadMillis() {
    return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1e6;
  }

  /** Runs a command to its end and returns the lines that it printed. */
  static List<String> output(List<String> command) throws IOException, InterruptedException {
    Process process =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    String text = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    if (process.waitFor() != 0) {
      throw new IOException(command.get(0) + " ended with status " + process.exitValue());
    }
    return text.lines().toList();
  }
}
