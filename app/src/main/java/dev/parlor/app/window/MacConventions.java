package dev.parlor.app.window;

import com.formdev.flatlaf.util.SystemInfo;
import dev.parlor.app.window.widgets.MenuCommand;
import java.awt.Image;
import java.awt.Taskbar;

/** The menu bar at the top of the screen, the application menu and the Dock icon, on macOS. */
final class MacConventions {
  private MacConventions() {}

  /** Sets what macOS reads as the toolkit starts. Other systems ignore it. */
  static void beforeAnyWindow() {
    System.setProperty("apple.laf.useScreenMenuBar", "true");
    System.setProperty("apple.awt.application.name", "Parlor");
  }

  /** Returns whether VoiceOver is on. It runs a program, and so is slow. */
  static boolean hasVoiceOver() {
    return SystemInfo.isMacOS
        && ProgramOutput.of("defaults", "read", "com.apple.universalaccess", "voiceOverOnOffKey")
            .filter(answer -> answer.strip().equals("1"))
            .isPresent();
  }

  /** Returns whether a command is in the application menu, and so in none of Parlor's own. */
  static boolean owns(MenuCommand command) {
    return SystemInfo.isMacOS && (command == MenuCommand.EXIT || command == MenuCommand.ABOUT);
  }

  static void adopt(MainWindow window, Image icon) {
    if (SystemInfo.isMacOS
        && Taskbar.isTaskbarSupported()
        && Taskbar.getTaskbar().isSupported(Taskbar.Feature.ICON_IMAGE)) {
      Taskbar.getTaskbar().setIconImage(icon);
    }
    if (SystemInfo.isMacOS && java.awt.Desktop.isDesktopSupported()) {
      java.awt.Desktop system = java.awt.Desktop.getDesktop();
      system.setAboutHandler(event -> window.run(MenuCommand.ABOUT));
      system.setQuitHandler((event, response) -> window.run(MenuCommand.EXIT));
      system.setOpenFileHandler(event -> window.openFiles(event.getFiles()));
    }
  }
}
