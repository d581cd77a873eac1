package dev.parlor.app.store;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;

/**
 * An exclusive lock, across all copies of Parlor, on one named thing in a data folder. The system
 * releases it when the process dies.
 *
 * <p>It locks one byte of the empty file {@code locks}, at a hash of the name. That file is never
 * deleted, which would race with another copy's opening it. A process opens it only once, since on
 * POSIX closing any handle on a file drops all the process's locks on it. If the player deletes or
 * restores the data folder, a lock stays on the old file, where it keeps nobody out: see {@link
 * #isHeld}.
 */
public final class FolderLock implements AutoCloseable {
  private static final int TRIES = 400;
  private static final long PAUSE_NANOS = 5_000_000;
  private static final Map<Path, LockFile> OPEN = new HashMap<>();

  private final LockFile file;
  private final FileLock lock;
  private boolean closed;

  private static final class LockFile {
    final Path path;
    final FileChannel channel;
    final Object identity;
    int users;

    LockFile(Path path) throws IOException {
      this.path = path;
      channel =
          HeldFiles.query(
              path,
              () -> FileChannel.open(path, StandardOpenOption.CREATE, StandardOpenOption.WRITE));
      identity = FileStamp.of(path).identity();
    }

    boolean isInPlace() {
      return identity.equals(FileStamp.of(path).identity());
    }

    void release() throws IOException {
      if (--users == 0) {
        OPEN.remove(path, this);
        channel.close();
      }
    }
  }

  private FolderLock(LockFile file, FileLock lock) {
    this.file = file;
    this.lock = lock;
  }

  /** Returns the lock, or nothing if another holds it. */
  public static Optional<FolderLock> tryFor(DataFolder folder, String name) throws IOException {
    if (!Files.isDirectory(folder.root())) {
      Files.createDirectories(folder.root());
    }
    Path file = folder.root().toRealPath().resolve("locks");
    synchronized (OPEN) {
      LockFile shared = OPEN.get(file);
      if (shared == null || !shared.isInPlace()) {
        shared = new LockFile(file);
        OPEN.put(file, shared);
      }
      shared.users++;
      FileLock lock = null;
      try {
        lock = shared.channel.tryLock(name.hashCode() & Integer.MAX_VALUE, 1, false);
      } catch (OverlappingFileLockException heldInThisProcess) {
        return Optional.empty();
      } finally {
        if (lock == null) {
          shared.release();
        }
      }
      return lock == null ? Optional.empty() : Optional.of(new FolderLock(shared, lock));
    }
  }

  /** Returns a lock that others hold only for a moment, waiting up to two seconds. */
  public static FolderLock waitFor(DataFolder folder, String name) throws IOException {
    for (int i = 0; i < TRIES; i++) {
      Optional<FolderLock> lock = tryFor(folder, name);
      if (lock.isPresent()) {
        return lock.get();
      }
      LockSupport.parkNanos(PAUSE_NANOS);
    }
    throw new IOException(DataFolder.TEXTS.get("cause.busy", name));
  }

  /** Returns whether this still keeps other copies out, as its file is still in the folder. */
  public boolean isHeld() {
    synchronized (OPEN) {
      return !closed && file.isInPlace();
    }
  }

  @Override
  public void close() throws IOException {
    synchronized (OPEN) {
      if (!closed) {
        closed = true;
        lock.release();
        file.release();
      }
    }
  }
}
