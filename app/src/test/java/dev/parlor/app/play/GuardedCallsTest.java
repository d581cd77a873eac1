package dev.parlor.app.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.api.InputException;
import dev.parlor.app.match.ClimbGame;
import dev.parlor.app.plugin.Catalog;
import dev.parlor.app.store.DataFolder;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GuardedCallsTest {
  @TempDir Path root;

  private GuardedCalls calls() {
    DataFolder folder = new DataFolder(root);
    return new GuardedCalls(
        new PlayServices(folder, new Catalog(folder, root)), Duration.ofMillis(50));
  }

  @Test
  void aGameThatNeverAnswersIsNamedAndNotAskedAgainMeanwhile() {
    ClimbGame game = new ClimbGame();
    Semaphore never = new Semaphore(0);
    Supplier<String> stalling =
        () -> {
          never.acquireUninterruptibly();
          return "late";
        };
    GuardedCalls calls = calls();
    assertThat(calls.call(game, false, stalling, "passed over")).isEqualTo("passed over");
    assertThat(calls.faults()).singleElement().asString().contains("Climb");
    assertThat(calls().call(game, true, () -> "asked", "passed over")).isEqualTo("passed over");
    assertThat(calls().call(new ClimbGame(), true, () -> "asked", "passed over"))
        .isEqualTo("asked");
    never.release();
  }

  @Test
  void anyErrorIsTheGamesFaultButARefusalIsPassedOn() {
    Supplier<String> failing =
        () -> {
          throw new InternalError();
        };
    Supplier<String> refusing =
        () -> {
          throw new InputException("Not a deck.");
        };
    assertThat(calls().call(new ClimbGame(), true, failing, "passed over"))
        .isEqualTo("passed over");
    assertThatThrownBy(() -> calls().call(new ClimbGame(), true, refusing, ""))
        .hasMessage("Not a deck.");
  }
}
