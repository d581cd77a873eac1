package dev.parlor.patience.coach;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;

/** The thread's CPU time for each of many calls. */
final class CpuTimes {
  private static final ThreadMXBean CLOCK = ManagementFactory.getThreadMXBean();

  private final List<Long> nanos = new ArrayList<>();

  <T> T of(Supplier<T> call) {
    long before = CLOCK.getCurrentThreadCpuTime();
    T result = call.get();
    nanos.add(CLOCK.getCurrentThreadCpuTime() - before);
    return result;
  }

  double totalMillis() {
    return nanos.stream().mapToLong(Long::longValue).sum() / 1e6;
  }

  double meanMillis() {
    return totalMillis() / nanos.size();
  }

  /** Returns the time that so many calls in a hundred stay within. */
  double percentileMillis(int percent) {
    Collections.sort(nanos);
    return nanos.get((nanos.size() * percent + 99) / 100 - 1) / 1e6;
  }
}
