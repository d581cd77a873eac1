package dev.parlor.app.plugin;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** Loads a jar, or a folder of classes, as the catalog would, but leaves no record of it. */
public final class SingleJarLoader {
  private final Path file;

  /** Names the jar. Nothing is read yet. */
  public SingleJarLoader(Path file) {
    this.file = file.toAbsolutePath().normalize();
  }

  /** Runs the jar's code, and returns what became of it. */
  public PluginJar load() {
    JarLoad load = new JarLoad(PluginSource.at(file), new PluginStateFiles(null));
    load.start();
    load.await(Catalog.LOAD_TIMEOUT);
    load.failIfOlderThan(Catalog.LOAD_TIMEOUT);
    return CatalogSnapshot.of(List.of(load), Set.of()).jars().get(0);
  }

  /** Returns, to a shutdown hook, whether it is the jar's code that is ending the JVM. */
  public boolean isExiting() {
    return ExitCaller.isCalledBy(Thread.currentThread(), SafeLabel.fileName(file));
  }
}
