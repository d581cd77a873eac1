package dev.parlor.app.plugin;

import java.util.Map;

/**
 * Tells a shutdown hook who called {@code System.exit}. There is no caller if a signal, such as
 * Ctrl+C, caused the shutdown.
 */
final class ExitCaller {
  private ExitCaller() {}

  /** Returns whether the caller is this thread, or any that runs code of the named class loader. */
  static boolean isCalledBy(Thread thread, String loaderName) {
    for (Map.Entry<Thread, StackTraceElement[]> each : Thread.getAllStackTraces().entrySet()) {
      boolean exits = false;
      boolean theirs = each.getKey().equals(thread);
      for (StackTraceElement frame : each.getValue()) {
        exits |=
            frame.getClassName().equals("java.lang.Runtime")
                && frame.getMethodName().equals("exit");
        theirs |= loaderName.equals(frame.getClassLoaderName());
      }
      if (exits && theirs) {
        return true;
      }
    }
    return false;
  }
}
