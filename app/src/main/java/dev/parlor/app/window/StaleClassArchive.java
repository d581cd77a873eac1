package dev.parlor.app.window;

import java.io.File;

/** Deletes the launcher's class archive if this Java could not use it, as after an update. */
final class StaleClassArchive {
  private StaleClassArchive() {}

  /** The launcher then makes a new one at the next start of the window. */
  static void deleteIfUnused() {
    String archive = System.getProperty("parlor.archive", "");
    if (archive.endsWith(".jsa") && !System.getProperty("java.vm.info", "").contains("sharing")) {
      File file = new File(archive);
      // Java makes an archive read-only, and Windows deletes no such file.
      if (!(file.setWritable(true) && file.delete())) {
        file.deleteOnExit();
      }
    }
  }
}
