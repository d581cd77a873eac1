package dev.parlor.app.window;

import com.formdev.flatlaf.util.SystemInfo;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The scale that an X11 desktop asks for. Java follows only a whole GDK_SCALE there, and neither
 * {@code Xft.dpi} nor a fraction. On Windows and macOS it follows the desktop by itself.
 */
final class DesktopScale {
  private static final double USUAL_DPI = 96;
  private static final double LARGEST = 4;
  private static final Pattern DPI = Pattern.compile("Xft\\.dpi:(?:\\\\t|\\s)*([0-9.]+)");

  private DesktopScale() {}

  /** Reads the scale. It runs a program, and so does not belong on the event thread. */
  static double read() {
    if (SystemInfo.isWindows || SystemInfo.isMacOS) {
      return 1;
    }
    String resources =
        ProgramOutput.of("xprop", "-root", "-notype", "RESOURCE_MANAGER")
            .or(() -> ProgramOutput.of("xrdb", "-query"))
            .orElse("");
    return of(System.getenv(), System.getProperty("sun.java2d.uiScale", ""), resources);
  }

  /** A scale that the player gave to Java stands. Otherwise the desktop's largest does. */
  static double of(Map<String, String> environment, String javaScale, String resources) {
    Matcher dpi = DPI.matcher(resources);
    double fonts = dpi.find() ? number(dpi.group(1), USUAL_DPI) / USUAL_DPI : 1;
    double gtk =
        number(environment.get("GDK_SCALE"), 1) * number(environment.get("GDK_DPI_SCALE"), 1);
    double qt = number(environment.get("QT_SCALE_FACTOR"), 1);
    double scale = number(javaScale, Math.max(fonts, Math.max(gtk, qt)));
    return Math.max(1, Math.min(LARGEST, scale));
  }

  private static double number(@Nullable String text, double otherwise) {
    return text != null && text.strip().matches("[0-9]{1,4}(\\.[0-9]+)?")
        ? Double.parseDouble(text)
        : otherwise;
  }
}
