package dev.parlor.app.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * Waits for a file that another program, such as a virus scanner or a backup, holds for a moment.
 * Systems report that in many ways, so any failure in a usable folder is tried again.
 */
public final class HeldFiles {
  private static final long WAIT_NANOS = TimeUnit.SECONDS.toNanos(2);
  private static final long PAUSE_NANOS = TimeUnit.MILLISECONDS.toNanos(20);

  /** The files that outlasted a wait. They fail at once, so that not every move waits for them. */
  private static final Set<Path> FAILING = ConcurrentHashMap.newKeySet();

  /** Work on a file that returns something, and may be repeated after it has failed. */
  public interface FileQuery<T> {
    T run() throws IOException;
  }

  /** Work on a file that may be repeated after it has failed. */
  public interface FileChange {
    void run() throws IOException;
  }

  private HeldFiles() {}

  /** Runs work on a file, and tries again for up to two seconds if it fails. */
  public static <T> T query(Path file, FileQuery<T> work) throws IOException {
    long began = System.nanoTime();
    while (true) {
      try {
        T result = work.run();
        FAILING.remove(file);
        return result;
      } catch (IOException e) {
        if (e instanceof NoSuchFileException || FAILING.contains(file) || !isInUsableFolder(file)) {
          throw e;
        }
        if (System.nanoTime() - began > WAIT_NANOS || Thread.currentThread().isInterrupted()) {
          FAILING.add(file);
          throw e;
        }
        LockSupport.parkNanos(PAUSE_NANOS);
      }
    }
  }

  /** Changes a file, and tries again for up to two seconds if that fails. */
  public static void change(Path file, FileChange work) throws IOException {
    query(
        file,
        () -> {
          work.run();
          return file;
        });
  }

  /** Returns the content of a file. */
  public static byte[] read(Path file) throws IOException {
    return query(file, () -> Files.readAllBytes(file));
  }

  private static boolean isInUsableFolder(Path file) {
    Path folder = file.toAbsolutePath().resolveSibling("");
    return Files.isDirectory(folder)
        && Files.isWritable(folder)
        && folder.toFile().getUsableSpace() > 0;
  }
}
