package dev.parlor.app.window;

import dev.parlor.api.InputException;
import dev.parlor.api.Texts;
import dev.parlor.app.plugin.Catalog;
import dev.parlor.app.store.DataFolder;
import dev.parlor.app.window.services.AppServices;
import java.awt.AWTError;
import java.awt.EventQueue;
import java.awt.GraphicsEnvironment;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javax.swing.JFrame;

/**
 * Opens Parlor's window. The bare frame is shown first, while the games load on another thread, and
 * everything else is built after it.
 */
public final class WindowLauncher {
  static final Texts TEXTS = Texts.of(WindowLauncher.class);

  private final AppServices services;
  private final CompletableFuture<MainWindow> window = new CompletableFuture<>();

  private WindowLauncher(AppServices services) {
    this.services = services;
  }

  /**
   * Opens the window, and ends the process when the player closes it.
   *
   * @throws InputException before any window opens, if the request is bad or there is no display
   */
  public static void start(DataFolder folder, OpenRequest request) {
    open(folder, Catalog.standard(folder), request, () -> System.exit(0));
  }

  /**
   * Opens a window on a catalog, which it loads, watches and closes. Call it off the event thread.
   *
   * @throws InputException before any window opens, if the request is bad or there is no display
   */
  public static WindowLauncher open(
      DataFolder folder, Catalog catalog, OpenRequest asked, Runnable closed) {
    MacConventions.beforeAnyWindow();
    ScreenReaderSetup.dropMissingBridges().ifPresent(folder::warn);
    AppServices services = new AppServices(folder, catalog);
    OpenRequest request = asked.orLastTable(services);
    services.settings(); // Read here, and not by the event thread.
    AppearanceSettings appearance = new AppearanceSettings(services);

    // The packs load once the frame is up, so that they take no processor time from it.
    CompletableFuture<Boolean> packsMayLoad = new CompletableFuture<>();
    Thread loader = new Thread(() -> load(catalog, packsMayLoad), "parlor-games");
    loader.setDaemon(true);
    loader.start();
    Optional<InputException> noDisplay = findDisplay();
    if (noDisplay.isEmpty()) {
      EventQueue.invokeLater(appearance::install);
    }
    if (!request.isLobby() || noDisplay.isPresent()) {
      packsMayLoad.complete(true);
      await(loader);
    }
    Consumer<MainWindow> first = request.check(services);
    if (noDisplay.isPresent()) {
      throw noDisplay.get();
    }
    WindowLauncher opened = new WindowLauncher(services);
    EventQueue.invokeLater(
        () -> {
          try {
            JFrame frame = WindowPlace.show(services.settings());
            packsMayLoad.complete(true);
            MainWindow main = new MainWindow(frame, services, appearance, loader, closed);
            opened.window.complete(main);
            first.accept(main);
          } catch (RuntimeException | LinkageError | AWTError | InternalError failure) {
            packsMayLoad.complete(true);
            opened.window.completeExceptionally(failure);
            folder.log().error("The window could not be opened", failure);
            String message = TEXTS.get("start.failed", failure, folder.log().file());
            System.err.println(message);
            StartFailureDialog.show(message);
            closed.run();
          }
        });
    WarmUp.preloadClasses();
    StaleClassArchive.deleteIfUnused();
    return opened;
  }

  private static void load(Catalog catalog, CompletableFuture<Boolean> packsMayLoad) {
    catalog.load(packsMayLoad::join);
    catalog.watch();
  }

  /** Waits for a thread to end, and returns it. */
  static Thread await(Thread thread) {
    try {
      thread.join();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return thread;
  }

  private static Optional<InputException> findDisplay() {
    try {
      if (!GraphicsEnvironment.isHeadless()) {
        GraphicsEnvironment.getLocalGraphicsEnvironment().getDefaultScreenDevice();
        return Optional.empty();
      }
      return Optional.of(new InputException(TEXTS.get("display.none")));
    } catch (AWTError | LinkageError e) {
      String cause = String.valueOf(e.getMessage());
      return Optional.of(new InputException(TEXTS.get("display.failed", cause), e));
    }
  }

  /** Returns the services of this window. */
  public AppServices services() {
    return services;
  }

  /**
   * Shows something else in the open window. Call it off the event thread.
   *
   * @throws InputException if the request is bad
   */
  public void show(OpenRequest request) {
    Consumer<MainWindow> next = request.check(services);
    MainWindow main = window();
    EventQueue.invokeLater(() -> next.accept(main));
  }

  /** Waits for the window, which is to be used on the event thread. */
  public MainWindow window() {
    return window.join();
  }
}
