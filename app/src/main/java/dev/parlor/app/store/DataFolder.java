package dev.parlor.app.store;

import dev.parlor.api.InputException;
import dev.parlor.api.Texts;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Where Parlor keeps things, and the warnings for the player when it cannot. Thread-safe. */
public final class DataFolder {
  static final Texts TEXTS = Texts.of(DataFolder.class);

  private final Path root;
  private final Log log;
  private final DiskTasks diskTasks;
  private final MatchOwners owners;
  private final List<String> pendingWarnings = new ArrayList<>();
  private Consumer<String> listener = pendingWarnings::add;
  private BiConsumer<String, String> noticeListener =
      (sentence, ended) -> listener.accept(sentence);

  /** Uses a folder, which is made when something is first written to it. */
  public DataFolder(Path root) {
    this.root = root.toAbsolutePath();
    log = new Log(this.root.resolve("parlor.log"));
    diskTasks = new DiskTasks(log);
    owners = new MatchOwners(this.root.resolve("game-owners"));
  }

  /** Returns {@code $PARLOR_HOME}, or else the platform's usual folder. */
  public static DataFolder standard() {
    Path home = Path.of(System.getProperty("user.home"));
    return new DataFolder(locate(System.getenv(), System.getProperty("os.name"), home));
  }

  /** Returns the refusal for a data folder whose name this JVM cannot use. */
  public static InputException badName(InvalidPathException cause) {
    return new InputException(
        TEXTS.get("folder.badName", cause.getInput(), cause.getReason()), cause);
  }

  // The libraries for this start PowerShell or load native code on Windows, which slows the start.
  static Path locate(Map<String, String> environment, String system, Path home) {
    String os = system.toLowerCase(Locale.ROOT);
    String chosen = environment.getOrDefault("PARLOR_HOME", "");
    if (!chosen.isBlank()) {
      return Path.of(chosen);
    }
    if (os.startsWith("mac")) {
      return home.resolve("Library/Application Support/Parlor");
    }
    boolean windows = os.startsWith("windows");
    String base = environment.getOrDefault(windows ? "APPDATA" : "XDG_DATA_HOME", "");
    Path fallback = home.resolve(windows ? "AppData/Roaming" : ".local/share");
    // The XDG specification says that a relative path is to be ignored.
    boolean usable = windows ? !base.isBlank() : base.startsWith("/");
    return (usable ? Path.of(base) : fallback).resolve(windows ? "Parlor" : "parlor");
  }

  /** Returns the folder. */
  public Path root() {
    return root;
  }

  /** Returns the log. */
  public Log log() {
    return log;
  }

  /** Returns the thread for slow disk work. Flush it before the process ends. */
  public DiskTasks diskTasks() {
    return diskTasks;
  }

  /** Returns what decides whose the stored matches are. */
  public MatchOwners owners() {
    return owners;
  }

  /** Sends every warning, earlier ones first, to a listener. It is called on any thread. */
  public synchronized void onWarning(Consumer<String> shown) {
    listener = shown;
    pendingWarnings.forEach(shown);
    pendingWarnings.clear();
  }

  /** Logs a sentence and shows it to the player. */
  public synchronized void warn(String sentence) {
    log.warn(sentence);
    listener.accept(sentence);
  }

  /**
   * Sends each notice that needs no action to a listener of its own, with the warning that it ends.
   */
  public synchronized void onNotice(BiConsumer<String, String> shown) {
    noticeListener = shown;
  }

  /**
   * Logs and shows a sentence that needs no action.
   *
   * @param endedWarning an earlier warning that no longer holds, or an empty text
   */
  public synchronized void inform(String sentence, String endedWarning) {
    log.info(sentence);
    noticeListener.accept(sentence, endedWarning);
  }

  /** Returns the cause of a failed read or write in a player's words. */
  public static String cause(IOException failure) {
    if (failure instanceof AccessDeniedException) {
      return TEXTS.get("cause.denied", String.valueOf(failure.getMessage()));
    }
    if (failure instanceof FileAlreadyExistsException) {
      return TEXTS.get("cause.inTheWay", String.valueOf(failure.getMessage()));
    }
    return failure.getMessage() == null ? failure.toString() : failure.getMessage();
  }

  /** Replaces a file so that a crash leaves either the old content or the new. */
  public static void writeAtomically(Path file, byte[] content) throws IOException {
    Path folder = file.toAbsolutePath().resolveSibling("");
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    Path temporary = folder.resolve("." + UUID.randomUUID() + ".tmp");
    try {
      try (FileChannel out =
          FileChannel.open(temporary, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
        ByteBuffer bytes = ByteBuffer.wrap(content);
        while (bytes.hasRemaining()) {
          out.write(bytes);
        }
        out.force(false);
      }
      HeldFiles.change(file, () -> Files.move(temporary, file, StandardCopyOption.ATOMIC_MOVE));
    } finally {
      Files.deleteIfExists(temporary);
    }
  }
}
