package dev.parlor.dist;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.assertj.swing.edt.GuiActionRunner;

/** Waits for conditions of the window. A test never waits for a fixed time. */
final class Conditions {
  /** Far longer than anything takes on a busy machine. Only a failing test waits for so long. */
  static final Duration TIME_LIMIT = Duration.ofSeconds(60);

  private Conditions() {}

  /** Waits until a condition, which is tested on the event thread, holds. */
  static void await(Supplier<String> description, BooleanSupplier condition) {
    long deadline = System.nanoTime() + TIME_LIMIT.toNanos();
    while (!GuiActionRunner.execute(condition::getAsBoolean)) {
      if (System.nanoTime() > deadline) {
        throw new AssertionError("Timed out waiting until " + description.get());
      }
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(4));
    }
  }
}
