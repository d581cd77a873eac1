package dev.parlor.app.window;

import com.formdev.flatlaf.util.SystemInfo;
import dev.parlor.app.window.widgets.MenuCommand;

/** The menu bar at the top of the screen, and the application menu, on macOS. */
final class MacConventions {
  private MacConventions() {}

  /** Sets what macOS reads as the toolkit starts. Other systems ignore it. */
  static void beforeAnyWindow() {
    System.setProperty("apple.laf.useScreenMenuBar", "true");
    System.setProperty("apple.awt.application.name", "Parlor");
  }

  /** Returns whether a command is in the application menu, and so in none of Parlor's own. */
  static boolean owns(MenuCommand command) {
    return SystemInfo.isMacOS && (command == MenuCommand.EXIT || command == MenuCommand.ABOUT);
  }

  static void adopt(MainWindow window) {
    if (SystemInfo.isMacOS && java.awt.Desktop.isDesktopSupported()) {
      java.awt.Desktop system = java.awt.Desktop.getDesktop();
      system.setAboutHandler(event -> window.run(MenuCommand.ABOUT));
      system.setQuitHandler((event, response) -> window.run(MenuCommand.EXIT));
      system.setOpenFileHandler(event -> window.openFiles(event.getFiles()));
    }
  }
}
